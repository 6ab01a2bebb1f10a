import { byId, shake } from "../dom.js";
import { board, mayPlay } from "../table/board.js";
import { cellAt, cols, columnOf, endPeek, neighbour, predict, rowOf, tappedCell } from "../table/grid.js";
import { onDirection } from "../table/keys.js";
import { onGestures, swipe } from "../table/pointer.js";
import { send } from "../table/queue.js";
import { zoomTiles } from "../table/zoom.js";

/** @typedef {import("../table/keys.js").Direction} Direction */

/** A tile that travels one way comes from the gap's other side. @type {Record<string, Direction>} */
const COMES_FROM = { L: "right", U: "down", D: "up", R: "left" };

/**
 * The step from the gap toward a cell in its row or column.
 * @param {number} gap
 * @param {number} cell
 * @returns {number} 0 for any other cell
 */
function stepToward(gap, cell) {
  if (cell < 0) return 0;
  if (rowOf(cell) === rowOf(gap)) return Math.sign(cell - gap);
  return columnOf(cell) === columnOf(gap) ? Math.sign(cell - gap) * cols : 0;
}

const layout = predict((tiles, move) => {
  let gap = tiles.indexOf(undefined);
  const cell = move in COMES_FROM ? neighbour(gap, COMES_FROM[move]) : Number(move);
  for (const step = stepToward(gap, cell); step !== 0 && gap !== cell; gap += step) {
    [tiles[gap], tiles[gap + step]] = [tiles[gap + step], undefined];
  }
});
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
  drag: (_, from) => swipe(from, (direction) => swipeFrom(cellAt(from), direction)),
});

// The arrow keys move tiles, so the board as a whole takes the focus.
for (const tile of layout()) tile?.setAttribute("tabindex", "-1");
board().tabIndex = 0;
