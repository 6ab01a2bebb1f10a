// Follows a shared game. A browser has few connections, so a stream is open only while the game is shared and in view.
import { all, byId } from "../dom.js";
import { isSolved, on, table } from "./board.js";
import { backoff } from "../request.js";
import { setOffline } from "./connection.js";
import "./hint.js";
import { receive, refresh } from "./queue.js";

/** The server speaks every 15 seconds, so a longer silence is a dead connection. */
const SILENCE = 40_000;

let source = /** @type {EventSource | null} */ (null);
let watchdog = 0;
let failures = 0;

function connect() {
  const url = byId("remark").dataset.events;
  if (!url || document.hidden) return disconnect();
  if (source) return;
  source = new EventSource(`${url}?current=${table.dataset.current}`);
  source.addEventListener("error", reconnect);
  listen("message", receive);
  listen("people", receive);
  listen("alive", () => {});
  listen("go", (game) => location.assign(table.dataset.games + game));
  listen("ended", () => location.reload());
  watchdog = setTimeout(reconnect, SILENCE);
}

/**
 * @param {string} name
 * @param {(data: string) => void} use
 */
function listen(name, use) {
  source?.addEventListener(name, ({ data }) => {
    failures = 0;
    setOffline("stream", false);
    clearTimeout(watchdog);
    watchdog = setTimeout(reconnect, SILENCE);
    use(data);
  });
}

function disconnect() {
  source?.close();
  source = null;
  clearTimeout(watchdog);
  setOffline("stream", false);
}

async function reconnect() {
  const failed = source;
  failed?.close();
  clearTimeout(watchdog);
  setOffline("stream", true);
  await backoff(3 + failures++);
  if (source !== failed) return;
  source = null;
  // A stream cannot say why it was refused, and the board's own address can.
  if (failures > 1) refresh();
  connect();
}

function markMover() {
  const mover = byId("status").dataset.seat;
  for (const person of all("#people [data-seat]")) person.toggleAttribute("data-ui-moved", person.dataset.seat === mover);
}

let wasSolved = isSolved();

on("redraw", () => {
  markMover();
  // A broadcast holds nothing that is this viewer's own, such as the result.
  if (isSolved() && !wasSolved && byId("panel").childElementCount === 0) refresh();
  wasSolved = isSolved();
});
on("people", markMover);
on("remark", connect);

document.addEventListener("visibilitychange", connect);
addEventListener("pageshow", connect);
addEventListener("pagehide", disconnect);
// A change in the dialog may have made the first link, or ended the last.
byId("dialog").addEventListener("htmx:after:swap", refresh);

connect();
