// Glides pieces from wherever they appear to be. A CSS transition cannot, since a join gives a piece a new parent.
import { prefersStillness } from "../../dom.js";
import { aspect, gap, HOME, minus, plus } from "./geometry.js";
import { offsetOf } from "./rules.js";
import { buttons } from "./stage.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./rules.js").Cluster} Cluster */
/** @typedef {{from: Point, to: Point, turn: number, began: number}} Journey Its points are offsets from home. */

/** The curve is 1 − (1 − t)³, so that {@link reached} can follow it without asking the browser. */
const TIMING = { duration: 180, easing: "cubic-bezier(0.3333, 1, 0.6667, 1)" };
/** Each gliding element is a layer of its own, and too many would stall the page. */
const MOST_GLIDES = 60;

/** Each group's latest journey, while it is on the cloth. @type {WeakMap<Element, Journey>} */
const journeys = new WeakMap();
/** Each piece's group, when it was last shown. @type {Element[]} */
const parents = [];
/** @type {Map<Element, Animation>} */
const running = new Map();

/** Moves an element that is a cell in size, as the server does. @type {(point: Point, turn?: number) => string} */
const css = ({ x, y }, turn) => `translate(${x}%, ${y}%)${turn ? " var(--turned)" : ""}`;

/** The table is drawn stretched, and a piece must not be as it turns. @param {number} turn */
const turned = (turn) => ` scaleX(${1 / aspect}) rotate(${turn * 90}deg) scaleX(${aspect})`;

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
 * Shows groups where they lie.
 * @param {Cluster[]} clusters
 * @param {boolean} smoothly whether what has moved glides there. Under a finger it does not.
 */
export function show(clusters, smoothly) {
  const now = performance.now();
  const glides = /** @type {[Element, string, string][]} */ ([]);
  const begun = /** @type {[Element, Journey][]} */ ([]);
  for (const cluster of clusters) {
    const [{ id, pieces, turn }, to] = [cluster, offsetOf(cluster)];
    const element = /** @type {HTMLElement} */ (buttons[id].parentElement);
    if (element.style.transform !== css(to, turn)) element.style.transform = css(to, turn);
    // A group that an undo has parted from another sets out from there.
    const last = journeys.get(parents[id]);
    const newcomers = pieces.filter((piece) => parents[piece] !== element);
    if (last && newcomers.length === 0 && last.turn === turn && gap(last.to, to) === 0) continue;

    const from = smoothly && last && (parents[id] === element || !turn) ? reached(last, now) : to;
    halt(element);
    if (smoothly && last && last.turn !== turn) {
      glides.push([element, css(from) + turned(turn - (((turn - last.turn + 5) % 4) - 1)), css(to) + turned(turn)]);
    } else if (gap(from, to) > 0) {
      glides.push([element, css(from) + turned(turn), css(to) + turned(turn)]);
    }
    for (const piece of newcomers) {
      // It catches up with the group that it has joined, and settles into it. Its own box is a cell and a half.
      const own = journeys.get(parents[piece]);
      const { x, y } = own && !turn ? minus(reached(own, now), from) : HOME;
      if (own && parents[id] === element) glides.push([buttons[piece], `${css({ x: x / 1.5, y: y / 1.5 })} scale(1.1)`, "none"]);
    }
    for (const piece of newcomers) parents[piece] = element;
    begun.push([element, { from, to, turn, began: now }]);
  }
  for (const [element, journey] of begun) journeys.set(element, journey);
  if (glides.length > MOST_GLIDES || prefersStillness()) return;
  for (const [element, from, to] of glides) {
    const animation = element.animate({ transform: [from, to] }, TIMING);
    animation.onfinish = () => running.delete(element);
    running.set(element, animation);
  }
}

/**
 * Notes that groups are not where they were last shown: they have been carried so far, or are out of sight.
 * @param {Element[]} elements
 * @param {Point | null} by
 */
export function displace(elements, by) {
  for (const element of elements) {
    const journey = journeys.get(element);
    if (journey && by) journeys.set(element, { ...journey, from: plus(journey.to, by), to: plus(journey.to, by) });
    else journeys.delete(element);
  }
}
