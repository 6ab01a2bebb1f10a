// Selecting many pieces: with Shift or Ctrl, or while the Select switch is on.
import { all, byId, hit } from "../../dom.js";
import { middleOf } from "../../table/camera.js";
import { onKey } from "../../table/keys.js";
import { send } from "../../table/queue.js";
import { dragPieces, pointText, stow } from "./drag.js";
import { boxAround, confine, frameBox, gap, grown, HOME, inWindow, meet, onTable, plus, readingOrder, union, UNIT } from "./geometry.js";
import { elementOf, group, groups, hiding, isAway, isLeftOut, isLocked, isOn, isShelved, onLayout, placeOf } from "./layout.js";
import { putDown } from "./pick.js";
import { boxOf, liesHome } from "./rules.js";
import { chip, fillRow, listTrays, words } from "./trays.js";
import { camera } from "./view.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./geometry.js").Box} Box */

/** About the room that one piece takes in a block. */
const PITCH = 160;

/** The pixels that the bar covers. */
const BAR = 64;

const bar = document.getElementById("selection");
/** The ids of the selected groups. @type {Set<number>} */
let chosen = new Set();
/** @type {HTMLElement[]} */
let marked = [];
let modified = false;
const listeners = /** @type {(() => void)[]} */ ([]);

addEventListener("pointerdown", (event) => (modified = event.shiftKey || event.ctrlKey || event.metaKey), true);
addEventListener("keydown", (event) => (modified = event.shiftKey), true);

const isSelecting = () => bar !== null && (modified || isOn("select"));

/** @param {number} piece */
export const isSelected = (piece) => chosen.has(group(piece)?.id);
/** One piece of each selected group, as they lie, which gives nothing away. */
export const selected = () => [...chosen].sort((a, b) => readingOrder(placeOf(a), placeOf(b)));

/** @param {() => void} listener */
export function onSelection(listener) {
  listeners.push(listener);
}

/** @param {Iterable<number>} pieces */
function select(pieces) {
  chosen = new Set([...pieces].filter((piece) => !isLocked(piece) && !isLeftOut(group(piece))).map((piece) => group(piece).id));
  const wanted = new Set([...chosen].map(elementOf));
  for (const element of marked) if (!wanted.has(element)) element.removeAttribute("data-ui-chosen");
  marked = [...wanted];
  for (const element of marked) element.toggleAttribute("data-ui-chosen", true);
  if (bar) showBar(bar);
  for (const listener of listeners) listener();
}

/** @param {HTMLElement} bar */
function showBar(bar) {
  bar.hidden = chosen.size === 0 && !isOn("select");
  if (bar.hidden) return;
  const count = [...chosen].reduce((sum, id) => sum + group(id).pieces.length, 0);
  const text = (count ? bar.dataset.count : bar.dataset.none)?.replace("{n}", String(count)) ?? "";
  const [status] = all("strong", bar);
  if (status.textContent !== text) status.textContent = text;
  byId("gather").hidden = count === 0;
  const { trays, next } = listTrays();
  const targets = [...trays, ...(next ? [{ ...next, label: words.new }] : [])];
  fillRow(byId("send-to"), count ? targets.map(({ number, label }) => chip(label, { sends: String(number) })) : []);
}

/** @param {Box} box on the table */
const piecesWithin = (box) => groups().filter((cluster) => !liesHome(cluster) && !isAway(cluster) &&
  cluster.pieces.some((piece) => meet(grown(boxAround([placeOf(piece)]), -UNIT / 2), box))).map(({ id }) => id);

/** @type {(a: Point, b: Point) => Box} */
const between = (a, b) => ({ left: Math.min(a.x, b.x), top: Math.min(a.y, b.y), right: Math.max(a.x, b.x), bottom: Math.max(a.y, b.y) });

export function selectAll() {
  const { left, top, right, bottom } = camera.viewport.getBoundingClientRect();
  if (bar) select(piecesWithin(between(onTable({ x: left, y: top }), onTable({ x: right, y: bottom }))));
}

/**
 * @param {number} piece NaN for the bare cloth
 * @returns {boolean} whether the tap was for the selection
 */
export function tap(piece) {
  const isLoose = Boolean(group(piece)) && !isLocked(piece);
  if (isLoose && isSelecting()) {
    putDown();
    select(isSelected(piece) ? [...chosen].filter((id) => id !== group(piece).id) : [...chosen, piece]);
    return true;
  }
  const hadSome = chosen.size > 0;
  if (!modified) select([]);
  return hadSome && !isLoose;
}

/**
 * @param {number} piece NaN for the bare cloth
 * @param {Point} from
 * @returns {import("../../table/pointer.js").Drag | undefined} nothing unless the drag is for the selection
 */
export function drag(piece, from) {
  const isLoose = Boolean(group(piece)) && !isLocked(piece);
  if (isSelected(piece)) return dragPieces([piece, ...selected().filter((id) => id !== group(piece).id)], from);
  // On a crowded table, a box has nowhere to begin but on a piece.
  if (isSelecting() && !(isLoose && isShelved(group(piece)))) return rubberBand(from);
  if (isLoose) select([]);
  return undefined;
}

/**
 * @param {Point} from
 * @returns {import("../../table/pointer.js").Drag}
 */
function rubberBand(from) {
  putDown();
  const [before, start] = [[...chosen], onTable(from)];
  const band = camera.viewport.appendChild(Object.assign(document.createElement("div"), { className: "band" }));
  const view = camera.viewport.getBoundingClientRect();
  /** @param {Point} to */
  function move(to) {
    const box = between(start, onTable(to));
    const { left, top, right, bottom } = inWindow(box);
    band.style.cssText = `left:${left - view.left}px;top:${top - view.top}px;width:${right - left}px;height:${bottom - top}px`;
    return [...before, ...piecesWithin(box)];
  }
  let marking = 0;
  /** @param {number[]} pieces */
  function end(pieces) {
    clearTimeout(marking);
    band.remove();
    select(pieces);
  }
  return {
    // Marking pieces draws the table again, so it waits for a pause.
    move(to) {
      const pieces = move(to);
      clearTimeout(marking);
      marking = setTimeout(() => select(pieces), 50);
    },
    drop: (at) => end(move(at)),
    cancel: () => end(before),
  };
}

/** Brings the selection together, as near to where it lies as keeps it off the frame and off other work. */
export function gather() {
  const pieces = selected();
  if (pieces.length === 0) return;
  const lying = pieces.map(group).filter((cluster) => !isShelved(cluster)).map(boxOf);
  const around = lying.length > 0 ? lying.reduce(union) : between(onTable(camera.middle()), onTable(camera.middle()));
  const half = (Math.ceil(Math.sqrt(pieces.flatMap((id) => group(id).pieces).length)) * PITCH) / 2;
  const centre = middleOf(around);
  const work = [frameBox, ...groups().filter((cluster) => !cluster.waiting && !cluster.tray && !liesHome(cluster) && !chosen.has(cluster.id)).map(boxOf)];
  let block = grown(between(centre, centre), half);
  for (let step = 0; step < 4000; step++) {
    // Round a spiral whose turns are about a piece apart.
    const [far, angle] = [PITCH * Math.sqrt(step / 2), step * 2.4];
    const at = plus(centre, { x: far * Math.cos(angle), y: far * Math.sin(angle) });
    const box = grown(between(at, at), half);
    if (gap(confine(box, HOME), HOME) > 0 || work.some((other) => meet(other, box))) continue;
    block = box;
    break;
  }
  send(`${pieces}#${pointText({ x: block.left + 30, y: block.top + 30 })}${hiding()}`);
  const [shown, view] = [inWindow(block), camera.viewport.getBoundingClientRect()];
  if (shown.right - shown.left < view.width && shown.bottom - shown.top < view.height) camera.reveal(shown, Math.min(BAR, (view.height - shown.bottom + shown.top) / 2));
  else camera.frame(shown, camera.zoom);
}

/** @param {string} tray */
export function sendTo(tray) {
  const pieces = selected();
  select([]);
  stow(pieces, tray);
}

function finish() {
  select([]);
  if (isOn("select")) byId("show-select").click();
}

// The bar may grow under a finger that has tapped a piece, and would get its click.
let wasPressed = false;
addEventListener("pointerdown", (event) => (wasPressed = hit(event, "#selection") !== null), true);

bar?.addEventListener("click", (event) => {
  if (event.detail > 0 && !wasPressed) return;
  const tray = hit(event, "[data-sends]")?.dataset.sends;
  if (tray) sendTo(tray);
  else if (hit(event, "#gather")) gather();
  else if (hit(event, "#unselect")) finish();
});

document.getElementById("show-select")?.addEventListener("change", () => select(isOn("select") ? chosen : []));
onKey("escape", finish);
onLayout(() => select(chosen));
select([]);
