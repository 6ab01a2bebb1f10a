// Lets a fine grid of tiles be seen close up.
import { byId } from "../dom.js";
import { board, isSolved, on } from "./board.js";
import { Camera } from "./camera.js";
import { cols } from "./grid.js";

const LARGEST_TILE = 140;

/**
 * @param {HTMLElement[]} followers other canvases that show the same part
 * @returns {Camera | null} null on a board so coarse that it has no zoom buttons
 */
export function zoomTiles(...followers) {
  if (!document.querySelector("[data-zoom]")) return null;
  const canvas = byId("canvas");
  const camera = new Camera(byId("moves"), [canvas, ...followers], () => Math.max((LARGEST_TILE * cols) / canvas.offsetWidth, 2));
  /** @param {Element | null} element */
  const reveal = (element) => element && element !== board() && camera.reveal(element.getBoundingClientRect());

  board().addEventListener("keyup", () => reveal(document.activeElement));
  on("remark", () => reveal(board().querySelector(".mark")));
  on("redraw", () => isSolved() && camera.fit());
  return camera;
}
