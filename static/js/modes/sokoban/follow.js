// A board too large for the screen is shown close up, and follows the keeper.
import { byId, prefersStillness } from "../../dom.js";
import { Camera } from "../../table/camera.js";
import { cols, columnOf, rowOf, rows } from "../../table/grid.js";

/** Sides of a cell, in pixels. */
const [TOO_SMALL, COMFORTABLE, LARGEST] = [15, 32, 72];

const [viewport, canvas] = [byId("moves"), byId("canvas")];
const fittedSide = () => Math.max(canvas.offsetWidth, 1) / cols;
export const camera = new Camera(viewport, [canvas], () => LARGEST / fittedSide());

let followed = -1;

/**
 * How far a cell's middle is from the canvas's, in pixels.
 * @param {number} cell
 * @param {number} zoom
 */
function offsetOf(cell, zoom) {
  const side = fittedSide() * zoom;
  return { x: (columnOf(cell) + 0.5 - cols / 2) * side, y: (rowOf(cell) + 0.5 - rows / 2) * side };
}

/** The column and row at the middle of the view, and how many of each fit in it. */
export function cellsInView() {
  const side = fittedSide() * camera.zoom;
  const [x, y] = [cols / 2 - camera.pan.x / side, rows / 2 - camera.pan.y / side];
  return { x, y, columns: viewport.clientWidth / side, rows: viewport.clientHeight / side };
}

/**
 * Brings a cell to the middle once it nears an edge, so that the board holds still between times.
 * @param {number} cell
 */
export function bringIntoView(cell) {
  const offset = offsetOf(cell, camera.zoom);
  const margin = 2.5 * fittedSide() * camera.zoom;
  /** @type {(axis: "x" | "y", room: number) => number} */
  const panFor = (axis, room) => (Math.abs(offset[axis] + camera.pan[axis]) > Math.max(room / 2 - margin, room / 6) ? -offset[axis] : camera.pan[axis]);
  const before = canvas.style.transform;
  camera.look(camera.zoom, { x: panFor("x", viewport.clientWidth), y: panFor("y", viewport.clientHeight) });
  if (canvas.style.transform !== before && !prefersStillness()) {
    canvas.animate({ transform: [before, canvas.style.transform] }, { duration: 220, easing: "ease-out" });
  }
}

/**
 * Leaves the view alone while the keeper stands still, since the player may be looking around.
 * @param {number} keeper
 */
export function follow(keeper) {
  if (keeper === followed) return;
  followed = keeper;
  bringIntoView(keeper);
}

function frameKeeper() {
  const zoom = fittedSide() < TOO_SMALL ? COMFORTABLE / fittedSide() : 1;
  const { x, y } = offsetOf(followed, zoom);
  camera.look(zoom, { x: -x, y: -y });
}

new ResizeObserver(frameKeeper).observe(viewport);
