// Where the pieces are shown: the server's board, under the pending moves, under the piece in the hand.
import { byId } from "../../dom.js";
import { on } from "../../table/board.js";
import { foresee } from "../../table/foresight.js";
import { boxAround, cellAt, cornerOf, plus, UNIT } from "./geometry.js";
import { buttons, regroup } from "./grouping.js";
import { glide, put } from "./motion.js";
import { liesHome, rules } from "./rules.js";

export { buttons };

/** @typedef {import("./geometry.js").Point} Point */

/**
 * @typedef {object} Group
 * @property {HTMLElement} element
 * @property {number[]} pieces
 * @property {Point} offset from home, after the pending moves
 * @property {Point} shown the same, in the hand
 */

const { seen, served } = foresee(rules);
/** Each piece's group. @type {Group[]} */
const groupOf = [];
let hand = /** @type {{piece: number, offset: Point} | null} */ (null);
const listeners = /** @type {(() => void)[]} */ ([]);

/** @param {number} piece */
export const group = (piece) => groupOf[piece];
/** @param {number} piece */
export const isLocked = (piece) => liesHome(groupOf[piece]);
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

/** A reply does not resend a large group's pieces just to say which cells they are on. */
function noteCells() {
  served().forEach(({ offset }, piece) => {
    const aligned = offset.x % UNIT === 0 && offset.y % UNIT === 0;
    const cell = aligned ? cellAt(plus(cornerOf(piece), offset)) : -1;
    if (cell < 0) buttons[piece].removeAttribute("data-cell");
    else if (buttons[piece].dataset.cell !== String(cell)) buttons[piece].dataset.cell = String(cell);
  });
}

function redraw() {
  regroup(seen(), served());
  noteCells();
  const groups = seen().filter(({ id }, piece) => id === piece).map(({ id, pieces, offset }) => ({ element: byId(`g${id}`), pieces, offset, shown: offset }));
  for (const each of groups) for (const piece of each.pieces) groupOf[piece] = each;
  const lifted = hand && !isLocked(hand.piece) ? groupOf[hand.piece] : null;
  if (hand && lifted) lifted.shown = hand.offset;
  for (const each of groups) each.element.toggleAttribute("data-ui-lifted", each === lifted);
  glide(groups, buttons);
  for (const listener of listeners) listener();
}

on("redraw", redraw);
redraw();
