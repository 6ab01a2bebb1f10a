// Just enough of the rules to draw a move before its answer. The server has the last word.
import { byId } from "../../dom.js";
import { neighbour } from "../../table/grid.js";

/** @typedef {import("../../table/keys.js").Direction} Direction */

/**
 * @typedef {object} Position
 * @property {number} keeper
 * @property {Direction} facing
 * @property {Map<number, HTMLElement>} crates by cell
 * @property {number} pushes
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

/**
 * Boxes that are not on the floor are decoration. Some levels start with every box on a goal, so a win takes a push.
 * @param {Position} position
 */
export function progress({ crates, pushes }) {
  let [done, total] = [0, 0];
  for (const cell of crates.keys()) {
    if (isFloor(cell)) total++;
    if (isGoal(cell)) done++;
  }
  if (pushes === 0 && done === total) done = 0;
  return { done, total, solved: done === total };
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
    position.pushes++;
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

/** How many cells a haul may look at. Within this the server, too, measures every walk, and so finds the same way. */
const HAUL_BUDGET = 200_000;

/** @typedef {{box: number, keeper: number, pushes: number, moves: number, steps: Direction[], before: Shove | null}} Shove */

/**
 * Finds the fewest pushes that bring a box to a cell, and the fewest moves among those, as game/sokoban/push.go does.
 * @param {Position} position
 * @param {number} from
 * @param {number} to
 * @returns {Direction[] | null} empty where there is no way, and null where finding one would take too long
 */
export function haul(position, from, to) {
  const { done, total } = progress(position);
  const isLast = done - Number(isGoal(from)) === total - 1;
  /** The best way to each cell from each side. @type {Map<string, Shove>} */
  const shoves = new Map([["start", { box: from, keeper: position.keeper, pushes: 0, moves: 0, steps: [], before: null }]]);
  let looks = 0;
  for (const shove of shoves.values()) {
    if (shove.box === to) break;
    if (looks > HAUL_BUDGET) return null;
    // The game ends there, so the box goes no further.
    if (isLast && isGoal(shove.box) && shove.before) continue;
    /** @param {number} cell */
    const isBlocked = (cell) => {
      looks++;
      return cell === shove.box || (cell !== from && position.crates.has(cell));
    };
    for (const way of Object.values(WAYS)) {
      const box = neighbour(shove.box, way);
      const known = shoves.get(box + way);
      if (!isFloor(box) || isBlocked(box) || (known && known.pushes <= shove.pushes)) continue;
      const approach = walk(shove.keeper, neighbour(shove.box, OPPOSITE[way]), isBlocked);
      const moves = shove.moves + (approach?.length ?? Infinity) + 1;
      if (approach && moves < (known?.moves ?? Infinity)) {
        shoves.set(box + way, { box, keeper: shove.box, pushes: shove.pushes + 1, moves, steps: [...approach, way], before: shove });
      }
    }
  }
  const arrivals = Object.values(WAYS).flatMap((way) => shoves.get(to + way) ?? []);
  const steps = /** @type {Direction[][]} */ ([]);
  /** @type {Shove | null | undefined} */
  let shove = arrivals.sort((a, b) => a.pushes - b.pushes || a.moves - b.moves)[0];
  for (; shove; shove = shove.before) steps.push(shove.steps);
  return steps.reverse().flat();
}
