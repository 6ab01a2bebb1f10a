// As in game/swap.
import { briefing } from "../../table/foresight.js";
import { readCells, sameCells } from "../../table/grid.js";
import { FORBIDDEN } from "../../table/match.js";

/** @type {{first: number[], classes: number[]}} */
const { first, classes } = briefing.facts;

/**
 * Whether a tile would be in its own cell or a look-alike's.
 * @param {number} cell
 * @param {number} tile
 */
export const isHome = (cell, tile) => classes[cell] === classes[tile];

/** @type {import("../../table/match.js").Rules<{cells: number[]}>} */
export const rules = {
  read: () => ({ cells: readCells() }),
  first: () => ({ cells: first }),
  same: sameCells,
  apply({ cells }, move) {
    const [a, b] = move.split("-").map(Number);
    if (a === b || !cells.includes(a) || !cells.includes(b)) return FORBIDDEN;
    return { position: { cells: cells.map((cell) => (cell === a ? b : cell === b ? a : cell)) }, count: 1 };
  },
  progress({ cells }) {
    const done = cells.filter(isHome).length;
    return { done, total: cells.length, solved: done === cells.length };
  },
};
