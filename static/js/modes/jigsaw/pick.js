// Moving without dragging: a piece is picked up, and then a tap or the arrow keys say where it goes.
import { byId } from "../../dom.js";
import { mayPlay } from "../../table/board.js";
import { STEPS } from "../../table/keys.js";
import { send } from "../../table/queue.js";
import { areTaken, named, pointText } from "./drag.js";
import { followFocus } from "./focus.js";
import { cellAt, cornerOf, frame, mayTurn, MIDDLE, minus, onTable, plus, UNIT } from "./geometry.js";
import { hold } from "./holds.js";
import { carry, elementOf, group, hiding, isLeftOut, isLocked, letGo, onLayout, redraw } from "./layout.js";
import { buttons } from "./stage.js";
import { doubleTap, follow } from "./view.js";

export let picked = -1;
/** The cell over which the keyboard holds the piece. The next piece begins there too. */
let aim = 0;
/** How far it has been turned there. */
let quarters = 0;
let outlined = /** @type {HTMLElement | null} */ (null);
const cursor = Object.assign(document.createElement("div"), { className: "cursor" });

export const hasPicked = () => picked >= 0;

function outline() {
  outlined?.removeAttribute("data-ui-selected");
  outlined = picked < 0 ? null : elementOf(picked);
  outlined?.setAttribute("data-ui-selected", "");
}

/** @param {() => void} [drop] sends the move, if the piece is not to go back */
export function putDown(drop) {
  if (picked < 0) return;
  buttons[picked].removeAttribute("aria-pressed");
  [picked, quarters] = [-1, 0];
  cursor.remove();
  hold([]);
  letGo(drop);
}

/** @param {number} piece */
function pick(piece) {
  putDown();
  if (!group(piece) || isLocked(piece) || areTaken([piece])) return;
  picked = piece;
  buttons[piece].setAttribute("aria-pressed", "true");
  hold([piece]);
  redraw();
}

/** @param {number} cell */
function place(cell) {
  const move = `${named([picked], quarters)}-${cell}${hiding()}`;
  putDown(() => send(move));
}

/**
 * Turns a piece where it lies, or where the keyboard holds it.
 * @param {number} piece
 * @param {number} by quarters
 */
export function turn(piece, by) {
  if (!mayTurn || !group(piece) || isLocked(piece) || areTaken([piece])) return;
  if (piece !== picked || !cursor.isConnected) return send(named([piece], by) + hiding());
  quarters = (quarters + by) % 4;
  showAim();
}

function showAim() {
  const corner = cornerOf(aim);
  cursor.style.cssText = `--x:${corner.x};--y:${corner.y}`;
  byId("tags").append(cursor);
  const words = frame.dataset[isLocked(aim) ? "filled" : "free"] ?? "";
  byId("said").textContent = words.replace("{row}", String(corner.y / UNIT + 1)).replace("{column}", String(corner.x / UNIT + 1));
  carry({ pieces: [picked], corner, quarters }, { smoothly: true });
  buttons[picked].focus({ preventScroll: true });
  follow(corner);
}

/** @param {import("../../table/keys.js").Direction} direction */
export function moveAim(direction) {
  const [x, y] = STEPS[direction];
  const next = cellAt(plus(cornerOf(aim), { x: x * UNIT, y: y * UNIT }));
  if (next >= 0 && cursor.isConnected) aim = next;
  showAim();
}

/**
 * Enter or Space, or a screen reader's click.
 * @param {number} piece
 */
export function press(piece) {
  if (piece === picked && cursor.isConnected) {
    place(aim);
    followFocus();
    return;
  }
  pick(piece);
  if (hasPicked()) showAim();
}

/**
 * A tap on a piece picks it up or puts it down. Where pieces turn, it turns it, and the piece stays picked.
 * @param {number} piece
 */
export function tapPiece(piece) {
  if (piece !== picked) pick(piece);
  else if (!mayTurn) putDown();
  if (piece === picked) turn(piece, 1);
}

/**
 * @param {number} piece the one under the finger, or NaN
 * @param {import("./geometry.js").Point} at in the window
 */
export function tap(piece, at) {
  const [held, point] = [picked, onTable(at)];
  const cell = cellAt(point);
  const isLoose = group(piece) && !isLocked(piece);
  if (isLoose && (held < 0 || mayTurn || piece === held) && !cursor.isConnected) tapPiece(piece);
  else if (held < 0) doubleTap(at);
  else if (cell >= 0 && !isLocked(cell)) place(cell);
  else if (isLoose || cell >= 0) pick(piece);
  else putDown(() => send(`${held}@${pointText(minus(point, MIDDLE))}${hiding()}`));
}

function keepPick() {
  if (picked >= 0 && (!mayPlay() || isLocked(picked) || isLeftOut(group(picked)))) putDown();
  outline();
}

onLayout(keepPick);

// The page may have been opened at an address that was made without JavaScript.
const chosen = buttons.findIndex((button) => button.hasAttribute("aria-pressed"));
buttons[chosen]?.parentElement?.classList.remove("selected");
if (mayPlay() && chosen >= 0) pick(chosen);
