// Draws the table, in play and in a replay: the pieces' shapes, the part that fills the canvas, and as much detail as can be seen.
import { all, byId } from "../../dom.js";
import { aspect, boxAround, cellSize, cornerOf, frame, frameBox, grown, hasFew, meet, plus, readPoint, spot, union } from "./geometry.js";
import { bevel, outlineOf } from "./outlines.js";

/** @typedef {import("./geometry.js").Box} Box */

/** Below this many pixels a cell has no bevel or shadow, unless there are few. Nor have more than so many pieces. */
const [BEVELLED, SHADOWED, MOST_DETAILED] = [14, 30, 1200];
/** The long side of the usual picture, in pixels. A larger copy may exist. */
const USUAL_PICTURE = 2048;
/** How many milliseconds the view is still before it is drawn afresh. With many pieces, that would hold up a wheel's next notch. */
const REST = hasFew ? 150 : 350;

const [table, canvas] = [byId("table"), byId("canvas")];
const viewport = canvas.closest(".viewport") ?? table;

/** Each piece's button. @type {HTMLElement[]} */
export const buttons = [];
for (const button of all("#board [data-tile]")) buttons[Number(button.dataset.tile)] = button;

// These say in plain numbers what the stylesheet would work out for each piece, which takes several times as long.
const rules = buttons.map((_, piece) => {
  const { x, y } = cornerOf(piece);
  return `#g${piece}{left:${x}px;top:${y}px;--back:${-y}px 0 0 ${-x}px}#t${piece}{left:${x - 25}px;top:${y - 25}px;background-position:${25 - x}px ${25 - y}px;clip-path:path("${outlineOf(piece)}")}`;
});
const [sheet] = document.styleSheets;

// The page's policy forbids a style element, so the rules join the site's own sheet.
const added = sheet.insertRule(`@media all{#board>.group,#armful>.group{width:100px;height:100px}#board [data-tile]{margin:var(--back);background-size:${frameBox.right}px ${frameBox.bottom}px}${rules.join("")}}`, sheet.cssRules.length);

// A browser stretches a moving layer, and WebKit never draws it larger. So the table is enlarged within one that is shrunk as much.
const layer = byId("layer");
layer.after(byId("tags"));

/** The board's transform, and the zoom at which it is sharp. */
let [scaling, drawnAt] = ["", 1];
const hasFailed = () => document.documentElement.dataset.scripts === "failed";

/** A stylesheet cannot divide one length by another. */
function measureCanvas() {
  // Unlike offsetWidth, these keep their fractions.
  const { width, height } = getComputedStyle(canvas);
  const { left, top, right, bottom } = table.dataset.state === "solved" ? frameBox : fitted;
  // The translate must stay in: with a scale alone, Chromium makes hundreds of layers, and frames take ten times as long.
  scaling = `scale(${(drawnAt * parseFloat(width)) / (right - left)}, ${(drawnAt * parseFloat(height)) / (bottom - top)}) translate(${0.001 - left}px, ${-top}px)`;
  if (hasFailed()) scaling = "";
  frame.style.transform = byId("board").style.transform = scaling;
  layer.style.transform = scaling && `scale(${1 / drawnAt})`;
}

const [left, top, wide, high] = ["left", "top", "wide", "high"].map((name) => Number(table.style.getPropertyValue(`--${name}`)));
let fitted = { left, top, right: left + wide, bottom: top + high };

export const fittedBox = () => fitted;

/**
 * Makes a part of the table fill the canvas.
 * @param {Box} box
 */
export function fitBox(box) {
  fitted = box;
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const measures = { left: box.left, top: box.top, wide: width, high: height, aspect: (width * aspect) / height };
  for (const [name, value] of Object.entries(measures)) table.style.setProperty(`--${name}`, String(value));
  measureCanvas();
}

let triedLarge = false;

async function sharpen() {
  const { width, height } = frame.getBoundingClientRect();
  if (triedLarge || Math.max(width, height) * devicePixelRatio <= USUAL_PICTURE * 1.1) return;
  triedLarge = true;
  const image = new Image();
  try {
    for (const address of ["", "/large"]) {
      image.src = frame.dataset.picture + address;
      await image.decode();
      if (Math.max(image.naturalWidth, image.naturalHeight) < USUAL_PICTURE) return;
    }
    canvas.style.setProperty("--picture", `url("${image.src}")`);
  } catch {
    // The usual picture stays, until the next zoom.
    triedLarge = false;
  }
}

function piecesToDetail() {
  if (hasFew) return buttons;
  if (cellSize() < BEVELLED) return [];
  const [view, boxes] = [viewport.getBoundingClientRect(), buttons.map((button) => button.getBoundingClientRect())];
  const within = [view.height / 4, 0].map((margin) => buttons.filter((_, piece) => boxes[piece].width > 0 && meet(boxes[piece], grown(view, margin))));
  return within.find(({ length }) => length <= MOST_DETAILED) ?? [];
}

function detail(pieces = piecesToDetail()) {
  const wanted = new Set(hasFailed() ? [] : pieces);
  const near = new Set([...wanted].map(({ parentElement }) => parentElement));
  const distance = hasFew || cellSize() >= SHADOWED ? "" : "far";
  buttons.forEach((button, piece) => {
    if (wanted.has(button)) bevel(button, piece);
    else button.firstChild?.remove();
    const group = /** @type {HTMLElement} */ (button.parentElement);
    if (!near.has(group)) group.removeAttribute("data-ui-near");
    else if (group.dataset.uiNear !== distance) group.dataset.uiNear = distance;
  });
}

let resting = 0;
const zoom = () => Number(/scale\(([^)]+)/.exec(canvas.style.transform)?.[1] ?? 1);

function repaint() {
  drawnAt = zoom();
  byId("tags").style.setProperty("--zoom", String(drawnAt));
  measureCanvas();
}

function rest() {
  resting = 0;
  if (zoom() !== drawnAt) repaint();
  detail();
  sharpen();
}

function awaitRest() {
  // Drawn in detail and at its old scale, all that a zoom out brings into view would take too long.
  if (zoom() < drawnAt / 2) {
    if (!hasFew) detail([]);
    repaint();
  }
  clearTimeout(resting);
  // A slow frame holds the gesture's next step back, and must not pass for its end.
  const mine = (resting = setTimeout(() => requestAnimationFrame(() => requestAnimationFrame(() => resting === mine && rest())), REST));
}

/** A replay has nobody to look for a piece that is put down out of view. */
function widen() {
  const boxes = all("#board > .group:not([data-tray])").map(({ id, dataset, children }) => {
    const [lead, turn] = [Number(id.slice(1)), Number(dataset.turn ?? 0)];
    const origin = plus(plus(spot(lead, 0), readPoint(dataset.offset)), spot(lead, (turn + 2) % 4));
    return boxAround([...children].map((button) => plus(origin, spot(Number(button.getAttribute("data-tile")), turn))), turn);
  });
  const box = boxes.reduce(union, fitted);
  if (JSON.stringify(box) !== JSON.stringify(fitted)) fitBox(box);
}

table.addEventListener("pintu:redraw", () => {
  // A reply takes the board's style away.
  byId("board").style.transform = scaling;
  if (table.matches(".replay")) widen();
  if (hasFew) detail();
  // A stream of moves, as in a replay, must not keep the table soft.
  else if (!resting) awaitRest();
});
new MutationObserver(awaitRest).observe(canvas, { attributeFilter: ["style"] });
new ResizeObserver(measureCanvas).observe(canvas);
new MutationObserver(measureCanvas).observe(table, { attributeFilter: ["data-state"] });
measureCanvas();
table.toggleAttribute("data-ui-ready", table.matches(".replay"));
awaitRest();
if (hasFew) detail();

// If another script fails to start, the plain stylesheet takes over.
addEventListener("DOMContentLoaded", () => {
  if (!hasFailed()) return;
  sheet.deleteRule(added);
  measureCanvas();
  detail();
  table.removeAttribute("data-ui-drawer");
  for (const group of all("[data-ui-away]")) group.removeAttribute("data-ui-away");
});
