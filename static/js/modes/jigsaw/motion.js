// Glides pieces from wherever they appear to be. A CSS transition cannot, since a join gives a piece a new parent.
import { prefersStillness } from "../../dom.js";
import { gap, HOME, minus } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./layout.js").Group} Group */
/** @typedef {{from: Point, to: Point, began: number}} Journey */

/** The curve is 1 − (1 − t)³, so that {@link reached} can follow it without asking the browser. */
const TIMING = { duration: 180, easing: "cubic-bezier(0.3333, 1, 0.6667, 1)" };
/** Each gliding element is a layer of its own, and too many would stall the page. */
const MOST_GLIDES = 150;

/** Each piece's latest journey, as offsets from home. @type {Journey[]} */
const journeys = [];
/** @type {Element[]} */
const parents = [];
/** @type {Map<Element, Animation>} */
const running = new Map();

/** Moves an element that is a cell in size, as the server does. @param {Point} point */
export const css = ({ x, y }) => `translate(${x}%, ${y}%)`;

/** A piece's box is a cell and a half. @param {Point} point */
const ofAPiece = ({ x, y }) => ({ x: x / 1.5, y: y / 1.5 });

/**
 * @param {Journey} journey
 * @param {number} now
 */
function reached({ from, to, began }, now) {
  const left = Math.max(1 - (now - began) / TIMING.duration, 0) ** 3;
  return { x: to.x + (from.x - to.x) * left, y: to.y + (from.y - to.y) * left };
}

/** @param {Element} element */
function halt(element) {
  running.get(element)?.cancel();
  running.delete(element);
}

/**
 * Shows a group at once, as under a finger.
 * @param {Group} group
 */
export function put({ element, pieces, shown }) {
  halt(element);
  element.style.transform = css(shown);
  const journey = { from: shown, to: shown, began: 0 };
  for (const piece of pieces) [journeys[piece], parents[piece]] = [journey, element];
}

/**
 * Shows every group, gliding whatever has moved.
 * @param {Group[]} groups
 * @param {HTMLElement[]} buttons
 */
export function glide(groups, buttons) {
  const now = performance.now();
  const glides = /** @type {[Element, Point, Point][]} */ ([]);
  for (const { element, pieces, shown } of groups) {
    if (element.style.transform !== css(shown)) element.style.transform = css(shown);
    const stays = (/** @type {number} */ piece) => parents[piece] === element;
    if (pieces.every((piece) => stays(piece) && gap(journeys[piece].to, shown) === 0)) continue;

    // The group sets out from where its old members are, and newcomers catch up with it.
    const starts = pieces.map((piece) => (journeys[piece] ? reached(journeys[piece], now) : shown));
    const lead = starts[Math.max(pieces.findIndex(stays), 0)];
    halt(element);
    if (gap(lead, shown) > 0) glides.push([element, lead, shown]);
    pieces.forEach((piece, i) => {
      halt(buttons[piece]);
      if (gap(starts[i], lead) > 0) glides.push([buttons[piece], ofAPiece(minus(starts[i], lead)), HOME]);
      [journeys[piece], parents[piece]] = [{ from: starts[i], to: shown, began: now }, element];
    });
  }
  if (glides.length > MOST_GLIDES || prefersStillness()) return;
  for (const [element, from, to] of glides) {
    const animation = element.animate({ transform: [css(from), css(to)] }, TIMING);
    animation.onfinish = () => running.delete(element);
    running.set(element, animation);
  }
}
