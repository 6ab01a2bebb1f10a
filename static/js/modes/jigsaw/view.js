// Where the player looks: the camera, the drawer, the hint, the remaining pieces, and the finished picture.
import { all, byId, prefersStillness } from "../../dom.js";
import { on, table } from "../../table/board.js";
import { Camera } from "../../table/camera.js";
import { asLeft, leave } from "../../table/memory.js";
import { aspect, boxAround, cellSize, cloth, cornerOf, frame, frameBox, grown, hasFew, inWindow, isGentle, onTable, union, UNIT } from "./geometry.js";
import { elementOf, group, groups, isAway, isLocked, isOn, isShelved, onLayout, placeOf, redraw } from "./layout.js";
import { boxOf, liesHome } from "./rules.js";
import { fitBox, fittedBox } from "./stage.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./geometry.js").Box} Box */

/** In pixels: the largest that a cell can be made, and a size at which a piece is easy to make out and to take. */
const [LARGEST_CELL, CLEAR_CELL] = [220, isGentle ? 64 : 56];

const [canvas, viewport] = [byId("canvas"), byId("moves")];
const stage = viewport.parentElement ?? table;
const isWon = () => table.dataset.state === "solved";

/** The frame with some groups, and a little air. @param {import("./rules.js").Cluster[]} clusters */
const extentOf = (clusters) => grown(clusters.filter((cluster) => !liesHome(cluster)).map(boxOf).reduce(union, grown(frameBox, 14)), 10);

/**
 * How many pixels a cell's shorter side has, if a box of the table just fits an element each way.
 * @type {(box: Box, element: Element) => number[]}
 */
const cellsToFit = ({ left, top, right, bottom }, { clientWidth, clientHeight }) =>
  [clientWidth / (right - left) / aspect, clientHeight / (bottom - top)].map((scale) => scale * UNIT * Math.min(aspect, 1));

/** The size of a cell at a zoom of 1, which is measured only when the canvas changes. */
let fittedCell = 1;
const measure = () => (fittedCell = Math.min(...cellsToFit(fittedBox(), viewport)));

export const camera = new Camera(viewport, [canvas], () => Math.max(LARGEST_CELL / fittedCell, 2), {
  // Someone who has never played should not be able to push the puzzle out of sight.
  around() {
    if (isGentle || isWon()) return null;
    const { left, top, right, bottom } = fittedBox();
    const [width, height] = [right - left, bottom - top];
    return { left: (cloth.left - left) / width, top: (cloth.top - top) / height, right: (cloth.right - left) / width, bottom: (cloth.bottom - top) / height };
  },
  refit() {
    // Bare cloth round a large puzzle shows that the table goes on.
    const air = hasFew || table.hasAttribute("data-ui-drawer") ? 0 : 1.5 * UNIT;
    fitBox(grown(extentOf(groups().filter((cluster) => !isShelved(cluster))), air));
    measure();
  },
});

const isFitted = () => !canvas.style.transform;

const drawerSwitch = /** @type {HTMLInputElement | null} */ (document.getElementById("use-drawer"));

/** The drawer is for pieces that would be too small: on a small screen, or beside the empty margins of a table that was dealt for another. */
function suitsDrawer() {
  const sizes = cellsToFit(extentOf(groups().filter(({ waiting }) => waiting)), stage);
  const isCramped = isGentle || Math.min(innerWidth, innerHeight) < 600 || Math.max(...sizes) > 1.6 * Math.min(...sizes);
  return isCramped && Math.min(...sizes) < CLEAR_CELL - (isGentle ? 8 : 0);
}

function arrange() {
  const wanted = asLeft("drawer") ?? suitsDrawer();
  table.toggleAttribute("data-ui-drawer", wanted);
  if (drawerSwitch) drawerSwitch.checked = wanted;
  redraw();
  camera.fit();
  table.toggleAttribute("data-ui-small", wanted && fittedCell < CLEAR_CELL / 1.4);
}

drawerSwitch?.addEventListener("change", () => {
  leave("drawer", drawerSwitch.checked === suitsDrawer() ? undefined : drawerSwitch.checked);
  arrange();
});

/** @typedef {Point & {cell: number}} Look What is in the middle, and how large. */

/** @param {Look} look */
function lookAgain({ x, y, cell }) {
  const { left, top } = inWindow({ left: x, top: y, right: x, bottom: y });
  camera.zoomBy(cell / cellSize(), { x: left, y: top }, camera.middle());
}

let latest = /** @type {Look | null} */ (asLeft("look") ?? null);

/** Lays the table out for this window, and then looks where the player was looking. */
function suitWindow() {
  const look = latest;
  arrange();
  if (look && !isWon()) lookAgain(look);
}

let leaving = 0;
const note = () => leave("look", (latest = isFitted() ? null : { ...onTable(camera.middle()), cell: cellSize() }));
suitWindow();
table.toggleAttribute("data-ui-ready", true);
camera.onMove(() => {
  clearTimeout(leaving);
  leaving = setTimeout(note, 250);
  table.toggleAttribute("data-ui-zoomed", camera.zoom > 1);
});
addEventListener("pagehide", note);

const sizeOf = () => `${stage.clientWidth} ${stage.clientHeight}`;
let size = sizeOf();
new ResizeObserver(() => {
  // Not within the observer's own round, since this resizes what others observe.
  if (size !== sizeOf() && !isWon()) requestAnimationFrame(suitWindow);
  size = sizeOf();
}).observe(stage);
new ResizeObserver(measure).observe(viewport);

/**
 * Zooms in about a point, by no more than a factor, until pieces are easy to make out.
 * @param {Point} at
 * @param {number} most
 */
export function closeIn(at, most) {
  const wanted = CLEAR_CELL / (fittedCell * camera.zoom);
  if (wanted > (isFitted() ? 1.4 : 1.01)) camera.zoomBy(Math.min(wanted, most), at);
}

let lastTap = { x: 0, y: 0, time: 0 };

/** Two taps on the bare cloth look closer, or at everything again. @param {Point} at */
export function doubleTap(at) {
  const isSecond = Date.now() - lastTap.time < 350 && Math.hypot(at.x - lastTap.x, at.y - lastTap.y) < 30;
  lastTap = { ...at, time: isSecond ? 0 : Date.now() };
  if (isSecond && camera.zoom > 1) camera.fit();
  else if (isSecond) closeIn(at, Infinity);
}

/** @param {Point[]} corners of cells */
function lookAt(corners) {
  if (corners.length > 0) camera.frame(inWindow(boxAround(corners)), Math.max(CLEAR_CELL / fittedCell, camera.zoom));
}

/**
 * Brings a cell into view, close enough to make out the piece there.
 * @param {Point} corner
 */
export function follow(corner) {
  const least = CLEAR_CELL / 2 / fittedCell;
  if (camera.zoom < least) camera.zoomBy(least / camera.zoom);
  camera.reveal(inWindow(boxAround([corner])), 4);
}

export const hintedPiece = () => parseInt(document.getElementById("marks")?.dataset.hint ?? "");

/**
 * @param {Point[]} corners
 * @param {Box} view
 */
function areInView(corners, view = viewport.getBoundingClientRect()) {
  const box = inWindow(grown(boxAround(corners), -25));
  return box.left >= view.left && box.right <= view.right && box.top >= view.top && box.bottom <= view.bottom;
}

on("remark", () => {
  const piece = hintedPiece();
  const corners = group(piece) && [cornerOf(piece), ...(isShelved(group(piece)) ? [] : [placeOf(piece)])];
  if (corners && !(camera.openings().some((view) => areInView(corners, view)) && cellSize() >= CLEAR_CELL)) lookAt(corners);
  else if (!corners && document.getElementById("showing")?.hidden === false) camera.fit();
});

let hadTidied = false;

onLayout(() => {
  const piece = hintedPiece();
  for (const source of all("#marks .source")) source.hidden = isShelved(group(piece));
  if (group(piece)) byId("marks").hidden = isLocked(piece);
  // A gentle table has no button for finding what lies out of view.
  const strays = isGentle && isFitted() && !isWon() && groups().some((cluster) => !isAway(cluster) && !areInView([placeOf(cluster.id)]));
  if (strays) camera.fit();
});

// Tidy lays the pieces out for this window, and then shows them.
for (const button of all("button[value^=tidy]")) {
  const move = button.getAttribute("value") ?? "";
  button.addEventListener("click", () => {
    hadTidied = !table.hasAttribute("data-ui-drawer");
    const shape = innerWidth < innerHeight ? "upright" : "wide";
    button.setAttribute("value", `${move}${move.includes(":") ? "," : ":"}${shape}`);
  });
}
on("remark", () => {
  if (hadTidied) camera.fit();
  hadTidied = false;
});

document.getElementById("show-remaining")?.addEventListener("change", ({ target }) => {
  if (!isOn("remaining")) return;
  /** @type {Element} */ (target).closest("details")?.removeAttribute("open");
  lookAt(groups().filter((cluster) => !isShelved(cluster) && !elementOf(cluster.id).matches(".bulk")).flatMap(({ pieces }) => pieces.map(placeOf)));
});

let beforeWin = /** @type {DOMRect | null} */ (null);
const noteFrame = () => (beforeWin = isWon() ? null : frame.getBoundingClientRect());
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
  canvas.animate({ transform: [`translate(${dx}px, ${dy}px) scale(${from.width / to.width})`, "none"] }, { duration: 700, easing: "ease-in-out" });
}).observe(table, { attributeFilter: ["data-state"] });
