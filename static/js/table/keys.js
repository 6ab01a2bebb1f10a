import { hit } from "../dom.js";

/** @typedef {"left" | "up" | "down" | "right"} Direction */

/** WASD goes by place on the keyboard, so that it works in any layout. @type {Record<string, Direction>} */
const DIRECTIONS = {
  ArrowLeft: "left", ArrowUp: "up", ArrowDown: "down", ArrowRight: "right",
  KeyA: "left", KeyW: "up", KeyS: "down", KeyD: "right",
};

/** @type {Record<Direction, [number, number]>} */
export const STEPS = { left: [-1, 0], up: [0, -1], down: [0, 1], right: [1, 0] };

/** @param {KeyboardEvent} event */
function isForTheGame(event) {
  const typing = hit(event, "dialog, textarea, select, input:not([type=checkbox])");
  // Someone who dictates, or whose hand slips, can switch off the letters.
  const silenced = /^\S$/.test(event.key) && !event.ctrlKey && !event.metaKey && document.querySelector("#show-shortcuts:not(:checked)");
  return !typing && !silenced && !event.defaultPrevented && !event.altKey;
}

/**
 * @param {(direction: Direction, event: KeyboardEvent) => void} act
 */
export function onDirection(act) {
  document.addEventListener("keydown", (event) => {
    const direction = DIRECTIONS[event.key] ?? DIRECTIONS[event.code];
    if (!direction || !isForTheGame(event) || event.ctrlKey || event.metaKey || hit(event, ".menu[open], .panel")) return;
    event.preventDefault();
    act(direction, event);
  }, true);
}

/**
 * @param {string} key as in KeyboardEvent.key, in lower case, after "ctrl+" or "ctrl+shift+" if those are needed
 * @param {() => void} act
 * @param {{repeats?: boolean}} [options] whether holding the key acts again
 */
export function onKey(key, act, { repeats = false } = {}) {
  document.addEventListener("keydown", (event) => {
    const chord = event.ctrlKey || event.metaKey ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "";
    if (chord + event.key?.toLowerCase() !== key || !isForTheGame(event)) return;
    if (key !== "escape") event.preventDefault();
    if (repeats || !event.repeat) act();
  });
}
