// Moving without dragging: a piece is picked up, and then a tap or the arrow keys say where it goes.
import { byId } from "../../dom.js";
import { mayPlay } from "../../table/board.js";
import { STEPS } from "../../table/keys.js";
import { send } from "../../table/queue.js";
import { dropAt } from "./drag.js";
import { followFocus, isAtHand } from "./focus.js";
import { cellAt, confine, cornerOf, minus, onTable, plus, UNIT } from "./geometry.js";
import { hold } from "./holds.js";
import { buttons, carry, group, isLocked, letGo, onLayout, roomOf } from "./layout.js";
import { follow } from "./view.js";

let picked = -1;
/** The cell over which the keyboard holds the piece. The next piece begins there too. */
let aim = 0;
let outlined = /** @type {HTMLElement | null} */ (null);
const cursor = Object.assign(document.createElement("div"), { className: "cursor" });

export const hasPicked = () => picked >= 0;

function outline() {
  outlined?.removeAttribute("data-ui-selected");
  outlined = group(picked)?.element ?? null;
  outlined?.setAttribute("data-ui-selected", "");
}

/** @param {() => void} [drop] sends the move, if the piece is not to go back */
export function putDown(drop) {
  if (picked < 0) return;
  buttons[picked].removeAttribute("aria-pressed");
  picked = -1;
  cursor.remove();
  hold(-1);
  letGo(drop);
}

/** @param {number} piece */
function pick(piece) {
  putDown();
  if (!group(piece) || isLocked(piece)) return;
  picked = piece;
  buttons[piece].setAttribute("aria-pressed", "true");
  hold(piece);
  outline();
}

/** @param {number} cell */
function place(cell) {
  const piece = picked;
  putDown(() => send(`${piece}-${cell}`));
}

function showAim() {
  const corner = cornerOf(aim);
  cursor.style.cssText = `--x:${corner.x};--y:${corner.y}`;
  byId("tags").append(cursor);
  const words = byId("frame").dataset[isLocked(aim) ? "filled" : "free"] ?? "";
  byId("said").textContent = words.replace("{row}", String(corner.y / UNIT + 1)).replace("{column}", String(corner.x / UNIT + 1));
  carry(picked, confine(roomOf(picked), minus(corner, cornerOf(picked))), { smoothly: true });
  follow(corner);
}

/** @param {import("../../table/keys.js").Direction} direction */
export function moveAim(direction) {
  const [x, y] = STEPS[direction];
  const next = cellAt(plus(cornerOf(aim), { x: x * UNIT, y: y * UNIT }));
  if (next >= 0 && cursor.isConnected) aim = next;
  buttons[picked].focus({ preventScroll: true });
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
 * @param {number} piece the one under the finger, or NaN
 * @param {import("./geometry.js").Point} at in the window
 */
export function tap(piece, at) {
  const [held, point] = [picked, onTable(at)];
  const cell = cellAt(point);
  if (held < 0) pick(piece);
  else if (piece === held && !cursor.isConnected) putDown();
  else if (cell >= 0 && !isLocked(cell)) place(cell);
  else if (group(piece) || cell >= 0) pick(piece);
  else putDown(() => dropAt(held, minus(point, { x: UNIT / 2, y: UNIT / 2 })));
}

function keepPick() {
  if (picked >= 0 && !(mayPlay() && isAtHand(picked))) putDown();
  outline();
}

onLayout(keepPick);
document.getElementById("show-edges")?.addEventListener("change", keepPick);

// The page may have been opened at an address that was made without JavaScript.
const chosen = buttons.findIndex((button) => button.hasAttribute("aria-pressed"));
group(chosen)?.element.classList.remove("selected");
if (mayPlay()) pick(chosen);
