// The shelf beside the cloth: the drawer of waiting pieces, and the trays. It draws only the pieces that are scrolled into view.
import { all, byId, clamp, focusOn } from "../../dom.js";
import { mayPlay, on, table } from "../../table/board.js";
import { asLeft, leave } from "../../table/memory.js";
import { onGestures } from "../../table/pointer.js";
import { dragPieces } from "./drag.js";
import { aspect, boxAround, cols, cornerOf, frame, inWindow, minus, readingOrder } from "./geometry.js";
import { group, groups, isLeftOut, isOn, isShelved, onLayout, placeOf } from "./layout.js";
import { bevel, outlineOf } from "./outlines.js";
import { picked, press, putDown, tapPiece } from "./pick.js";
import { buttons } from "./stage.js";
import { camera, hintedPiece } from "./view.js";

/** @typedef {import("./rules.js").Cluster} Cluster */

const [shelf, drawer] = ["shelf", "drawer"].map(byId);
const track = drawer.appendChild(document.createElement("div"));

/** @param {string} name of a sheet beside sorting.css */
export function addStyle(name) {
  const href = frame.dataset.style?.replace(/sorting\.css$/, name);
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload: () => pointHand() }));
}

addStyle("drawer.css");

// A drawer needs neither selecting nor tabs, so those load later.
let selection = /** @type {typeof import("./selection.js") | null} */ (null);
let drawTabs = (/** @type {number} */ wanted) => wanted;

/**
 * @param {typeof import("./selection.js")} loaded
 * @param {(wanted: number) => number} tabs draws them, and says which is open
 */
export function useSorting(loaded, tabs) {
  [selection, drawTabs] = [loaded, tabs];
  loaded.onSelection(draw);
  update();
}

/** The open tray, or 0 for the drawer. */
let open = Number(asLeft("tray") ?? 0);
/** @type {Cluster[]} */
let items = [];
/** The buttons that are drawn, by what they show. @type {Map<string, HTMLElement>} */
const drawn = new Map();
/** The item that is the shelf's tab stop. */
let stop = 0;
let grid = { size: 1, lanes: 1, isUpright: false };

export const hasDrawer = () => table.hasAttribute("data-ui-drawer");

/** A small copy of a group, as a button. @param {Cluster} cluster */
function likeness({ id, pieces }) {
  const button = Object.assign(document.createElement("button"), { type: "button" });
  button.dataset.piece = String(id);
  button.setAttribute("aria-label", buttons[id].getAttribute("aria-label") ?? "");
  const { left, top, right, bottom } = boxAround(pieces.map(cornerOf));
  const holder = button.appendChild(document.createElement("span"));
  holder.style.cssText = `--span:${Math.max((right - left) * aspect, bottom - top)}`;
  for (const piece of pieces) {
    const { x, y } = minus(cornerOf(piece), { x: (left + right) / 2 + 25, y: (top + bottom) / 2 + 25 });
    const face = holder.appendChild(Object.assign(document.createElement("span"), { className: "piece" }));
    face.style.cssText = `left:${x}px;top:${y}px;--c:${piece % cols};--r:${Math.floor(piece / cols)};clip-path:path("${outlineOf(piece)}")`;
    bevel(face, piece);
  }
  return button;
}

function draw() {
  const { size, lanes, isUpright } = grid;
  const [from, length] = isUpright ? [drawer.scrollTop, drawer.clientHeight] : [drawer.scrollLeft, drawer.clientWidth];
  const [first, end] = [Math.floor(from / size) - 3, Math.ceil((from + length) / size) + 3].map((line) => clamp(line * lanes, 0, items.length));
  const hadFocus = drawer.contains(document.activeElement);
  stop = clamp(stop, first, end - 1);
  const stale = new Set(drawn.keys());
  items.slice(first, end).forEach((cluster, i) => {
    const key = `${cluster.id} ${cluster.pieces.length}`;
    const button = drawn.get(key) ?? track.appendChild(likeness(cluster));
    drawn.set(key, button);
    stale.delete(key);
    const [along, across] = [Math.floor((first + i) / lanes) * size, ((first + i) % lanes) * size];
    button.style.transform = isUpright ? `translate(${across}px, ${along}px)` : `translate(${along}px, ${across}px)`;
    button.tabIndex = first + i === stop ? 0 : -1;
    button.dataset.turn = String(cluster.turn);
    button.setAttribute("aria-pressed", String(cluster.pieces.includes(picked) || Boolean(selection?.isSelected(cluster.id))));
    button.classList.toggle("wanted", cluster.pieces.includes(hintedPiece()));
    button.classList.toggle("gone", buttons[cluster.id].closest("[data-ui-lifted], [data-ui-held]") !== null);
  });
  for (const key of stale) {
    drawn.get(key)?.remove();
    drawn.delete(key);
  }
  if (hadFocus && !drawer.contains(document.activeElement)) focusOn(drawer.querySelector("[tabindex='0']"));
  pointHand();
}

let stowedBefore = Infinity;

function update() {
  // Whoever fills a tray sees it.
  const stowed = groups().filter(({ tray }) => tray).length;
  if (stowed > stowedBefore) showTrays();
  stowedBefore = stowed;
  if (!isOn("trays")) open = 0;
  if (!hasDrawer() && !isOn("trays")) return;
  open = drawTabs(open);
  drawer.dataset.takes = String(open || "loose");
  items = groups().filter((cluster) => isShelved(cluster) && cluster.tray === open && !isLeftOut(cluster));
  items = items.map((cluster) => ({ cluster, at: placeOf(cluster.id) })).sort((a, b) => readingOrder(a.at, b.at)).map(({ cluster }) => cluster);
  drawer.classList.toggle("empty", items.length === 0);
  track.style.cssText = `${grid.isUpright ? "height" : "width"}:${Math.ceil(items.length / grid.lanes) * grid.size}px`;
  draw();
}

function measure() {
  const style = getComputedStyle(shelf);
  const size = Number(style.getPropertyValue("--cell")) * 1.5 * Number(style.getPropertyValue("--long"));
  const isUpright = getComputedStyle(drawer).overflowY === "auto";
  grid = { size, isUpright, lanes: Math.max(Math.floor(((isUpright ? drawer.clientWidth : drawer.clientHeight) + 2) / size), 1) };
  update();
}

/** The board's own hand would begin under the shelf, so a copy of it moves over both. */
const pointing = Object.assign(document.createElement("div"), { className: "pointing in-play" });
pointing.setAttribute("aria-hidden", "true");

function pointHand() {
  const hand = document.querySelector("#board[data-moves='0'] > #hand:not([hidden])");
  const piece = Number(hand?.getAttribute("data-piece"));
  const button = hasDrawer() && drawer.querySelector(`[data-piece="${piece}"]`);
  if (!hand || !button) return pointing.remove();
  if (!pointing.firstChild) pointing.append(...hand.cloneNode(true).childNodes);
  if (!pointing.isConnected) shelf.after(pointing);
  const own = pointing.getBoundingClientRect();
  const [from, to] = [button.getBoundingClientRect(), inWindow(boxAround([cornerOf(piece)]))].map(({ left, right, top, bottom }) =>
    [(left + right) / 2 - own.left, (top + bottom) / 2 - own.top].map((length) => (100 * length) / own.width - 50));
  pointing.style.cssText = `--from:${from.join("%,")}%;--to:${to.join("%,")}%`;
  for (const line of all("line", pointing)) [...from, ...to].forEach((value, i) => line.setAttribute(["x1", "y1", "x2", "y2"][i], String(value)));
}

function showTrays() {
  if (!isOn("trays")) document.getElementById("show-trays")?.click();
}

/** @param {number} tray */
export function openTray(tray) {
  if (tray) showTrays();
  if (open !== tray) drawer.scrollTo(0, 0);
  leave("tray", (open = tray));
  update();
}

/** @param {number} index */
function scrollTo(index) {
  const { size, lanes, isUpright } = grid;
  const [side, length] = isUpright ? /** @type {const} */ (["scrollTop", drawer.clientHeight]) : /** @type {const} */ (["scrollLeft", drawer.clientWidth]);
  stop = clamp(index, 0, items.length - 1);
  const start = Math.floor(stop / lanes) * size;
  drawer[side] = clamp(drawer[side], start + size - length, start);
  draw();
}

/** @param {import("../../table/keys.js").Direction} direction */
export function browse(direction) {
  const isAlong = grid.isUpright === (direction === "up" || direction === "down");
  scrollTo(stop + (direction === "left" || direction === "up" ? -1 : 1) * (isAlong ? grid.lanes : 1));
  focusOn(drawer.querySelector("[tabindex='0']"));
}

/** @param {Element} target */
const pieceOf = (target) => Number(target.closest("[data-piece]")?.getAttribute("data-piece") ?? NaN);

let byFinger = false;
drawer.addEventListener("pointerdown", ({ pointerType }) => (byFinger = pointerType !== "mouse"));

onGestures(drawer, {
  scrolls: true,
  tap(target, at) {
    const piece = pieceOf(target);
    if (!mayPlay() || !group(piece) || selection?.tap(piece)) return;
    if (at) tapPiece(piece);
    else press(piece);
  },
  drag(target, from) {
    const piece = pieceOf(target);
    if (!mayPlay() || !group(piece)) return null;
    let lifted = /** @type {import("../../table/pointer.js").Drag | null} */ (null);
    return {
      move(to) {
        // A finger that goes along the drawer scrolls it.
        if (!lifted && byFinger && Math.abs(grid.isUpright ? to.x - from.x : to.y - from.y) < 12) return;
        if (!lifted) putDown();
        lifted ??= selection?.drag(piece, from) ?? dragPieces([piece], from);
        lifted.move?.(to);
      },
      drop: (at) => lifted?.drop?.(at),
      cancel: () => lifted?.cancel?.(),
    };
  },
});

on("remark", () => {
  const cluster = group(hintedPiece());
  if (!cluster || !isShelved(cluster)) return;
  openTray(cluster.tray);
  scrollTo(items.indexOf(cluster));
});

drawer.addEventListener("scroll", draw, { passive: true });
drawer.addEventListener("wheel", ({ deltaY }) => grid.isUpright || drawer.scrollBy(deltaY, 0), { passive: true });
document.getElementById("show-trays")?.addEventListener("change", update);
new ResizeObserver(measure).observe(drawer);
onLayout(update);
camera.onMove(pointHand);
