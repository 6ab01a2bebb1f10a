// Tells taps from drags, the same for mouse, touch and pen.

/** @typedef {{x: number, y: number}} Point In the window's pixels. */

/**
 * @typedef {object} Drag
 * @property {(to: Point) => void} [move]
 * @property {(at: Point) => void} [drop]
 * @property {() => void} [cancel] for Escape, a second finger, or the system taking over
 */

/** How far a pointer may wander and still tap. */
const SLOP = 7;

/**
 * @param {HTMLElement} surface
 * @param {object} gestures
 * @param {(target: Element, at: Point | null) => void} [gestures.tap] at is null for a key or a screen reader
 * @param {(target: Element, from: Point) => Drag | null} [gestures.drag] null leaves the pointer to others
 */
export function onGestures(surface, { tap, drag }) {
  /** @type {{id: number, target: Element, from: Point, moved: boolean, drag: Drag | null} | null} */
  let press = null;
  let swallowClick = false;

  const cancel = () => {
    press?.drag?.cancel?.();
    press = null;
  };

  surface.addEventListener("pointerdown", (event) => {
    // A press beside an open menu only closes it.
    swallowClick = !event.isPrimary || document.querySelector(".menu[open]") !== null;
    cancel();
    if (swallowClick || event.button !== 0) return;
    press = { id: event.pointerId, target: /** @type {Element} */ (event.target), from: pointOf(event), moved: false, drag: null };
  });

  // On the window, since a mouse may leave the surface before the drag begins.
  addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    const to = pointOf(event);
    if (!press.moved && Math.hypot(to.x - press.from.x, to.y - press.from.y) > SLOP) {
      press.moved = swallowClick = true;
      press.drag = drag?.(press.target, press.from) ?? null;
      // This spares the browser a search of the whole board for what is under each move.
      if (press.drag) surface.setPointerCapture(press.id);
    }
    press.drag?.move?.(to);
  });

  addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const ended = press;
    press = null;
    ended.drag?.drop?.(pointOf(event));
    // A finger's tap is taken here, because browsers send no click for one that follows a swipe closely.
    if (!ended.moved) tap?.(ended.target, ended.from);
    swallowClick = true;
  });

  addEventListener("pointercancel", cancel);
  addEventListener("keydown", (event) => event.key === "Escape" && cancel());
  // Chromium would take a quick drag for a fling, and spend the next tap on any button on stopping it.
  surface.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), { passive: false });
  surface.addEventListener("contextmenu", (event) => press && event.preventDefault());

  // The board's buttons post by themselves only where there is no JavaScript.
  surface.addEventListener("click", (event) => {
    event.preventDefault();
    if (event.detail === 0 || !swallowClick) tap?.(/** @type {Element} */ (event.target), null);
    swallowClick = false;
  });
}

/**
 * @param {PointerEvent} event
 * @returns {Point}
 */
export function pointOf(event) {
  return { x: event.clientX, y: event.clientY };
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
