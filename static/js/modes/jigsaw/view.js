// Where the player looks: the camera, the hint, the remaining pieces, and the finished picture.
import { all, byId, prefersStillness } from "../../dom.js";
import { board, on, table } from "../../table/board.js";
import { Camera } from "../../table/camera.js";
import { boxAround, cols, cornerOf, inWindow } from "./geometry.js";
import { buttons, group, isLocked, onLayout, placeOf } from "./layout.js";
import { css } from "./motion.js";

/** In pixels: the largest that a cell can be made, and a size at which a piece is easy to make out. */
const [LARGEST_CELL, CLEAR_CELL] = [220, 56];

const canvas = byId("canvas");
/** @param {number} pixels */
const zoomForCell = (pixels) => (pixels * cols * camera.zoom) / board().getBoundingClientRect().width;

let closest = 2;
export const camera = new Camera(byId("moves"), [canvas], () => closest);
new ResizeObserver(() => (closest = Math.max(zoomForCell(LARGEST_CELL), 2))).observe(canvas);

let drawnAt = 1;
let resting = 0;

// A browser scales a moving layer without drawing it again, so it is let go of once a zoom has ended.
camera.onMove(() => {
  if (camera.zoom === drawnAt) return;
  clearTimeout(resting);
  resting = setTimeout(() => {
    drawnAt = camera.zoom;
    byId("tags").style.setProperty("--zoom", String(camera.zoom));
    canvas.style.willChange = "auto";
    requestAnimationFrame(() => requestAnimationFrame(() => (canvas.style.willChange = "")));
  }, 120);
});

/** @param {import("./geometry.js").Point[]} corners of cells */
function lookAt(corners) {
  if (corners.length > 0) camera.frame(inWindow(boxAround(corners)), Math.max(zoomForCell(CLEAR_CELL), camera.zoom));
}

/**
 * Brings a cell into view, close enough to make out the piece there.
 * @param {import("./geometry.js").Point} corner
 */
export function follow(corner) {
  const least = zoomForCell(CLEAR_CELL / 2);
  if (camera.zoom < least) camera.zoomBy(least / camera.zoom);
  camera.reveal(inWindow(boxAround([corner])));
}

function hintedPiece() {
  return parseInt(document.getElementById("marks")?.dataset.hint ?? "");
}

on("remark", () => {
  const piece = hintedPiece();
  if (group(piece)) lookAt([placeOf(piece), cornerOf(piece)]);
  else if (document.getElementById("showing")?.hidden === false) camera.fit();
});

// Someone else may move the hinted piece.
onLayout(() => {
  const piece = hintedPiece();
  if (!group(piece)) return;
  const { x, y } = placeOf(piece);
  byId("marks").hidden = isLocked(piece);
  all(".hinted", byId("marks"))[0].style.transform = css({ x, y });
  for (const line of all("line", byId("marks"))) {
    line.setAttribute("x1", String(x));
    line.setAttribute("y1", String(y));
  }
});

// Once the border is done, there are no edges left to show.
onLayout(() => {
  const done = byId("status").querySelector("[data-border-done]") !== null;
  byId("frame").classList.toggle("bordered", done);
  document.getElementById("edges")?.toggleAttribute("hidden", done);
});

const finder = /** @type {HTMLInputElement | null} */ (document.getElementById("show-remaining"));
finder?.addEventListener("change", () => {
  if (!finder.checked) return;
  finder.closest("details")?.removeAttribute("open");
  lookAt([...buttons.keys()].filter((piece) => !group(piece).element.matches(".bulk")).map(placeOf));
});

let beforeWin = /** @type {DOMRect | null} */ (null);
const isWon = () => table.dataset.state === "solved";
const noteFrame = () => (beforeWin = isWon() ? null : board().getBoundingClientRect());
document.addEventListener("htmx:before:swap", noteFrame, true);
on("pending", noteFrame);

// On the win the stylesheet gives the picture the whole canvas. It grows there from where the frame was.
new MutationObserver(() => {
  const from = beforeWin;
  if (!from || !isWon()) return;
  beforeWin = null;
  camera.fit();
  const to = canvas.getBoundingClientRect();
  if (prefersStillness() || to.width === 0) return;
  const [dx, dy] = [from.x + from.width / 2 - to.x - to.width / 2, from.y + from.height / 2 - to.y - to.height / 2];
  canvas.style.willChange = "auto";
  canvas.animate({ transform: [`translate(${dx}px, ${dy}px) scale(${from.width / to.width})`, "none"] }, { duration: 700, easing: "ease-in-out" });
}).observe(table, { attributeFilter: ["data-state"] });
