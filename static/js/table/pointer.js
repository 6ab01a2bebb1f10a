// Tells taps from drags, the same for mouse, touch and pen.
import { Contacts } from "./contacts.js";

/** @typedef {{x: number, y: number}} Point In the window's pixels. */

/**
 * @typedef {object} Drag
 * @property {(to: Point) => void} [move]
 * @property {(at: Point) => void} [drop]
 * @property {() => void} [cancel] puts back what is carried: for Escape, a pinch that began on it, or the system taking over
 */

/**
 * Two fingers send the surface a "pinch" event, for its camera.
 * @param {HTMLElement} surface
 * @param {object} gestures
 * @param {(target: Element, at: Point | null) => void} [gestures.tap] at is null for a key or a screen reader
 * @param {(target: Element, from: Point) => Drag | null} [gestures.drag] null leaves the pointer to others
 * @param {boolean} [gestures.scrolls] whether a finger may scroll the surface, as its touch-action allows
 */
export function onGestures(surface, { tap, drag, scrolls }) {
  const contacts = new Contacts({
    // A finger's tap is taken from its lift, because browsers send no click for one that follows a swipe closely.
    tap: (target, at) => tap?.(target, at),
    drag(target, from, pointer) {
      const begun = drag?.(target, from) ?? null;
      // This spares the browser a search of the whole board for what is under each move.
      if (begun) surface.setPointerCapture(pointer);
      return begun;
    },
    pinch: (detail) => surface.dispatchEvent(new CustomEvent("pinch", { detail })),
  });
  let swallowClick = false;

  surface.addEventListener("pointerdown", (event) => {
    swallowClick = true;
    // A press beside an open menu only closes it.
    if (event.button === 0 && !document.querySelector(".menu[open]")) contacts.land(event);
  });
  // On the window, since a mouse may leave the surface before the drag begins.
  addEventListener("pointermove", (event) => contacts.move(event));
  addEventListener("pointerup", (event) => contacts.lift(event));
  addEventListener("pointercancel", (event) => contacts.forget(event.pointerId));
  addEventListener("keydown", (event) => event.key === "Escape" && contacts.cancel());
  // Chromium would take a quick drag for a fling, and spend the next tap on any button on stopping it.
  if (!scrolls) surface.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), { passive: false });
  surface.addEventListener("contextmenu", (event) => contacts.all.size > 0 && event.preventDefault());

  // The board's buttons post by themselves only where there is no JavaScript.
  surface.addEventListener("click", (event) => {
    event.preventDefault();
    if (event.detail === 0 || !swallowClick) tap?.(/** @type {Element} */ (event.target), null);
    swallowClick = false;
  });
}

/**
 * Makes a drag that reports one swipe, as soon as its direction is plain.
 * @param {Point} from
 * @param {(direction: import("./keys.js").Direction) => void} act
 * @returns {Drag}
 */
export function swipe(from, act) {
  const FAR_ENOUGH = 20;
  let done = false;
  return {
    move(to) {
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      if (done || Math.max(Math.abs(dx), Math.abs(dy)) < FAR_ENOUGH) return;
      done = true;
      if (Math.abs(dx) > Math.abs(dy)) act(dx > 0 ? "right" : "left");
      else act(dy > 0 ? "down" : "up");
    },
  };
}
