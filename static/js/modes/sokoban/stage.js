// Draws the predicted position, and walks the keeper there so that nothing glides through a wall.
import { byId, clamp, prefersStillness } from "../../dom.js";
import { on } from "../../table/board.js";
import { columnOf, neighbour, rowOf } from "../../table/grid.js";
import { follow } from "../../table/follow.js";
import { seen as predicted, served, SIDE } from "./predict.js";
import { copyOf, haul, isGoal, step, walk } from "./rules.js";

/** @typedef {import("./rules.js").Position} Position */
/** @typedef {{keeper: number, facing: string, crate?: HTMLElement, cell: number}} Frame cell is the crate's. */

const LONGEST_WALK = 300;

let latest = predicted();
let frames = /** @type {Frame[]} */ ([]);
let timer = 0;
/** The crates that are drawn away from the server's cell. */
let overlaid = /** @type {Set<HTMLElement>} */ (new Set());

/**
 * @param {HTMLElement} piece
 * @param {number} cell
 * @param {string} art
 */
function put(piece, cell, art) {
  const [x, y] = [columnOf(cell) * SIDE - Number(piece.getAttribute("x")), rowOf(cell) * SIDE - Number(piece.getAttribute("y"))];
  piece.style.transform = `translate(${x}px, ${y}px)`;
  const shown = piece.getAttribute("href") ?? "";
  const wanted = shown.replace(/(#(?:flat-)?).*/, `$1${art}`);
  if (wanted !== shown) piece.setAttribute("href", wanted);
}

/**
 * @param {HTMLElement} crate
 * @param {number} cell
 */
function putCrate(crate, cell) {
  const loose = crate.hasAttribute("data-stuck") ? "stuck" : "crate";
  put(crate, cell, isGoal(cell) ? "placed" : loose);
}

/**
 * @param {Position} from
 * @param {Position} to
 * @returns {[number, HTMLElement][]} the crates that are elsewhere, with their cells in to
 */
function movedCrates(from, to) {
  const moved = /** @type {[number, HTMLElement][]} */ ([]);
  to.crates.forEach((crate, cell) => from.crates.get(cell) === crate || moved.push([cell, crate]));
  return moved;
}

function draw() {
  const places = new Map(movedCrates(served(), latest).map(([cell, crate]) => [crate, cell]));
  const [frame] = frames;
  if (frame?.crate) places.set(frame.crate, frame.cell);
  for (const crate of overlaid) if (!places.has(crate)) putCrate(crate, Number(crate.dataset.cell));
  for (const [crate, cell] of places) putCrate(crate, cell);
  overlaid = new Set(places.keys());
  const { keeper, facing } = frame ?? latest;
  put(byId("keeper"), keeper, `keeper-${facing}`);
  follow(keeper);
}

/**
 * Finds a way from one position to another in which at most one box is elsewhere. It is only for show.
 * @param {Position} from
 * @param {Position} to
 * @returns {Frame[]}
 */
function framesBetween(from, to) {
  const [left, arrived] = [movedCrates(to, from), movedCrates(from, to)];
  if (left.length > 1) return [];
  const position = copyOf(from);
  const crate = left[0]?.[1];
  let cell = left[0]?.[0] ?? -1;
  /** @param {import("./rules.js").Direction} way */
  const frameAfter = (way) => {
    if (step(position, way)) cell = neighbour(cell, way);
    return { keeper: position.keeper, facing: way, crate, cell };
  };
  const pushing = crate ? haul(from, cell, arrived[0][0])?.map(frameAfter) : [];
  const walking = pushing && walk(position.keeper, to.keeper, (at) => position.crates.has(at))?.map(frameAfter);
  return pushing && walking ? [...pushing, ...walking] : [];
}

/** @param {Frame[]} route */
function play(route) {
  frames = route.length > 1 && route.length <= LONGEST_WALK && !prefersStillness() ? route : [];
  const pace = clamp(700 / frames.length, 12, 80);
  clearInterval(timer);
  if (frames.length === 0) return;
  timer = setInterval(() => {
    frames.shift();
    if (frames.length === 0) clearInterval(timer);
    draw();
  }, pace);
}

on("redraw", () => {
  const before = latest;
  latest = predicted();
  const after = latest;
  if (before.keeper !== after.keeper || movedCrates(before, after).length > 0) {
    // An undone push is its way there, run backwards.
    play(after.pushes < before.pushes ? framesBetween(after, before).reverse() : framesBetween(before, after));
  }
  draw();
});
draw();
