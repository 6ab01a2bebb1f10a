// "Show me" asks for one move after another, at a pace that one can follow, until it is stopped.
import { byId, hit, sleep } from "../dom.js";
import { refusalIn, toast } from "../toast.js";
import { board, isSolved, on, show, table, version } from "./board.js";
import { request } from "../request.js";
import { settled } from "./queue.js";

const PACE = 550;
let run = /** @type {object | null} */ (null);

function stop() {
  run = null;
  byId("showing").hidden = true;
}

async function start() {
  const mine = (run = {});
  byId("showing").hidden = false;
  await settled();
  while (run === mine && !isSolved() && !document.hidden) {
    const [movesBefore, pause] = [board().dataset.moves, sleep(PACE)];
    const reply = await request(`${table.dataset.url}/show`, new URLSearchParams({ version: String(version()) }));
    if (reply.status === 200) show(reply.text);
    else toast(refusalIn(reply.text));
    if (reply.status !== 429 && board().dataset.moves === movesBefore) break;
    await pause;
  }
  if (run === mine) stop();
}

htmx.registerExtension("show-me", {
  htmx_config_request(element) {
    if (!element.closest("#show-me")) return true;
    start();
    return false;
  },
});

on("pending", stop);
document.addEventListener("click", (event) => hit(event, "#showing button") && stop());
document.addEventListener("keydown", (event) => event.key === "Escape" && stop());
