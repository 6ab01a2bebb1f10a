// The htmx extension that queues a page's moves. One request is in flight, and carries every move not yet acknowledged.
import { byId, shake } from "../dom.js";
import { backoff, isPassing, request } from "../request.js";
import { refusalIn, toast } from "../toast.js";
import { allWaiting, deliver, forget, keep, keepFromSession, keyOf, nextBatch } from "../waiting.js";
import { board, mayPlay, on, show, table, tell, version } from "./board.js";
import { isOffline, noteFragile, setOffline } from "./connection.js";
import { abandon, acknowledge, pending, seen } from "./foresight.js";
import { objectionTo } from "./objection.js";

const game = table.dataset.url ?? "";
const client = crypto.getRandomValues(new Uint32Array(4)).join("-");
let seq = 0;

/** Broadcasts wait while a request is out: they may hold its moves already, which would then be predicted twice. */
const heldBack = /** @type {string[]} */ ([]);
/** A look at the server's board that is due: in any case, or only in case it has changed. @type {"always" | "if newer" | null} */
let wanted = null;
let working = /** @type {Promise<void> | null} */ (null);

/** Resolves once every move made so far has its answer. */
export const settled = () => working ?? Promise.resolve();

/** @param {string[]} moves */
export function send(...moves) {
  if (!mayPlay() || seen().match.solved) return;
  // A move chosen with the board hidden would be a guess, so it only lifts the lid.
  for (const move of seen().match.paused ? ["resume"] : moves) {
    const objection = objectionTo(move);
    if (objection === null) {
      enqueue(move);
    } else {
      if (objection) toast(objection);
      shake(byId("canvas"));
      break;
    }
  }
  tell("redraw");
  if (pending.length > 0) work();
}

/** @param {string} move */
function enqueue(move) {
  const others = new Set(pending.map((waiting) => waiting.client).filter((other) => other !== client));
  // Moves are sorted by their times, which must not follow a clock that is set back.
  const at = Math.max(Date.now(), ...pending.slice(-1).map((last) => last.at));
  const waiting = { game, move, client, seq: ++seq, version: version(), seen: [...others], at };
  pending.push(waiting);
  if (!keep(waiting)) noteFragile();
  tell("pending");
}

/** Joins the moves that other pages made on this game to this page's own. */
function adopt() {
  const had = new Set(pending.map(keyOf));
  const others = allWaiting().filter((waiting) => waiting.game === game && waiting.client !== client && !had.has(keyOf(waiting)));
  for (const waiting of others) pending.push({ ...waiting, doubtful: waiting.version !== version() });
  if (others.length === 0) return;
  tell("redraw");
  work();
}

/** Fetches the board, after any moves that are waiting. */
export function refresh() {
  wanted = "always";
  work();
}

/** Takes in whatever has been played elsewhere. */
export function catchUp() {
  adopt();
  wanted ??= "if newer";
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
  } while (pending.length > 0 || wanted);
  working = null;
}

/** @returns {Promise<boolean>} false if it should be tried again */
async function exchange() {
  const [batch, shown] = [nextBatch(pending), version()];
  const reply = await (batch.length > 0 ? deliver(batch, shown) : request(`${game}?version=${shown}`));
  if (isPassing(reply)) {
    if (reply.status === 429) toast(refusalIn(reply.text));
    setOffline("moves", reply.status !== 429);
    return false;
  }
  setOffline("moves", false);
  if (reply.status !== 200) refuse(reply);
  // Where a hint has come between, this reply no longer fits the screen, and asking again does no harm.
  else if (shown === version()) (batch.length > 0 ? accept : look)(reply.text);
  return true;
}

/**
 * Reads an attribute that a reply has once. Players' own words in it have their quotes escaped.
 * @param {string} name
 * @param {string} fragment
 */
const numberIn = (name, fragment) => Number(new RegExp(` data-${name}="(\\d+)"`).exec(fragment)?.[1]);

/** @param {string} fragment */
function accept(fragment) {
  // Another tab may have sent more of these moves than this request held.
  const [last, { client: sender }] = [numberIn("acknowledged", fragment), pending[0]];
  const end = pending.findIndex((waiting) => waiting.client !== sender || waiting.seq > last);
  const answered = end < 0 ? pending.slice() : pending.slice(0, end);
  forget(answered);
  acknowledge(answered.length);
  show(fragment);
}

/** @param {string} fragment */
function look(fragment) {
  // A hint that is still good stays.
  const idle = wanted === "if newer" && numberIn("version", fragment) === version() && byId("remark").querySelector(".note:not([data-notice])");
  wanted = null;
  if (!idle) show(fragment);
}

/** @param {import("../request.js").Reply} reply */
function refuse(reply) {
  forget(pending);
  abandon();
  wanted = null;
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
      // It would be answered long after it was asked, on another board.
      if (isOffline()) {
        toast(refusalIn(""));
        return false;
      }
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

addEventListener("pagehide", () => pending.length > 0 && deliver(nextBatch(pending)));

keepFromSession(game);
adopt();
