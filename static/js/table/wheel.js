// Tells a mouse wheel from a trackpad, which browsers report through the same event.
import { clamp } from "../dom.js";

/** @typedef {import("./pointer.js").Point} Point */

/** In pixels: a line of text, the least that a notch scrolls, and the step of a wheel on macOS before it gathers speed. */
const [LINE, NOTCH, MAC_NOTCH] = [30, 50, 4.000244140625];
/** Events this many milliseconds apart belong to different strokes. */
const PAUSE = 200;

/** @param {WheelEvent} event */
const isStraight = ({ deltaX, deltaY }) => Math.abs(deltaX) * 50 < Math.abs(deltaY);

/**
 * Judges a stroke by its first event: a wheel starts with a whole notch, and fingers start gently.
 * @param {WheelEvent & {wheelDeltaY?: number}} event
 */
function startsLikeAWheel({ deltaY, wheelDeltaY = 0 }) {
  if (deltaY % MAC_NOTCH === 0) return true;
  const inNotches = wheelDeltaY !== 0 && wheelDeltaY % 120 === 0;
  // Windows can be set to scroll one line a notch, which is a third of 100 pixels.
  if (Math.abs(deltaY) < NOTCH) return inNotches && Math.abs(deltaY) > LINE && !Number.isInteger(deltaY);
  // Only a flick on a Mac's trackpad has just this ratio.
  return inNotches || wheelDeltaY !== -3 * deltaY;
}

/**
 * @param {HTMLElement} surface
 * @param {object} gestures
 * @param {(factor: number, at: Point) => void} gestures.zoom for a wheel, or a pinch on a trackpad
 * @param {(by: Point) => void} gestures.pan for two fingers on a trackpad
 */
export function onWheel(surface, { zoom, pan }) {
  const isPinching = onSafariPinch(surface, zoom);
  let [byWheel, lastAt] = [false, -Infinity];

  surface.addEventListener("wheel", (event) => {
    event.preventDefault();
    // Firefox gives a wheel's turn in lines only if it is asked for the mode first.
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE;
    const [x, y] = [event.deltaX * unit, event.deltaY * unit];
    const at = { x: event.clientX, y: event.clientY };
    if (!x && !y) return;
    // A trackpad's pinch arrives as small turns with Control down.
    if (event.ctrlKey) {
      if (!isPinching()) zoom(Math.exp(-clamp(y, -50, 50) / 100), at);
      return;
    }
    if (event.timeStamp - lastAt > PAUSE) byWheel = startsLikeAWheel(event);
    byWheel = isStraight(event) && (byWheel || unit === LINE);
    lastAt = event.timeStamp;
    if (byWheel) zoom(Math.exp((-Math.sign(y) * clamp(Math.abs(y), 20, 200)) / 400), at);
    else pan({ x: -x, y: -y });
  }, { passive: false });
}

/**
 * Safari has events of its own for a pinch. On a touch screen they repeat what the pointers say.
 * @param {HTMLElement} surface
 * @param {(factor: number, at: Point) => void} zoom
 * @returns {() => boolean} whether one is under way
 */
function onSafariPinch(surface, zoom) {
  const touches = new Set();
  addEventListener("pointerdown", (event) => event.pointerType === "touch" && touches.add(event.pointerId), true);
  for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(end, (event) => touches.delete(event.pointerId), true);
  }

  let lastScale = 0;
  surface.addEventListener("gesturestart", (event) => {
    event.preventDefault();
    lastScale = 1;
  });
  surface.addEventListener("gesturechange", (event) => {
    event.preventDefault();
    const { scale, clientX, clientY } = /** @type {MouseEvent & {scale: number}} */ (event);
    if (lastScale && touches.size === 0) zoom(scale / lastScale, { x: clientX, y: clientY });
    lastScale = scale;
  });
  addEventListener("gestureend", () => (lastScale = 0), true);
  return () => lastScale !== 0;
}
