// Where the pieces are shown: the server's board, under the pending moves, under what is in the hand.
import { board, on, table } from "../../table/board.js";
import { foresee } from "../../table/foresight.js";
import { cellAt, confine, frame, HOME, minus, union, UNIT } from "./geometry.js";
import { regroup } from "./grouping.js";
import { displace, show } from "./motion.js";
import { bevel } from "./outlines.js";
import { boxOf, carried, clustersOf, isInner, liesHome, placeIn, rules } from "./rules.js";
import { buttons } from "./stage.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./rules.js").Cluster} Cluster */
/** @typedef {{pieces: number[], corner: Point, quarters: number}} Hand The first piece's corner is there, and it has been turned so far. */

const { seen, served } = foresee(rules);
let position = seen();
let hand = /** @type {Hand | null} */ (null);
const listeners = /** @type {(() => void)[]} */ ([]);
/** Which single pieces this screen keeps off the cloth. */
let hides = { inner: false, waiting: false };

/** Several groups in the hand move as one layer. */
const armful = Object.assign(document.createElement("div"), { id: "armful" });
let [armfulBox, armfulShift] = [{ left: 0, top: 0, right: 0, bottom: 0 }, HOME];

/** @param {number} piece */
export const group = (piece) => position[piece];
export const groups = () => clustersOf(position);
/** @param {number} piece */
export const elementOf = (piece) => /** @type {HTMLElement} */ (buttons[piece].parentElement);
/** @param {number} piece */
export const isLocked = (piece) => liesHome(position[piece]);
/** @param {number} piece */
export const placeOf = (piece) => placeIn(position[piece], piece);
/** Whether it is in a tray or in the drawer. @param {Cluster} cluster */
export const isShelved = ({ tray, waiting }) => tray > 0 || (waiting && hides.waiting);
/** Whether "Edges only" hides it. @param {Cluster} cluster */
export const isLeftOut = (cluster) => hides.inner && !cluster.tray && isInner(cluster) && !liesHome(cluster);
/** @param {Cluster} cluster */
export const isAway = (cluster) => isShelved(cluster) || isLeftOut(cluster);
/** What a drop tells the server, so that nothing snaps to a hidden piece or covers one. */
export const hiding = () => (hides.inner ? "/edges" : "") + (hides.waiting ? "/drawer" : "");
/** @param {string} name */
export const isOn = (name) => table.matches(`[data-shown~=${name}]`);

/** @param {() => void} listener called whenever the pieces have been laid out afresh */
export function onLayout(listener) {
  listeners.push(listener);
}

/** @param {Hand} held */
const inHand = ({ pieces: [piece], corner, quarters }) => carried(position[piece], piece, corner, quarters);

/**
 * Holds pieces, with their groups. Nothing is sent.
 * @param {Hand} next
 * @param {{smoothly?: boolean}} [options]
 */
export function carry(next, { smoothly = false } = {}) {
  const isNew = hand?.pieces !== next.pieces || hand.quarters !== next.quarters;
  hand = next;
  // Whoever has a piece in the hand needs no showing how.
  document.getElementById("hand")?.setAttribute("hidden", "");
  if (isNew || smoothly) redraw();
  if (armful.isConnected) shiftArmful(next);
  else if (!isNew && !smoothly && !isLocked(next.pieces[0])) show([inHand(next)], false);
}

/** @param {Hand} held */
function shiftArmful({ pieces, corner }) {
  armfulShift = confine(armfulBox, minus(corner, placeOf(pieces[0])));
  armful.style.transform = `translate(${armfulShift.x}px, ${armfulShift.y}px)`;
}

function emptyArmful() {
  if (!armful.isConnected) return;
  displace([...armful.children], armfulShift);
  armful.replaceWith(...armful.children);
}

/** @param {() => void} [drop] sends the move, if the pieces are not to go back */
export function letGo(drop) {
  hand = null;
  emptyArmful();
  drop?.();
  redraw();
}

/** A reply does not resend a large group's pieces just to say which cells they are on. */
function noteCells() {
  served().forEach((cluster, piece) => {
    const corner = placeIn(cluster, piece);
    const cell = corner.x % UNIT || corner.y % UNIT || cluster.tray ? -1 : cellAt(corner);
    if (cell < 0) buttons[piece].removeAttribute("data-cell");
    else if (buttons[piece].dataset.cell !== String(cell)) buttons[piece].dataset.cell = String(cell);
  });
}

export function redraw() {
  emptyArmful();
  position = seen();
  regroup(position, served());
  noteCells();
  const isBordered = frame.classList.toggle("bordered", document.querySelector("[data-border-done]") !== null);
  document.getElementById("edges")?.toggleAttribute("hidden", isBordered);
  hides = { inner: isOn("edges") && !isOn("remaining") && !isBordered, waiting: table.hasAttribute("data-ui-drawer") };

  // Someone else may add to a group, or place it, while it is in the hand.
  const held = new Set(hand?.pieces.map(group).filter((cluster) => !liesHome(cluster)));
  const isArmful = (hand?.pieces.length ?? 0) > 1;
  const [shown, away] = /** @type {[Cluster[], Element[]]} */ ([[], []]);
  for (const cluster of groups()) {
    const [element, isLifted] = [elementOf(cluster.id), held.has(cluster) && !isArmful];
    const lying = hand && isLifted ? inHand(hand) : cluster;
    element.toggleAttribute("data-ui-lifted", isLifted);
    if (element.toggleAttribute("data-ui-away", !held.has(cluster) && isAway(cluster))) away.push(element);
    else shown.push(lying);
    if (lying.turn === Number(element.getAttribute("data-turn"))) element.removeAttribute("data-ui-turn");
    else element.dataset.uiTurn = String(lying.turn);
    if (isLifted && cluster.pieces.length === 1) bevel(buttons[cluster.id], cluster.id);
  }
  displace(away, null);
  show(shown, !isArmful);
  if (hand && isArmful && held.size > 0) {
    armfulBox = [...held].map(boxOf).reduce(union);
    board().appendChild(armful).append(...[...held].map(({ id }) => elementOf(id)));
    shiftArmful(hand);
  }
  for (const listener of listeners) listener();
}

on("swap", emptyArmful);
on("redraw", redraw);
for (const id of ["show-edges", "show-remaining"]) document.getElementById(id)?.addEventListener("change", redraw);
