// As in game/spot.
import { all, byId } from "../../dom.js";
import { briefing } from "../../table/foresight.js";
import { readCells, sameCells } from "../../table/grid.js";
import { UNKNOWN } from "../../table/match.js";

/** @param {number[]} cells */
const astray = (cells) => cells.filter((cell, tile) => cell !== tile).length;

/** @type {import("../../table/match.js").Rules<{cells: number[], mended: number, misses: number}>} */
export const rules = {
  read: () => ({ cells: readCells(), mended: Number(byId("status").dataset.done), misses: Number(all("[data-misses]")[0].dataset.misses) }),
  first: () => ({ cells: briefing.facts.first, mended: 0, misses: 0 }),
  same: (a, b) => sameCells(a, b) && a.misses === b.misses,
  apply(position, move) {
    const [cell, cells] = [Number(move), position.cells.slice()];
    if (cells[cell] === cell) {
      // A hard game, which has no undo, moves tiles of the server's choosing.
      return briefing.canUndo ? { position: { ...position, misses: position.misses + 1 }, count: 1 } : UNKNOWN;
    }
    cells[cells.indexOf(cell)] = cells[cell];
    cells[cell] = cell;
    return { position: { ...position, cells, mended: position.mended + astray(position.cells) - astray(cells) }, count: 1 };
  },
  progress: ({ cells, mended }) => ({ done: mended, total: mended + astray(cells), solved: astray(cells) === 0 }),
  tallies: ({ cells, misses }) => ({ left: astray(cells), misses }),
};
