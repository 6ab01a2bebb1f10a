// Moves, resizes and zooms the picture for reference. Its place is in shares of the room that there is, so that it suits any window.
import { all, byId, clamp, hit } from "../dom.js";
import { asLeft, leave } from "./memory.js";

const pane = byId("reference");
const room = byId("moves");
const [lens] = all(".lens", pane);
const picture = /** @type {HTMLImageElement} */ (all("img", lens)[0]);
const aspect = Number(pane.dataset.aspect);

/** In pixels: room for the buttons, the height of their bar, the gap to the room's edge, and how far a key goes. */
const [NARROWEST, BAR, GAP, STEP] = [176, 44, 8, 24];
const MOST_ZOOM = 8;

/** x and y place the pane, and left and top the picture in it, from 0 to 1. size is in longer sides of the room. */
const state = { x: 1, y: 0, size: 0.24 * Math.min(aspect, 1), zoom: 1, left: 0.5, top: 0.5, ...asLeft("reference") };

function measure() {
  const [clientWidth, clientHeight] = [room.clientWidth - 2 * GAP, room.clientHeight - 2 * GAP];
  const longer = Math.max(clientWidth, clientHeight);
  const width = Math.max(Math.min(state.size * longer, clientWidth, (clientHeight - BAR) * aspect), NARROWEST);
  // The pane of a tall picture is wider than the picture, and that of a panorama taller.
  const height = clamp(width / aspect, 2 * BAR, clientHeight - BAR);
  const fitted = Math.min(width, height * aspect) * state.zoom;
  const [freeX, freeY] = [clientWidth - width, clientHeight - height - BAR];
  return { longer, width, height, fitted, freeX, freeY, overX: fitted - width, overY: fitted / aspect - height };
}

function draw() {
  if (room.clientWidth === 0) return;
  const { width, height, fitted, freeX, freeY, overX, overY } = measure();
  /** @type {(over: number, share: number) => number} */
  const shift = (over, share) => -over * (over > 0 ? share : 0.5);
  pane.style.cssText = `width:${width}px;left:${room.offsetLeft + GAP + state.x * freeX}px;top:${room.offsetTop + GAP + state.y * freeY}px`;
  lens.style.height = `${height}px`;
  picture.style.cssText = `width:${fitted}px;height:${fitted / aspect}px;transform:translate(${shift(overX, state.left)}px,${shift(overY, state.top)}px)`;
  pane.toggleAttribute("data-zoomed", state.zoom > 1);
  if (picture.naturalWidth && fitted * devicePixelRatio > picture.naturalWidth) sharpen();
}

let isSharpened = false;

function sharpen() {
  // A smaller picture has no large copy.
  if (isSharpened || Math.max(picture.naturalWidth, picture.naturalHeight) < 2048) return;
  isSharpened = true;
  const large = Object.assign(new Image(), { src: `${picture.src}/large` });
  large.decode().then(() => (picture.src = large.src), () => {});
}

/** @type {(pixels: number, free: number) => number} */
const shareOf = (pixels, free) => (free > 0 ? clamp(pixels / free, 0, 1) : 0.5);

/** @typedef {(dx: number, dy: number) => void} Nudge */

/** @type {Nudge} */
function move(dx, dy) {
  const { freeX, freeY } = measure();
  Object.assign(state, { x: shareOf(state.x * freeX + dx, freeX), y: shareOf(state.y * freeY + dy, freeY) });
}

/** @type {Nudge} */
function pan(dx, dy) {
  const { overX, overY } = measure();
  Object.assign(state, { left: shareOf(state.left * overX - dx, overX), top: shareOf(state.top * overY - dy, overY) });
}

/** The grip is at the bottom left, so the top right corner stays while there is room. @type {Nudge} */
function resize(dx, dy) {
  const before = measure();
  state.size = (before.width + (Math.abs(dx) >= Math.abs(dy) ? -dx : dy * aspect)) / before.longer;
  const after = measure();
  state.size = after.width / after.longer;
  state.x = shareOf(state.x * before.freeX + before.width - after.width, after.freeX);
  state.y = shareOf(state.y * before.freeY, after.freeY);
}

/**
 * @param {number} factor
 * @param {{x: number, y: number}} [about] a point of the window that stays where it is
 */
function zoom(factor, about) {
  const [box, old] = [lens.getBoundingClientRect(), picture.getBoundingClientRect()];
  const { x, y } = about ?? { x: box.left + box.width / 2, y: box.top + box.height / 2 };
  state.zoom = clamp(state.zoom * factor, 1, MOST_ZOOM);
  const { fitted, overX, overY } = measure();
  state.left = shareOf(box.left - x + ((x - old.left) * fitted) / old.width, overX);
  state.top = shareOf(box.top - y + ((y - old.top) * fitted) / old.width, overY);
}

/** @param {Event} event */
function nudgeFor(event) {
  if (hit(event, "[data-reference=resize]")) return resize;
  return hit(event, ".lens") && state.zoom > 1 ? pan : move;
}

function settle() {
  draw();
  leave("reference", state);
}

const fingers = /** @type {Map<number, {x: number, y: number, nudge: Nudge}>} */ (new Map());

pane.addEventListener("pointerdown", (event) => {
  if (event.button !== 0 || hit(event, "[data-factor], [data-reference=close]")) return;
  fingers.set(event.pointerId, { x: event.clientX, y: event.clientY, nudge: nudgeFor(event) });
  hit(event, "button, .lens, .reference")?.setPointerCapture(event.pointerId);
});

pane.addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
  const finger = fingers.get(pointerId);
  if (!finger) return;
  const other = [...fingers.values()].find((each) => each !== finger);
  if (other) zoom(Math.hypot(x - other.x, y - other.y) / Math.max(Math.hypot(finger.x - other.x, finger.y - other.y), 1), other);
  else finger.nudge(x - finger.x, y - finger.y);
  Object.assign(finger, { x, y });
  draw();
});

for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) pane.addEventListener(end, ({ pointerId }) => fingers.delete(pointerId) && settle());

// Otherwise Chrome takes a quick drag for a fling, and the next tap for stopping it.
pane.addEventListener("touchmove", (event) => fingers.size > 0 && event.preventDefault(), { passive: false });

pane.addEventListener("wheel", (event) => {
  event.preventDefault();
  event.stopPropagation();
  zoom(Math.exp(-clamp(event.deltaY * (event.deltaMode || event.ctrlKey ? 10 : 1), -100, 100) / 400), { x: event.clientX, y: event.clientY });
  settle();
}, { passive: false });

lens.addEventListener("dblclick", (event) => {
  zoom(state.zoom > 1 ? 0 : 3, { x: event.clientX, y: event.clientY });
  settle();
});

pane.addEventListener("click", (event) => {
  const factor = hit(event, "[data-factor]")?.dataset.factor;
  if (factor) zoom(Number(factor));
  settle();
  if (!hit(event, "[data-reference=close]")) return;
  byId("show-picture").click();
  byId("show-picture").focus();
});

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-STEP, 0], ArrowRight: [STEP, 0], ArrowUp: [0, -STEP], ArrowDown: [0, STEP] };

pane.addEventListener("keydown", (event) => {
  if (!ARROWS[event.key] || event.altKey || event.metaKey) return;
  // The table has uses of its own for the arrows.
  event.preventDefault();
  event.stopPropagation();
  const [[dx, dy], nudge] = [ARROWS[event.key], nudgeFor(event)];
  if (nudge === pan) pan(-dx, -dy);
  else nudge(dx, dy);
  settle();
});

picture.addEventListener("load", draw);
new ResizeObserver(draw).observe(room);
pane.setAttribute("data-floats", "");
draw();
