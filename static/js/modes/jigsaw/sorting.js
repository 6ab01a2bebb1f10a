// What a large or a hard puzzle needs besides the shelf: selecting, and turning by mouse and key.
import { byId, hit } from "../../dom.js";
import { mayPlay } from "../../table/board.js";
import { dragging, stow } from "./drag.js";
import { mayTurn } from "./geometry.js";
import { picked, putDown, turn } from "./pick.js";
import * as selection from "./selection.js";
import { addStyle, openTray, useSorting } from "./shelf.js";
import { drawTabs } from "./tabs.js";

export const { drag, tap } = selection;
const { gather, selectAll, selected, sendTo } = selection;
addStyle("sorting.css");
useSorting(selection, drawTabs);

/** @param {Element | null} element on the cloth or on the shelf */
function pieceAt(element) {
  const button = element?.closest("[data-tile], [data-piece]");
  return Number(button?.getAttribute("data-tile") ?? button?.getAttribute("data-piece") ?? NaN);
}

/** The piece that a key acts on: the picked one, or else that under the mouse, or that with the focus. */
function pieceInMind() {
  const focused = document.activeElement?.hasAttribute("data-ui-quiet") ? NaN : pieceAt(document.activeElement);
  return [picked, focused, pieceAt(document.querySelector("[data-tile]:hover, [data-piece]:hover"))].find((piece) => piece >= 0) ?? -1;
}

/** @param {string} key */
export function press(key) {
  if (key === "ctrl+a") return selectAll();
  if (key === "b") return gather();
  if (key === "c") return dragging ? mayTurn && dragging.turn(1) : turn(pieceInMind(), 1);
  if (!document.getElementById("show-trays")) return;
  const piece = pieceInMind();
  if (dragging) dragging.stow(key);
  else if (selected().length > 0) sendTo(key);
  else if (piece < 0) openTray(Number(key));
  else if (piece === picked) putDown(() => stow([piece], key));
  else stow([piece], key);
}

if (mayTurn) {
  let byFinger = false;
  addEventListener("pointerdown", ({ pointerType }) => (byFinger = pointerType === "touch"), true);

  // A long press asks for the menu too, and is no right button.
  byId("table").addEventListener("contextmenu", (event) => {
    const piece = pieceAt(hit(event, "*"));
    if (byFinger || !mayPlay() || !(dragging || piece >= 0)) return;
    event.preventDefault();
    if (dragging) dragging.turn(1);
    else turn(piece, 1);
  });

  // A trackpad sends a stream of small steps, of which a few make one turn.
  let turnedAt = -Infinity;
  addEventListener("wheel", (event) => {
    if (!dragging || event.ctrlKey) return;
    event.preventDefault();
    event.stopPropagation();
    const isNotch = event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL || Math.abs(event.deltaY) >= 50;
    if (!event.deltaY || event.timeStamp - turnedAt < (isNotch ? 40 : 300)) return;
    turnedAt = event.timeStamp;
    dragging.turn(event.deltaY > 0 ? 1 : 3);
  }, { capture: true, passive: false });
}
