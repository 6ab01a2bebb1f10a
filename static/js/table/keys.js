// Gives each press of a key at most one meaning.
import { hit } from "../dom.js";
import { labelOf, placeOf } from "./layouts.js";

/** @typedef {"left" | "up" | "down" | "right"} Direction */

/** @type {Record<string, Direction>} */
const DIRECTIONS = {
  arrowleft: "left", arrowup: "up", arrowdown: "down", arrowright: "right",
  a: "left", w: "up", s: "down", d: "right",
};

/** @type {Record<Direction, [number, number]>} */
export const STEPS = { left: [-1, 0], up: [0, -1], down: [0, 1], right: [1, 0] };

/** These also go by place, where the label there means nothing: WASD for its shape, and 0 because AZERTY needs Shift for it. */
const BY_PLACE = ["w", "a", "s", "d", "0"];

const bound = new Set(Object.keys(DIRECTIONS));

/**
 * @param {KeyboardEvent} event
 * @returns {string} as for onKey, or nothing if the key is the browser's
 */
function nameOf(event) {
  const label = labelOf(event);
  // Some layouts need AltGr for a sign. Windows reports it as Control with Alt.
  if (event.getModifierState("AltGraph")) return /^[^a-z]$/.test(event.key) ? event.key : "";
  if (event.altKey) return "";
  if (event.ctrlKey || event.metaKey) return `ctrl+${event.shiftKey ? "shift+" : ""}${label}`;
  const isSpare = !bound.has(label) && (label.length === 1 || label === "dead");
  return isSpare && BY_PLACE.includes(placeOf(event)) ? placeOf(event) : label;
}

/**
 * @param {KeyboardEvent} event
 * @returns {string} nothing unless the key is for the game
 */
function gameKey(event) {
  if (event.defaultPrevented || hit(event, "dialog, textarea, select, input:not([type=checkbox])")) return "";
  const name = nameOf(event);
  // Someone who dictates, or whose hand slips, can switch off the letters.
  return name.length === 1 && document.querySelector("#show-shortcuts:not(:checked)") ? "" : name;
}

/**
 * @param {(direction: Direction, event: KeyboardEvent) => void} act
 */
export function onDirection(act) {
  document.addEventListener("keydown", (event) => {
    const direction = DIRECTIONS[gameKey(event)];
    if (!direction || hit(event, ".menu[open], .panel")) return;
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
  bound.add(key);
  document.addEventListener("keydown", (event) => {
    if (gameKey(event) !== key) return;
    if (key !== "escape") event.preventDefault();
    if (repeats || !event.repeat) act();
  });
}
