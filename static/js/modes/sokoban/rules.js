// Just enough of the rules to draw a move before its answer. The server has the last word.
import { byId } from "../../dom.js";
import { neighbour } from "../../table/grid.js";

/** @typedef {import("../../table/keys.js").Direction} Direction */

/**
 * @typedef {object} Position
 * @property {number} keeper
 * @property {Direction} facing
 * @property {Map<number, HTMLElement>} crates by cell
 */

/** @type {Record<string, Direction>} */
export const WAYS = { l: "left", u: "up", r: "right", d: "down" };
/** @type {Record<Direction, Direction>} */
const OPPOSITE = { left: "right", up: "down", right: "left", down: "up" };

const terrain = byId("ground").dataset.terrain ?? "";

/** @param {number} cell */
export const isGoal = (cell) => terrain[cell] === ".";
/** @param {number} cell */
export const isFloor = (cell) => terrain[cell] === "-" || isGoal(cell);

/**
 * @param {Position} position
 * @returns {Position}
 */
export const copyOf = (position) => ({ ...position, crates: new Map(position.crates) });

/** @param {Position} position */
export function allPlaced({ crates }) {
  for (const cell of crates.keys()) if (terrain[cell] === "-") return false;
  return true;
}

/**
 * @param {Position} position
 * @param {Direction} way
 */
export function canStep({ keeper, crates }, way) {
  const ahead = neighbour(keeper, way);
  const beyond = neighbour(ahead, way);
  return isFloor(ahead) && (!crates.has(ahead) || (isFloor(beyond) && !crates.has(beyond)));
}

/**
 * Takes a step that {@link canStep} allows.
 * @param {Position} position is changed
 * @param {Direction} way
 * @returns {HTMLElement | undefined} the crate that was pushed
 */
export function step(position, way) {
  position.keeper = neighbour(position.keeper, way);
  position.facing = way;
  const crate = position.crates.get(position.keeper);
  if (crate) {
    position.crates.delete(position.keeper);
    position.crates.set(neighbour(position.keeper, way), crate);
  }
  return crate;
}

/**
 * Searches breadth first, in the server's order.
 * @param {number} from
 * @param {number} to
 * @param {(cell: number) => boolean} isBlocked
 * @returns {Direction[] | null}
 */
export function walk(from, to, isBlocked) {
  if (!isFloor(to) || isBlocked(to)) return null;
  const arrivals = /** @type {Map<number, Direction | null>} */ (new Map([[from, null]]));
  for (const cell of arrivals.keys()) {
    if (cell === to) break;
    for (const way of Object.values(WAYS)) {
      const next = neighbour(cell, way);
      if (isFloor(next) && !arrivals.has(next) && !isBlocked(next)) arrivals.set(next, way);
    }
  }
  if (!arrivals.has(to)) return null;
  const steps = /** @type {Direction[]} */ ([]);
  for (let way = arrivals.get(to), cell = to; way; way = arrivals.get(cell)) {
    steps.push(way);
    cell = neighbour(cell, OPPOSITE[way]);
  }
  return steps.reverse();
}

/**
 * Finds steps that bring a box to a cell, unless that takes longer than a frame or two.
 * @param {Position} position
 * @param {number} from
 * @param {number} to
 * @returns {Direction[] | null}
 */
export function haul({ keeper, crates }, from, to) {
  const giveUpAt = performance.now() + 30;
  const states = [{ box: from, keeper, steps: /** @type {Direction[]} */ ([]) }];
  const seen = new Set();
  for (const state of states) {
    if (state.box === to) return state.steps;
    if (performance.now() > giveUpAt) break;
    /** @param {number} cell */
    const isBlocked = (cell) => cell === state.box || (cell !== from && crates.has(cell));
    for (const way of Object.values(WAYS)) {
      const box = neighbour(state.box, way);
      if (!isFloor(box) || isBlocked(box) || seen.has(box + way)) continue;
      const approach = walk(state.keeper, neighbour(state.box, OPPOSITE[way]), isBlocked);
      if (!approach) continue;
      seen.add(box + way);
      states.push({ box, keeper: state.box, steps: [...state.steps, ...approach, way] });
    }
  }
  return null;
}
