// Speed Slide: the stopwatch, moving by hover, and Space for the next deal.
import { byId, hit } from "../../dom.js";
import { on } from "../../table/board.js";
import { seen } from "../../table/foresight.js";
import { cellAt } from "../../table/grid.js";
import { readClock } from "../../table/match.js";
import { settled } from "../../table/queue.js";
import { stepToward } from "./rules.js";

/** As in views/speed.go. @param {number} ms */
function stopwatchText(ms) {
  const [minutes, seconds] = [Math.floor(ms / 60_000), ((ms % 60_000) / 1000).toFixed(3)];
  return minutes ? `${minutes}:${seconds.padStart(6, "0")}` : seconds;
}

let frame = 0;
let shown = 0;

function tick() {
  const { clock, top } = seen().match;
  const { total, running } = readClock(clock, Date.now());
  // A reply's reading is as old as its journey, and the stopwatch must not jump back to it.
  shown = running ? Math.max(shown, total - top.clockZero) : total - top.clockZero;
  byId("stopwatch").textContent = stopwatchText(shown);
  cancelAnimationFrame(frame);
  if (running) frame = requestAnimationFrame(tick);
}

/** @param {KeyboardEvent} event */
async function dealOnSpace(event) {
  if (event.key !== " " || event.repeat || hit(event, "dialog, a, summary, input, button:not([data-tile])")) return;
  event.preventDefault();
  // The winning move must be in, or the deal would count as given up until it is.
  await settled();
  (document.getElementById("go-on") ?? document.getElementById("next-deal"))?.click();
}

/**
 * @param {(cell: number) => void} push slides the tiles from a cell to the gap
 * @param {() => number} gap
 */
export function start(push, gap) {
  let under = -1;
  byId("moves").addEventListener("pointermove", (event) => {
    const [before, cell] = [under, (under = cellAt(event))];
    const hovers = document.querySelector("#show-hover:checked") && !document.querySelector(".menu[open]");
    // A pointer that happens to lie on a new deal does not start the stopwatch.
    if (hovers && before >= 0 && cell !== before && stepToward(gap(), cell) !== 0) push(cell);
  });
  document.addEventListener("keydown", dealOnSpace);
  on("redraw", tick);
  tick();
}
