// Plays the moves that a page makes: one letter, a cell to walk to, or a box and where it goes.
import { all, byId } from "../../dom.js";
import { board } from "../../table/board.js";
import { briefing, foresee } from "../../table/foresight.js";
import { cols } from "../../table/grid.js";
import { FORBIDDEN, UNKNOWN } from "../../table/match.js";
import { canStep, copyOf, haul, progress, step, walk, WAYS } from "./rules.js";

/** @typedef {import("./rules.js").Position} Position */
/** @typedef {import("./rules.js").Direction} Direction */

/** A cell's side, in the SVG's units. */
export const SIDE = 10;

/** @param {(crate: HTMLElement) => number} cellOf */
const cratesBy = (cellOf) => new Map(all("[data-box]", board()).map((crate) => [cellOf(crate), crate]));

/**
 * @param {Position} position
 * @param {string} move
 * @returns {Direction[] | null} null where only the server knows
 */
function stepsOf(position, move) {
  if (move in WAYS) return canStep(position, WAYS[move]) ? [WAYS[move]] : [];
  const [first, second] = move.split("-").map(Number);
  if (second === undefined) return walk(position.keeper, first, (cell) => position.crates.has(cell)) ?? [];
  return position.crates.has(first) ? haul(position, first, second) : [];
}

/** @type {import("../../table/match.js").Rules<Position>} */
const rules = {
  read: () => ({
    keeper: Number(byId("keeper").dataset.cell), facing: /** @type {Direction} */ (byId("keeper").dataset.facing),
    crates: cratesBy((crate) => Number(crate.dataset.cell)), pushes: Number(all("[data-pushes]")[0].dataset.pushes),
  }),
  first: () => ({
    keeper: briefing.facts.keeper, facing: "down", pushes: 0,
    crates: cratesBy((crate) => (Number(crate.getAttribute("y")) * cols + Number(crate.getAttribute("x"))) / SIDE),
  }),
  same: (a, b) => a.keeper === b.keeper && a.pushes === b.pushes && [...a.crates].every(([cell, crate]) => b.crates.get(cell) === crate),
  apply(from, move) {
    const steps = stepsOf(from, move);
    if (!steps?.length) return steps ? FORBIDDEN : UNKNOWN;
    const position = copyOf(from);
    for (const way of steps) step(position, way);
    // A walk shares its boxes with the position before, as there may be thousands of both.
    if (position.pushes === from.pushes) position.crates = from.crates;
    return { position, count: steps.length };
  },
  progress,
  tallies: ({ pushes }) => ({ pushes }),
};

export const { seen, served } = foresee(rules);
