/**
 * Finds an element that the page is known to have.
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * Finds the element, at or above an event's target, that matches.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function hit(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

// Safari 15 has no :focus-visible. Here a focus shows unless it came by a pointer, and outside a text field.
let byPointer = false;
addEventListener("pointerdown", () => (byPointer = true), true);
addEventListener("focusin", (event) => {
  const types = hit(event, "textarea, select, input:not([type=checkbox], [type=radio], [type=range])");
  hit(event, "*")?.toggleAttribute("data-ui-quiet", byPointer && !types);
}, true);

/** @param {KeyboardEvent} event */
function showFocus(event) {
  // A Tab that comes from the browser's own bar is seen only as it goes up.
  if (event.ctrlKey || event.metaKey || event.altKey || (event.type === "keyup" && event.key !== "Tab")) return;
  byPointer = false;
  document.activeElement?.removeAttribute("data-ui-quiet");
}

addEventListener("keydown", showFocus, true);
addEventListener("keyup", showFocus, true);

/**
 * Moves the focus, and not the view.
 * @param {Element | null | undefined} element
 */
export function focusOn(element) {
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * A small shake, for something refused.
 * @param {Element} element
 */
export function shake(element) {
  if (prefersStillness()) return;
  for (const earlier of element.getAnimations()) if (earlier.id === "shake") earlier.cancel();
  const place = getComputedStyle(element).transform.replace("none", "");
  element.animate({ transform: [0, -5, 5, -3, 0].map((x) => `translateX(${x}px) ${place}`) }, { duration: 220, id: "shake" });
}
