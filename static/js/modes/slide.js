import { byId, shake } from "../dom.js";
import { board, mayPlay } from "../table/board.js";
import { cellAt, endPeek, neighbour, predict, tappedCell } from "../table/grid.js";
import { onDirection } from "../table/keys.js";
import { onGestures, swipe } from "../table/pointer.js";
import { send } from "../table/queue.js";
import { zoomTiles } from "../table/zoom.js";
import { COMES_FROM, rules, stepToward } from "./slide/rules.js";

/** @typedef {import("../table/keys.js").Direction} Direction */

const layout = predict(rules);
const gap = () => layout().indexOf(undefined);

/** @param {Direction} direction */
function slide(direction) {
  if (!mayPlay() || endPeek()) return;
  const letter = direction[0].toUpperCase();
  if (neighbour(gap(), COMES_FROM[letter]) >= 0) send(letter);
  else shake(byId("canvas"));
}

/** @param {number} cell */
function push(cell) {
  const tile = layout()[cell];
  if (!mayPlay() || endPeek() || !tile) return;
  if (stepToward(gap(), cell) !== 0) send(String(cell));
  else shake(tile);
}

/**
 * A swipe toward the gap takes along every tile from the one that it began on.
 * @param {number} cell
 * @param {Direction} direction
 */
function swipeFrom(cell, direction) {
  const step = stepToward(gap(), cell);
  if (step !== 0 && neighbour(cell, direction) === cell - step) push(cell);
  else slide(direction);
}

zoomTiles();
onDirection(slide);
onGestures(byId("moves"), {
  tap: (target, at) => push(tappedCell(layout(), target, at)),
  drag: (_, from) => (document.querySelector("#show-hover:checked") ? null : swipe(from, (direction) => swipeFrom(cellAt(from), direction))),
});

// The arrow keys move tiles, so the board as a whole takes the focus.
for (const tile of layout()) tile?.setAttribute("tabindex", "-1");
board().tabIndex = 0;

const now = document.getElementById("stopwatch")?.dataset.now;
if (now) {
  // Before any move can be sent, so that all of them go by one clock.
  document.documentElement.dataset.skew = String(Number(now) - Date.now());
  import("./slide/speed.js").then(({ start }) => start(push, gap));
}
