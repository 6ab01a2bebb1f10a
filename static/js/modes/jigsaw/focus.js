// Makes the board one tab stop, within which the arrow keys go from one loose piece to another.
import { focusOn } from "../../dom.js";
import { board, mayPlay, on } from "../../table/board.js";
import { UNIT } from "./geometry.js";
import { group, isAway, isLocked, onLayout, placeOf } from "./layout.js";
import { buttons } from "./stage.js";
import { follow } from "./view.js";

/** @param {number} piece */
const isAtHand = (piece) => !isLocked(piece) && !isAway(group(piece));

/** The pieces that can be picked up from the cloth, in reading order as they lie. */
function loosePieces() {
  const lying = [...buttons.keys()].filter(isAtHand).map((piece) => ({ piece, ...placeOf(piece) }));
  return lying.sort((a, b) => Math.round(a.y / UNIT) - Math.round(b.y / UNIT) || a.x - b.x);
}

const focusShelf = () => focusOn(document.querySelector("#drawer [tabindex='0']"));

let stop = loosePieces()[0]?.piece ?? 0;
/** Where the stop was when it took the focus, to go on from there once it has been placed. */
let stoppedAt = placeOf(stop);

function markStop() {
  buttons.forEach((button, piece) => {
    const index = piece === stop ? "0" : "-1";
    if (button.getAttribute("tabindex") !== index) button.setAttribute("tabindex", index);
  });
}

const hasFocus = () => board().contains(document.activeElement);

/** @param {number} piece */
function focus(piece) {
  buttons[piece].focus({ preventScroll: true });
}

/**
 * Left and right go through every piece in turn, so that none is out of reach.
 * @param {import("../../table/keys.js").Direction} direction
 */
export function walk(direction) {
  const loose = loosePieces();
  const index = loose.findIndex(({ piece }) => piece === stop);
  if (loose.length === 0) return focusShelf();
  let next = loose[Math.max(index, 0)];
  if (hasFocus() && (direction === "left" || direction === "right")) {
    next = loose[(index + (direction === "left" ? loose.length - 1 : 1)) % loose.length];
  } else if (hasFocus()) {
    const { x, y } = next;
    const ahead = loose.filter((other) => (direction === "up" ? y - other.y : other.y - y) > UNIT / 2);
    /** @param {{x: number, y: number}} other */
    const cost = (other) => Math.abs(other.y - y) + 2 * Math.abs(other.x - x);
    next = ahead.sort((a, b) => cost(a) - cost(b))[0] ?? next;
  }
  focus(next.piece);
  follow(next);
}

board().addEventListener("focusin", ({ target }) => {
  const piece = buttons.indexOf(/** @type {HTMLElement} */ (target));
  if (piece < 0) return;
  [stop, stoppedAt] = [piece, placeOf(piece)];
  markStop();
});

board().addEventListener("keyup", ({ key }) => key === "Tab" && follow(placeOf(stop)));

// A swap or a prediction may take the focus away, by moving its piece to another group.
let hadFocus = false;
document.addEventListener("htmx:before:swap", () => (hadFocus = hasFocus()), true);
on("pending", () => (hadFocus = hasFocus()));

function keepStop() {
  const wanted = hasFocus() || (hadFocus && document.activeElement === document.body);
  hadFocus = false;
  if (!isAtHand(stop) && !buttons[stop].hasAttribute("aria-pressed")) {
    /** @param {{x: number, y: number}} other */
    const distance = ({ x, y }) => Math.hypot(x - stoppedAt.x, y - stoppedAt.y);
    stop = loosePieces().sort((a, b) => distance(a) - distance(b))[0]?.piece ?? stop;
  }
  markStop();
  if (!wanted || !mayPlay()) return;
  if (isAtHand(stop) || buttons[stop].hasAttribute("aria-pressed")) focus(stop);
  else queueMicrotask(focusShelf);
}

/** Brings the piece with the focus into view. */
export function followFocus() {
  if (hasFocus() && isAtHand(stop)) follow(placeOf(stop));
}

onLayout(keepStop);
keepStop();
