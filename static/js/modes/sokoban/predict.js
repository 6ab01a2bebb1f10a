// The position that the player sees: the server's, with the pending moves laid over it.
import { all, byId } from "../../dom.js";
import { board, version } from "../../table/board.js";
import { pending } from "../../table/queue.js";
import { allPlaced, canStep, copyOf, haul, step, walk, WAYS } from "./rules.js";

/** @typedef {import("./rules.js").Position} Position */
/** @typedef {import("./rules.js").Direction} Direction */

let served = { version: -1, position: /** @type {Position | null} */ (null) };

/** @returns {Position} */
export function servedPosition() {
  if (!served.position || served.version !== version()) {
    const { cell, facing } = byId("keeper").dataset;
    const crates = new Map(all("[data-box]", board()).map((crate) => [Number(crate.getAttribute("data-cell")), crate]));
    served = { version: version(), position: { keeper: Number(cell), facing: /** @type {Direction} */ (facing), crates } };
  }
  return /** @type {Position} */ (served.position);
}

/**
 * @param {Position} position
 * @param {string} move
 * @returns {Direction[] | null} null where only the server knows
 */
function stepsOf(position, move) {
  if (move in WAYS) return canStep(position, WAYS[move]) ? [WAYS[move]] : [];
  if (["pause", "away", "resume"].includes(move)) return [];
  const [first, second] = move.split("-").map(Number);
  if (Number.isNaN(first)) return null;
  if (second === undefined) return walk(position.keeper, first, (cell) => position.crates.has(cell)) ?? [];
  return position.crates.has(first) ? haul(position, first, second) : [];
}

/** @returns {{position: Position, sure: boolean}} sure is false if a pending move could not be followed */
export function predict() {
  const position = copyOf(servedPosition());
  for (const move of pending()) {
    const steps = stepsOf(position, move);
    if (!steps) return { position, sure: false };
    for (const way of steps) {
      // A key that is still held must not push the last box off its goal again.
      if (step(position, way) && allPlaced(position)) return { position, sure: true };
    }
  }
  return { position, sure: true };
}
