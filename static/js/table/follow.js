// A board too large for the screen is shown close up, and follows one cell: in play and in replays alike.
import { byId, prefersStillness } from "../dom.js";
import { board } from "./board.js";
import { Camera } from "./camera.js";

/** Sides of a cell, in pixels. */
const [TOO_SMALL, COMFORTABLE, LARGEST] = [15, 32, 72];

const [rows, cols, canvas] = [Number(board().dataset.rows), Number(board().dataset.cols), byId("canvas")];
const viewport = /** @type {HTMLElement} */ (canvas.closest(".viewport"));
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
  return { x: ((cell % cols) + 0.5 - cols / 2) * side, y: (Math.floor(cell / cols) + 0.5 - rows / 2) * side };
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
  if (followed < 0) return;
  const zoom = fittedSide() < TOO_SMALL ? COMFORTABLE / fittedSide() : 1;
  const { x, y } = offsetOf(followed, zoom);
  camera.look(zoom, { x: -x, y: -y });
}

new ResizeObserver(frameKeeper).observe(viewport);
