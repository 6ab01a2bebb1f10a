// The htmx swap style "board", which morphs fragments in without ever going back in time.
import { byId, focusOn } from "../dom.js";

export const table = byId("table");
export const board = () => byId("board");
export const version = () => Number(board().dataset.version);
export const isSolved = () => board().dataset.status === "solved";
export const mayPlay = () => table.hasAttribute("data-plays") && !isSolved();

let swapCount = 0;
/** Counts the fragments that have been swapped in. */
export const swaps = () => swapCount;

/**
 * @typedef {"swap" | "redraw" | "remark" | "behind" | "people" | "pending"} Happening
 * swap: the server's board is about to be patched, and must be as it was sent.
 * redraw: the board or the queue has changed, so predictions must be laid over it again.
 * remark: a reply for this viewer has been swapped in. behind: a fragment built on a version that is not shown.
 * people: #people has changed. pending: this page has just made a move.
 */

/**
 * @param {Happening} name
 * @param {() => void} listener
 */
export function on(name, listener) {
  table.addEventListener(`pintu:${name}`, listener);
}

/** @param {Happening} name */
export function tell(name) {
  table.dispatchEvent(new Event(`pintu:${name}`));
}

/**
 * Swaps a fragment in, at once.
 * @param {string} text
 */
export function show(text) {
  return htmx.swap({ text, target: table, sourceElement: table, swap: "board" });
}

/** @type {HtmxInternals} */
let internals;

htmx.registerExtension("board", {
  init(api) {
    internals = api;
  },
  handle_swap(style, _, fragment) {
    if (style !== "board") return false;
    swap(fragment);
    return [];
  },
});

/** @param {DocumentFragment} fragment */
function swap(fragment) {
  const incoming = fragment.getElementById("board");
  const isReply = fragment.getElementById("remark") !== null;
  const lead = incoming ? Number(incoming.dataset.version) - version() : 0;
  const whole = incoming?.dataset.base === undefined;

  if (incoming && lead > 0 && !whole && Number(incoming.dataset.base) !== version()) {
    tell("behind");
  } else if (incoming && (lead > 0 || (lead === 0 && isReply))) {
    tell("swap");
    swapCount++;
    // Patching the same version again is harmless, and brings a hint that its broadcast lacked.
    if (whole) morph(incoming);
    else patch(board(), incoming);
    for (const id of ["status", "panel"]) morph(fragment.getElementById(id));
  }
  const people = fragment.getElementById("people");
  morph(people);
  morph(fragment.getElementById("remark"));

  // In the same task as the morph, so that the browser never draws the board without its predictions.
  if (people) tell("people");
  else tell("redraw");
  if (isReply) tell("remark");
}

/** @param {Element | null} incoming */
function morph(incoming) {
  const shown = incoming && document.getElementById(incoming.id);
  if (!shown) return;
  const wrapper = new DocumentFragment();
  wrapper.append(incoming);
  internals.morph(shown, wrapper, false);
  if (shown.querySelector("[hx-get], [hx-post]")) htmx.process(shown);
}

/**
 * Applies a fragment that holds only what changed. Each child is found by its id, and moved here
 * if it is elsewhere. One marked data-partial is patched in turn, and one marked data-gone is removed.
 * @param {Element} shown
 * @param {Element} incoming
 */
function patch(shown, incoming) {
  copyAttributes(shown, incoming);
  const gone = [];
  for (const child of [...incoming.children]) {
    const known = document.getElementById(child.id);
    if (child.hasAttribute("data-gone")) {
      gone.push(known);
    } else if (child.hasAttribute("data-partial")) {
      patch(adopt(shown, known ?? document.createElement(child.tagName)), child);
    } else if (known) {
      adopt(shown, known);
      morph(child);
    } else {
      shown.append(child);
    }
  }
  for (const element of gone) element?.remove();
}

/**
 * @param {Element} parent
 * @param {Element} child
 */
function adopt(parent, child) {
  if (child.parentElement === parent) return child;
  const focused = document.activeElement === child;
  parent.append(child);
  if (focused) focusOn(child);
  return child;
}

/**
 * @param {Element} to
 * @param {Element} from
 */
function copyAttributes(to, from) {
  /** @param {string} name */
  const scripted = (name) => htmx.config.morphIgnore.some((prefix) => name.startsWith(prefix));
  for (const name of to.getAttributeNames()) {
    if (!from.hasAttribute(name) && !scripted(name)) to.removeAttribute(name);
  }
  for (const { name, value } of from.attributes) {
    if (name !== "data-partial" && name !== "data-base" && to.getAttribute(name) !== value) to.setAttribute(name, value);
  }
}
