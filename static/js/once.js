// One intention acts once. The server knows a repeat by a form's `once` field; this is what it cannot know.
import "./forget.js";
import { all, hit } from "./dom.js";
import { recall, remember } from "./storage.js";

/** A value for the `once` field. */
export function newOnce() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Someone who comes back to a page and sends its form again means it.
addEventListener("pageshow", (event) => {
  if (event.persisted) for (const field of all("input[name=once]")) field.setAttribute("value", newOnce());
});

const CONTROL = "a, button, summary, label, dialog";

/** The key that is down, and what had the focus when it went down. */
let press = { key: "", target: /** @type {EventTarget | null} */ (null) };

/**
 * A held key may repeat on its own button, such as Undo, but not on one that has got the focus since.
 * @param {KeyboardEvent} event
 */
function ignoreHeldOver(event) {
  if (event.key !== "Enter" && event.key !== " ") return;
  if (event.type === "keydown" && !event.repeat) press = { key: event.key, target: event.target };
  const heldOver = press.key !== event.key || press.target !== event.target;
  if (heldOver && hit(event, "a, button, summary")) event.preventDefault();
}

addEventListener("keydown", ignoreHeldOver, true);
// Firefox presses a button when Space comes up, whatever became of its going down.
addEventListener("keyup", ignoreHeldOver, true);

/** Taps closer than this, in milliseconds and in pixels, are a double tap. */
const SOON = 500;
const NEAR = 24;

/** @typedef {{x: number, y: number, at: number, control?: Element | null}} Tap */

/** The first of two taps may have been on the page before this one. */
let latest = /** @type {Tap | null} */ (recall("sessionStorage", "tap"));
let earlier = latest;

addEventListener("pointerup", (event) => {
  earlier = latest;
  latest = { x: event.clientX, y: event.clientY, at: Date.now(), control: hit(event, CONTROL) };
}, true);

addEventListener("pagehide", () => remember("sessionStorage", "tap", latest && { ...latest, control: null }));

/** @param {Element} control */
function cameUnderTheFinger(control) {
  if (!earlier || !latest || control === earlier.control) return false;
  const isDouble = Date.now() - earlier.at < SOON && Math.hypot(latest.x - earlier.x, latest.y - earlier.y) < NEAR;
  return isDouble && document.elementFromPoint(earlier.x, earlier.y)?.closest(CONTROL) === control;
}

addEventListener("click", (event) => {
  const control = hit(event, CONTROL);
  // A click with no count is a key's or a script's. Moves are quick on purpose, and pieces do come under the finger.
  if (!control || event.detail === 0 || control.closest("#board, [form=moves], [data-queue]") || !cameUnderTheFinger(control)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  latest = earlier;
}, true);
