// Where the pieces are shown: the server's board, under the pending moves, under the piece in the hand.
import { all } from "../../dom.js";
import { board, on } from "../../table/board.js";
import { pending } from "../../table/queue.js";
import { boxAround, cellAt, confine, cornerOf, gap, HOME, minus, neighboursOf, plus, readPoint, UNIT } from "./geometry.js";
import { glide, put } from "./motion.js";

/** @typedef {import("./geometry.js").Point} Point */

/**
 * @typedef {object} Group
 * @property {HTMLElement} element
 * @property {number[]} pieces
 * @property {Point} stored the offset from home that the server gave
 * @property {Point} offset the same, after the pending moves
 * @property {Point} shown the same, in the hand
 */

const SNAP = UNIT / 4;

/** Each piece's button. @type {HTMLElement[]} */
export const buttons = [];
/** Each piece's group. @type {Group[]} */
const groupOf = [];
let hand = /** @type {{piece: number, offset: Point} | null} */ (null);
const listeners = /** @type {(() => void)[]} */ ([]);

/** @param {number} piece */
export const group = (piece) => groupOf[piece];
/** @param {number} piece */
export const isLocked = (piece) => gap(groupOf[piece].offset, HOME) === 0;
/** @param {number} piece */
export const placeOf = (piece) => plus(cornerOf(piece), groupOf[piece].offset);
/** @param {number} piece */
export const roomOf = (piece) => boxAround(groupOf[piece].pieces.map(cornerOf));

/** @param {() => void} listener called whenever the pieces have been laid out afresh */
export function onLayout(listener) {
  listeners.push(listener);
}

/**
 * Holds a piece, with its group, at an offset from home. Nothing is sent.
 * @param {number} piece
 * @param {Point} offset
 * @param {{smoothly?: boolean}} [options]
 */
export function carry(piece, offset, { smoothly = false } = {}) {
  hand = { piece, offset };
  if (smoothly) return redraw();
  groupOf[piece].shown = offset;
  groupOf[piece].element.toggleAttribute("data-ui-lifted", true);
  put(groupOf[piece]);
}

/** @param {() => void} [drop] sends the move, if the piece is not to go back */
export function letGo(drop) {
  hand = null;
  drop?.();
  redraw();
}

function readGroups() {
  return all(":scope > .group", board()).map((element) => {
    const stored = readPoint(element.dataset.offset);
    const read = { element, stored, offset: stored, shown: stored, pieces: /** @type {number[]} */ ([]) };
    for (const button of /** @type {HTMLCollectionOf<HTMLElement>} */ (element.children)) {
      const piece = Number(button.dataset.tile);
      read.pieces.push(piece);
      [buttons[piece], groupOf[piece]] = [button, read];
    }
    return read;
  });
}

/**
 * A reply does not resend a large group's pieces just to say which cells they are on.
 * @param {Group} group
 */
function noteCells({ pieces, stored }) {
  const aligned = stored.x % UNIT === 0 && stored.y % UNIT === 0;
  for (const piece of pieces) {
    const cell = aligned ? cellAt(plus(cornerOf(piece), stored)) : -1;
    if (cell < 0) buttons[piece].removeAttribute("data-cell");
    else if (buttons[piece].dataset.cell !== String(cell)) buttons[piece].dataset.cell = String(cell);
  }
}

/**
 * Guesses where a drop will snap: home, or to the largest neighbour in range. It is only for show.
 * @param {Group} dropped
 * @param {Point} offset
 */
function snap(dropped, offset) {
  if (gap(offset, HOME) <= SNAP) return HOME;
  const near = dropped.pieces.flatMap(neighboursOf).map(group).filter((other) => other !== dropped && gap(other.offset, offset) <= SNAP);
  return near.sort((a, b) => b.pieces.length - a.pieces.length)[0]?.offset ?? offset;
}

function predict() {
  for (const move of pending()) {
    // Only the server knows where these lead.
    if (["undo", "redo", "restart", "tidy"].includes(move)) return;
    const [, name, how, place] = /^(\d+)([-@])(.+)$/.exec(move) ?? [];
    const piece = Number(name);
    if (!groupOf[piece] || isLocked(piece)) continue;
    const offset = confine(roomOf(piece), minus(how === "-" ? cornerOf(Number(place)) : readPoint(place), cornerOf(piece)));
    groupOf[piece].shown = groupOf[piece].offset = how === "-" ? offset : snap(groupOf[piece], offset);
  }
}

function redraw() {
  const groups = readGroups();
  predict();
  const lifted = hand && !isLocked(hand.piece) ? groupOf[hand.piece] : null;
  if (hand && lifted) lifted.shown = hand.offset;
  for (const each of groups) {
    noteCells(each);
    each.element.toggleAttribute("data-ui-lifted", each === lifted);
    each.element.toggleAttribute("data-ui-raised", each.offset !== each.stored);
  }
  glide(groups, buttons);
  for (const listener of listeners) listener();
}

on("redraw", redraw);
redraw();
