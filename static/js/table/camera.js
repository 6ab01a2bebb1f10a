// Zooms and pans a canvas inside its viewport, by wheel, pinch, drag, buttons and keys.
import { clamp, hit } from "../dom.js";
import { onKey } from "./keys.js";
import { pointOf } from "./pointer.js";

/** @typedef {import("./pointer.js").Point} Point */

export class Camera {
  /** 1 fits the whole canvas. */
  zoom = 1;
  /** How far the canvas's centre is from the viewport's, in pixels. */
  pan = { x: 0, y: 0 };
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /**
   * @param {HTMLElement} viewport
   * @param {HTMLElement[]} canvases the viewport's own, and any that should follow it
   * @param {() => number} closest the greatest zoom
   */
  constructor(viewport, canvases, closest) {
    this.viewport = viewport;
    this.canvases = canvases;
    this.closest = closest;
    this.#followWheel();
    this.#followPinch();
    this.#followControls();
    new ResizeObserver(() => this.look(this.zoom, this.pan)).observe(viewport);
  }

  /**
   * Looks as close to this as the canvas's edges allow.
   * @param {number} zoom
   * @param {Point} pan
   */
  look(zoom, pan) {
    const MARGIN = 24;
    const [canvas] = this.canvases;
    this.zoom = clamp(zoom, 1, Math.max(this.closest(), 1));
    /** @type {(wanted: number, size: number, room: number) => number} */
    const within = (wanted, size, room) => {
      const slack = this.zoom === 1 ? 0 : Math.max((size * this.zoom - room) / 2 + MARGIN, 0);
      return clamp(wanted, -slack, slack);
    };
    this.pan = {
      x: within(pan.x, canvas.offsetWidth, this.viewport.clientWidth),
      y: within(pan.y, canvas.offsetHeight, this.viewport.clientHeight),
    };
    const transform = this.zoom === 1 ? "" : `translate(${this.pan.x}px, ${this.pan.y}px) scale(${this.zoom})`;
    for (const each of this.canvases) each.style.transform = transform;
    for (const listener of this.#listeners) listener();
  }

  /**
   * @param {() => void} listener
   * @returns {() => void} ends the listening
   */
  onMove(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /**
   * Brings a rectangle of the window to the middle, as large as will fit.
   * @param {{left: number, right: number, top: number, bottom: number}} box
   * @param {number} most the greatest zoom to use
   */
  frame({ left, right, top, bottom }, most) {
    const FILL = 0.8;
    const fits = FILL * Math.min(this.viewport.clientWidth / (right - left), this.viewport.clientHeight / (bottom - top));
    this.zoomBy(Math.min(fits, most / this.zoom), { x: (left + right) / 2, y: (top + bottom) / 2 }, this.#centre());
  }

  fit() {
    this.look(1, this.pan);
  }

  /**
   * Zooms about a point of the window, which then goes to another.
   * @param {number} factor
   * @param {Point} [from]
   * @param {Point} [to]
   */
  zoomBy(factor, from = this.#centre(), to = from) {
    const centre = this.#centre();
    const zoom = clamp(this.zoom * factor, 1, Math.max(this.closest(), 1));
    /** @param {"x" | "y"} axis */
    const moved = (axis) => to[axis] - centre[axis] - ((from[axis] - centre[axis] - this.pan[axis]) * zoom) / this.zoom;
    this.look(zoom, { x: moved("x"), y: moved("y") });
  }

  /**
   * Pans no further than it must to bring a rectangle of the window into view.
   * @param {{left: number, right: number, top: number, bottom: number}} box
   * @param {number} [margin]
   */
  reveal(box, margin = 16) {
    const view = this.viewport.getBoundingClientRect();
    const dx = Math.max(view.left + margin - box.left, 0) + Math.min(view.right - margin - box.right, 0);
    const dy = Math.max(view.top + margin - box.top, 0) + Math.min(view.bottom - margin - box.bottom, 0);
    if (dx || dy) this.look(this.zoom, { x: this.pan.x + dx, y: this.pan.y + dy });
  }

  /**
   * @param {Point} from
   * @returns {import("./pointer.js").Drag}
   */
  drag(from) {
    const { x, y } = this.pan;
    return { move: (to) => this.look(this.zoom, { x: x + to.x - from.x, y: y + to.y - from.y }) };
  }

  #centre() {
    const view = this.viewport.getBoundingClientRect();
    return { x: view.left + view.width / 2, y: view.top + view.height / 2 };
  }

  #followWheel() {
    this.viewport.addEventListener("wheel", (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      // A trackpad's pinch arrives as small turns of the wheel with Control down.
      this.zoomBy(Math.exp(-clamp(pixels * (event.ctrlKey ? 4 : 1), -200, 200) / 400), { x: event.clientX, y: event.clientY });
    }, { passive: false });
  }

  #followPinch() {
    const fingers = /** @type {Map<number, Point>} */ (new Map());
    const grip = () => {
      const [a, b] = fingers.values();
      return { middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, spread: Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1) };
    };
    this.viewport.addEventListener("pointerdown", (event) => {
      if (event.isPrimary) fingers.clear();
      fingers.set(event.pointerId, pointOf(event));
    });
    addEventListener("pointermove", (event) => {
      if (!fingers.has(event.pointerId)) return;
      const before = fingers.size === 2 ? grip() : null;
      fingers.set(event.pointerId, pointOf(event));
      if (before) this.zoomBy(grip().spread / before.spread, before.middle, grip().middle);
    });
    for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(end, (event) => fingers.delete(event.pointerId));
    }
  }

  #followControls() {
    const STEP = 1.5;
    /** @type {Record<string, () => void>} */
    const actions = { in: () => this.zoomBy(STEP), out: () => this.zoomBy(1 / STEP), fit: () => this.fit() };
    document.addEventListener("click", (event) => actions[hit(event, "[data-zoom]")?.dataset.zoom ?? ""]?.());
    for (const key of ["+", "="]) onKey(key, actions.in, { repeats: true });
    onKey("-", actions.out, { repeats: true });
    onKey("0", actions.fit);
  }
}
