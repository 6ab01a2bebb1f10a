// What the modes with square cells share: finding cells, predicting moves, and walking the focus.
import { all, byId, clamp, focusOn } from "../dom.js";
import { board, on } from "./board.js";
import { foresee } from "./foresight.js";
import { onDirection, STEPS } from "./keys.js";

export const rows = Number(board().dataset.rows);
export const cols = Number(board().dataset.cols);

/** @param {number} cell */
export const columnOf = (cell) => cell % cols;
/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / cols);

/**
 * @param {number} cell
 * @param {import("./keys.js").Direction} direction
 * @returns {number} -1 past the edge
 */
export function neighbour(cell, direction) {
  const [x, y] = [columnOf(cell) + STEPS[direction][0], rowOf(cell) + STEPS[direction][1]];
  return x < 0 || x >= cols || y < 0 || y >= rows ? -1 : y * cols + x;
}

/**
 * @param {import("./pointer.js").Point} point
 * @returns {number} -1 outside the board
 */
export function cellAt({ x, y }) {
  const box = board().getBoundingClientRect();
  if (x < box.left || x > box.right || y < box.top || y > box.bottom) return -1;
  const column = clamp(Math.floor(((x - box.left) / box.width) * cols), 0, cols - 1);
  return clamp(Math.floor(((y - box.top) / box.height) * rows), 0, rows - 1) * cols + column;
}

/**
 * Draws an element in a cell other than the server's, or with null in the server's again.
 * @param {HTMLElement} element
 * @param {number | null} cell
 */
function drawIn(element, cell) {
  element.style.setProperty("--px", cell === null ? null : String(columnOf(cell)));
  element.style.setProperty("--py", cell === null ? null : String(rowOf(cell)));
}

/** @typedef {(HTMLElement | undefined)[]} Layout The tile in each cell. */

/** @returns {number[]} the cell of each tile, as the server has it */
export function readCells() {
  const cells = /** @type {number[]} */ ([]);
  for (const { dataset } of all("[data-tile]", board())) cells[Number(dataset.tile)] = Number(dataset.cell);
  return cells;
}

/** @type {(a: {cells: number[]}, b: {cells: number[]}) => boolean} */
export const sameCells = (a, b) => a.cells.every((cell, tile) => cell === b.cells[tile]);

/**
 * Draws the tiles where the pending moves leave them, now and after every change.
 * @template {{cells: number[]}} P
 * @param {import("./match.js").Rules<P>} rules
 * @returns {() => Layout} the board as the player sees it
 */
export function predict(rules) {
  const tiles = all("[data-tile]", board());
  const { seen } = foresee(rules);
  let layout = /** @type {Layout} */ ([]);

  function redraw() {
    const [before, { cells }] = [layout, seen()];
    layout = Array.from({ length: rows * cols });
    for (const tile of tiles) layout[cells[Number(tile.dataset.tile)]] = tile;
    const moved = before.length > 0 && layout.some((tile, cell) => tile !== before[cell]);
    layout.forEach((tile, cell) => {
      if (!tile) return;
      drawIn(tile, cell === Number(tile.dataset.cell) ? null : cell);
      // Tiles glide over those that stay.
      if (moved) tile.toggleAttribute("data-ui-raised", tile !== before[cell]);
    });
  }

  on("redraw", redraw);
  // The finished picture would hide a hint, and what "Show me" plays.
  on("remark", () => (byId("marks").dataset.hint || !byId("showing").hidden) && endPeek());
  redraw();
  return () => layout;
}

/**
 * The cell that a tap means. A finger means the cell under it, whatever is gliding past.
 * @param {Layout} layout
 * @param {Element} target
 * @param {import("./pointer.js").Point | null} at
 */
export function tappedCell(layout, target, at) {
  if (at) return cellAt(at);
  const tile = /** @type {HTMLElement | null} */ (target.closest("[data-tile]"));
  return tile ? layout.indexOf(tile) : -1;
}

function isPeeking() {
  const peek = /** @type {HTMLInputElement | null} */ (document.getElementById("show-picture"));
  return Boolean(peek?.checked && peek.offsetParent);
}

/** Ends a look at the picture, and reports whether there was one. A move made blind would be a mistake. */
export function endPeek() {
  const peeking = isPeeking();
  if (peeking) byId("show-picture").click();
  return peeking;
}

/**
 * Makes the board one tab stop, within which the arrow keys go from tile to tile.
 * @param {() => Layout} layout
 * @returns {(cell: number) => void} moves the focus, if it is on the board
 */
export function walkFocus(layout) {
  const words = document.querySelector("meta[name=place-words]")?.getAttribute("content") ?? "";
  let stop = /** @type {HTMLElement} */ (layout()[0]);
  for (const tile of layout()) tile?.setAttribute("tabindex", tile === stop ? "0" : "-1");

  board().addEventListener("focusin", ({ target }) => {
    const cell = layout().indexOf(/** @type {HTMLElement} */ (target));
    if (cell < 0) return;
    stop.tabIndex = -1;
    stop = /** @type {HTMLElement} */ (target);
    stop.tabIndex = 0;
    byId("said").textContent = words.replace("{row}", String(rowOf(cell) + 1)).replace("{column}", String(columnOf(cell) + 1));
  });

  onDirection((direction) => {
    const inside = board().contains(document.activeElement);
    focusOn(inside ? layout()[neighbour(layout().indexOf(stop), direction)] : stop);
  });

  return (cell) => {
    if (board().contains(document.activeElement)) focusOn(layout()[cell]);
  };
}
