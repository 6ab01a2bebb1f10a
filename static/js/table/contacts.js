// Decides what each finger, palm, pen or mouse on a surface is doing: one taps or drags, two pinch, and the rest only lie there.

/** @typedef {import("./pointer.js").Point} Point */
/** @typedef {import("./pointer.js").Drag} Drag */
/** @typedef {{factor: number, from: Point, to: Point}} Pinch One step of it, with where the fingers' middle was and is. */

/**
 * @typedef {object} Contact
 * @property {Element} target
 * @property {Point} from
 * @property {Point} at
 * @property {number} since when it landed
 * @property {number} rank
 * @property {number} strayed the furthest that it has been from where it landed
 * @property {"pressing" | "dragging" | "pinching" | "idle"} state an idle one does nothing more until it lifts
 * @property {Drag | null} [drag]
 */

/** Each of these gives way to the next. */
const [PALM, FINGER, TOOL] = [0, 1, 2];
/** In pixels: how far a pointer may wander and still tap, how far it carries a thing before it surely means to, and more than a thumb covers. */
const [SLOP, SURE, BROAD] = [7, 24, 90];
/** The fingers of a pinch land within so many milliseconds. */
const TOGETHER = 500;

/** @param {PointerEvent} event */
function rankOf({ pointerType, width, height }) {
  if (pointerType !== "touch") return TOOL;
  return Math.max(width, height) > BROAD ? PALM : FINGER;
}

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Contact} contact */
const isCarrying = ({ drag, strayed }) => Boolean(drag?.cancel) && strayed > SURE;

/** @param {Contact} contact */
function retire(contact) {
  contact.drag?.cancel?.();
  contact.drag = null;
  contact.state = "idle";
}

export class Contacts {
  /** @type {Map<number, Contact>} */
  all = new Map();

  /**
   * @param {object} gestures
   * @param {(target: Element, at: Point) => void} gestures.tap
   * @param {(target: Element, from: Point, pointer: number) => Drag | null} gestures.drag
   * @param {(pinch: Pinch) => void} gestures.pinch
   */
  constructor(gestures) {
    this.gestures = gestures;
  }

  /** @param {PointerEvent} event */
  land(event) {
    const [from, rank] = [{ x: event.clientX, y: event.clientY }, rankOf(event)];
    // A lift may have been missed, as under a context menu.
    for (const [id, other] of this.all) {
      if (event.isPrimary && (other.rank === TOOL) === (rank === TOOL)) this.forget(id);
      else if (other.rank < rank) retire(other);
    }
    const others = this.#active();
    const isLate = others.some((other) => other.rank > rank || isCarrying(other)) || this.#active("pinching").length === 2;
    /** @type {Contact} */
    const contact = { target: /** @type {Element} */ (event.target), from, at: from, since: event.timeStamp, rank, strayed: 0, state: isLate ? "idle" : "pressing" };
    this.all.set(event.pointerId, contact);
    this.#pair(contact, (other) => other.state === "pinching" || contact.since - other.since < TOGETHER);
  }

  /** @param {PointerEvent} event */
  move(event) {
    const contact = this.all.get(event.pointerId);
    if (!contact) return;
    const [was, at] = [contact.at, { x: event.clientX, y: event.clientY }];
    contact.at = at;
    contact.strayed = Math.max(contact.strayed, distance(contact.from, at));
    // A palm spreads after it has landed.
    contact.rank = Math.min(contact.rank, rankOf(event));

    const partner = this.#active("pinching").find((other) => other !== contact);
    if (contact.state === "pinching" && partner) this.gestures.pinch(stepOfPinch(partner.at, was, at));
    if (contact.state === "pressing" && contact.strayed > SLOP) this.#setOff(contact, event.pointerId);
    contact.drag?.move?.(at);
  }

  /** @param {PointerEvent} event */
  lift(event) {
    const contact = this.all.get(event.pointerId);
    if (!contact) return;
    this.all.delete(event.pointerId);
    const isTap = contact.state === "pressing" && this.#active("dragging").length === 0;
    // Whatever lay still meanwhile was only resting.
    if (isTap || contact.state === "dragging") this.#active("pressing").forEach(retire);
    contact.drag?.drop?.({ x: event.clientX, y: event.clientY });
    if (isTap) this.gestures.tap(contact.target, contact.from);
  }

  /** @param {number} pointer */
  forget(pointer) {
    const contact = this.all.get(pointer);
    if (contact) retire(contact);
    this.all.delete(pointer);
  }

  cancel() {
    this.all.forEach(retire);
  }

  /**
   * @param {Contact["state"]} [state] by default any but idle
   */
  #active(state) {
    return [...this.all.values()].filter((contact) => (state ? contact.state === state : contact.state !== "idle"));
  }

  /**
   * A contact that starts to move drags, unless another is moving already.
   * @param {Contact} contact
   * @param {number} pointer
   */
  #setOff(contact, pointer) {
    if (this.#pair(contact, (other) => other.state === "dragging")) return;
    if (this.#active().some((other) => other.state !== "pressing" || other.rank > contact.rank)) return retire(contact);
    contact.state = "dragging";
    contact.drag = this.gestures.drag(contact.target, contact.from, pointer);
  }

  /**
   * Starts a pinch, if another finger suits.
   * @param {Contact} contact
   * @param {(other: Contact) => boolean} suits
   */
  #pair(contact, suits) {
    /** @param {Contact} one */
    const isFree = (one) => one.rank === FINGER && one.state !== "idle" && !isCarrying(one);
    const partner = this.#active().find((other) => other !== contact && isFree(other) && suits(other));
    if (!partner || !isFree(contact)) return false;
    this.cancel();
    contact.state = partner.state = "pinching";
    return true;
  }
}

/**
 * @param {Point} still one finger
 * @param {Point} was the other, before it moved
 * @param {Point} at
 * @returns {Pinch}
 */
function stepOfPinch(still, was, at) {
  /** @param {Point} other */
  const middle = (other) => ({ x: (still.x + other.x) / 2, y: (still.y + other.y) / 2 });
  return { factor: Math.max(distance(still, at), 1) / Math.max(distance(still, was), 1), from: middle(was), to: middle(at) };
}
