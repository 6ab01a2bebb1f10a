// As in game/slide, for the moves that a page makes: one letter, or a cell.
import { briefing } from "../../table/foresight.js";
import { cols, columnOf, neighbour, readCells, rowOf, sameCells } from "../../table/grid.js";
import { FORBIDDEN } from "../../table/match.js";

/** A tile that travels one way comes from the gap's other side. @type {Record<string, import("../../table/keys.js").Direction>} */
export const COMES_FROM = { L: "right", U: "down", D: "up", R: "left" };

/**
 * The step from the gap toward a cell in its row or column.
 * @param {number} gap
 * @param {number} cell
 * @returns {number} 0 for any other cell
 */
export function stepToward(gap, cell) {
  if (cell < 0) return 0;
  if (rowOf(cell) === rowOf(gap)) return Math.sign(cell - gap);
  return columnOf(cell) === columnOf(gap) ? Math.sign(cell - gap) * cols : 0;
}

/** @type {import("../../table/match.js").Rules<{cells: number[]}>} */
export const rules = {
  read: () => ({ cells: readCells() }),
  first: () => ({ cells: briefing.facts.first }),
  same: sameCells,
  apply(position, move) {
    const cells = position.cells.slice();
    // The cells are the numbers from 0 to the count of tiles, less the gap.
    let gap = cells.reduce((sum, cell) => sum - cell, (cells.length * (cells.length + 1)) / 2);
    const target = move in COMES_FROM ? neighbour(gap, COMES_FROM[move]) : Number(move);
    const step = stepToward(gap, target);
    if (step === 0) return FORBIDDEN;
    const count = (target - gap) / step;
    for (; gap !== target; gap += step) cells[cells.indexOf(gap + step)] = gap;
    return { position: { cells }, count };
  },
  progress({ cells }) {
    const done = cells.filter((cell, tile) => cell === tile).length;
    return { done, total: cells.length, solved: done === cells.length };
  },
};
