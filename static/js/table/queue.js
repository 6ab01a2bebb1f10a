// The htmx extension that queues a page's moves. One request is in flight, and carries every move not yet acknowledged.
import { byId, shake } from "../dom.js";
import { recall, remember } from "../storage.js";
import { refusalIn, toast } from "../toast.js";
import { board, mayPlay, on, show, table, tell, version } from "./board.js";
import { backoff, isPassing, request } from "../request.js";
import { setOffline } from "./connection.js";

/** @typedef {{move: string, client: string, seq: number, version: number}} Queued */

const BATCH = 500;
const url = table.dataset.url ?? "";
const client = crypto.getRandomValues(new Uint32Array(4)).join("-");
let seq = 0;

/** Moves that a reload interrupted keep their client and numbers, so they too apply only once. */
const queue = /** @type {Queued[]} */ (recall("sessionStorage", url) ?? []);

/** Broadcasts wait while a request is out: they may hold its moves already, which would then be predicted twice. */
const heldBack = /** @type {string[]} */ ([]);
let wantsWhole = false;
let working = /** @type {Promise<void> | null} */ (null);

/** The moves that the board on the screen does not hold yet. */
export const pending = () => queue.map(({ move }) => move);

/** Resolves once every move made so far has its answer. */
export const settled = () => working ?? Promise.resolve();

/** @param {string[]} moves */
export function send(...moves) {
  if (!mayPlay()) return;
  // A move chosen with the board hidden would be a guess, so it only lifts the lid.
  const hidden = board().dataset.status === "paused" && !pending().includes("resume");
  for (const move of hidden ? ["resume"] : moves) queue.push({ move, client, seq: ++seq, version: version() });
  remember("sessionStorage", url, queue);
  tell("pending");
  tell("redraw");
  work();
}

/** Fetches the whole board, after any moves that are waiting. */
export function refresh() {
  wantsWhole = true;
  work();
}

/** @param {string} fragment */
export function receive(fragment) {
  if (working) heldBack.push(fragment);
  else show(fragment);
}

function work() {
  working ??= drain();
}

async function drain() {
  let failures = 0;
  do {
    const done = await exchange();
    if (done) for (const fragment of heldBack.splice(0)) show(fragment);
    else await backoff(failures);
    failures = done ? 0 : failures + 1;
  } while (queue.length > 0 || wantsWhole);
  working = null;
}

function nextBatch() {
  const batch = queue.slice(0, BATCH).filter((queued) => queued.client === queue[0].client);
  const body = new URLSearchParams(batch.map(({ move }) => ["move", move]));
  if (batch.length > 0) {
    for (const field of /** @type {const} */ (["client", "seq", "version"])) body.set(field, String(batch[0][field]));
  }
  return { batch, body };
}

/** @returns {Promise<boolean>} false if it should be tried again */
async function exchange() {
  const { batch, body } = nextBatch();
  const reply = await (batch.length > 0 ? request(`${url}/moves`, body) : request(url));
  if (isPassing(reply)) {
    if (reply.status === 429) toast(refusalIn(reply.text));
    setOffline("moves", reply.status !== 429);
    return false;
  }
  setOffline("moves", false);
  if (batch.length === 0) wantsWhole = false;
  queue.splice(0, reply.status === 200 ? batch.length : queue.length);
  if (reply.status === 200) accept(reply.text);
  else refuse(reply);
  remember("sessionStorage", url, queue.length > 0 ? queue : null);
  return true;
}

/** @param {string} fragment */
function accept(fragment) {
  show(fragment);
  // Nobody else has moved, so the waiting moves were made on what is now this version.
  if (byId("remark").hasAttribute("data-in-step")) {
    for (const queued of queue) queued.version = version();
  }
}

/** @param {{status: number, text: string}} reply */
function refuse(reply) {
  // The page for a game that is gone explains more than a notice can.
  if (reply.status === 404) location.reload();
  toast(refusalIn(reply.text));
  shake(board());
  tell("redraw");
}

htmx.registerExtension("queue", {
  htmx_config_request(element, { ctx }) {
    if (element.hasAttribute("data-queue")) {
      send(...ctx.request.body.getAll("move").map(String));
      return false;
    }
    if (element.hasAttribute("data-after-moves")) {
      ctx.fetch = async (action, options) => {
        await settled();
        ctx.request.body.set("version", String(version()));
        return fetch(action, options);
      };
    }
    return true;
  },
});

on("behind", refresh);

addEventListener("pagehide", () => {
  if (queue.length > 0) request(`${url}/moves`, nextBatch().body);
});

if (queue.length > 0) work();
