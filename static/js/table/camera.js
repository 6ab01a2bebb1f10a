// Zooms and pans a canvas inside its viewport, by wheel, trackpad, pinch, drag, buttons and keys.
import { clamp, hit } from "../dom.js";
import { onKey } from "./keys.js";
import { onWheel } from "./wheel.js";

/** @typedef {import("./pointer.js").Point} Point */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/**
 * @typedef {object} Cloth A table that goes on beyond the canvas.
 * @property {() => Box | null} around its edges, in shares of the canvas
 * @property {() => void} refit makes the canvas hold all that there is to see
 */

/** @type {(box: Box) => Point} */
export const middleOf = ({ left, right, top, bottom }) => ({ x: (left + right) / 2, y: (top + bottom) / 2 });

/** How many times larger a box could be, and still fit a view. @type {(box: Box, view: Box) => number} */
const scaleToFit = (box, view) => Math.min((view.right - view.left) / (box.right - box.left), (view.bottom - view.top) / (box.bottom - box.top));

export class Camera {
  /** 1 fits the whole canvas. */
  zoom = 1;
  /** How far the canvas's centre is from the viewport's, in pixels. */
  pan = { x: 0, y: 0 };
  /** The pan at which a zoom left the canvas. It may be past the edges, and panning can go as far. */
  #held = { x: 0, y: 0 };
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /**
   * @param {HTMLElement} viewport
   * @param {HTMLElement[]} canvases the viewport's own, and any that should follow it
   * @param {() => number} closest the greatest zoom
   * @param {Cloth} [cloth]
   */
  constructor(viewport, canvases, closest, cloth) {
    this.cloth = cloth;
    this.viewport = viewport;
    this.canvases = canvases;
    this.closest = closest;
    this.#followGestures();
    this.#followControls();
    new ResizeObserver(() => this.look(this.zoom, this.pan)).observe(viewport);
  }

  /**
   * Looks as close to this as the canvas's edges allow.
   * @param {number} zoom
   * @param {Point} pan
   */
  look(zoom, pan) {
    const allowed = this.#allowed(zoom);
    if (allowed !== this.zoom) this.#held = { x: 0, y: 0 };
    this.#show(allowed, pan);
  }

  /** @param {number} zoom */
  #allowed(zoom) {
    const [edges, [canvas], { clientWidth, clientHeight }] = [this.cloth?.around(), this.canvases, this.viewport];
    const farthest = edges ? Math.min(clientWidth / canvas.offsetWidth / (edges.right - edges.left), clientHeight / canvas.offsetHeight / (edges.bottom - edges.top), 1) : 1;
    return clamp(zoom, farthest || 1, Math.max(this.closest(), 1));
  }

  /**
   * @param {number} zoom
   * @param {Point} pan
   */
  #show(zoom, pan) {
    const MARGIN = 24;
    const [edges, [canvas]] = [this.cloth?.around(), this.canvases];
    /** @type {(axis: "x" | "y", size: number, room: number) => number} */
    const within = (axis, size, room) => {
      // The middle of the view never leaves the cloth.
      if (edges) {
        const [near, far] = axis === "x" ? [edges.left, edges.right] : [edges.top, edges.bottom];
        const limits = [(0.5 - far) * size + room / 8, (0.5 - near) * size - room / 8, 0];
        return clamp(pan[axis], Math.min(...limits), Math.max(...limits));
      }
      const toEdge = zoom === 1 ? 0 : Math.max((size - room) / 2 + MARGIN, 0);
      // A quarter of the view, or else half of the canvas, always shows it.
      const toLastSight = (size + room) / 2 - Math.min(room / 4, size / 2);
      const slack = Math.max(toEdge, Math.min(Math.abs(this.#held[axis]), toLastSight));
      return clamp(pan[axis], -slack, slack);
    };
    this.zoom = zoom;
    this.pan = {
      x: within("x", canvas.offsetWidth * zoom, this.viewport.clientWidth),
      y: within("y", canvas.offsetHeight * zoom, this.viewport.clientHeight),
    };
    const fitted = zoom === 1 && !this.pan.x && !this.pan.y;
    const transform = fitted ? "" : `translate(${this.pan.x}px, ${this.pan.y}px) scale(${zoom})`;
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
   * The viewport, or else its strips on each side of the picture that floats over it.
   * @returns {Box[]}
   */
  openings() {
    const { left, right, top, bottom } = this.viewport.getBoundingClientRect();
    const [view, pane] = [{ left, right, top, bottom }, document.querySelector("[data-floats]")?.getBoundingClientRect()];
    if (!pane?.width) return [view];
    return [{ ...view, right: pane.left }, { ...view, left: pane.right }, { ...view, bottom: pane.top }, { ...view, top: pane.bottom }];
  }

  /**
   * Brings a rectangle of the window to the middle of the roomiest opening, as large as will fit.
   * @param {Box} box
   * @param {number} most the greatest zoom to use
   */
  frame(box, most) {
    const FILL = 0.8;
    const [view] = this.openings().sort((a, b) => scaleToFit(box, b) - scaleToFit(box, a));
    this.zoomBy(Math.min(FILL * scaleToFit(box, view), most / this.zoom), middleOf(box), middleOf(view));
    this.#settle();
  }

  fit() {
    this.cloth?.refit();
    [this.zoom, this.pan] = [1, { x: 0, y: 0 }];
    this.#settle();
  }

  /** Brings the canvas back within its edges. */
  #settle() {
    this.#held = { x: 0, y: 0 };
    this.#show(this.zoom, this.pan);
  }

  /**
   * Zooms about a point of the window, which then goes to another, even if that bares the table beyond the canvas's edge.
   * @param {number} factor
   * @param {Point} [from]
   * @param {Point} [to]
   */
  zoomBy(factor, from = this.middle(), to = from) {
    const zoom = this.#allowed(this.zoom * factor);
    const centre = this.middle();
    /** @param {"x" | "y"} axis */
    const moved = (axis) => to[axis] - centre[axis] - ((from[axis] - centre[axis] - this.pan[axis]) * zoom) / this.zoom;
    const pan = { x: moved("x"), y: moved("y") };
    if (zoom !== this.zoom) this.#held = pan;
    // Zooming out further than the whole canvas draws it back to the middle.
    if (this.zoom === 1 && factor < 1) {
      const pull = 2 * (1 - factor) * this.viewport.clientWidth;
      /** @param {number} off */
      const pulled = (off) => off - clamp(off, -pull, pull);
      this.#held = { x: pulled(this.pan.x), y: pulled(this.pan.y) };
    }
    this.#show(zoom, pan);
  }

  /**
   * Pans no further than it must to bring a rectangle of the window into view.
   * @param {Box} box
   * @param {number} [margin]
   */
  reveal(box, margin = 16) {
    const roomy = this.openings().filter((view) => scaleToFit(box, view) >= 1);
    const [[dx, dy]] = (roomy.length > 0 ? roomy : [this.viewport.getBoundingClientRect()]).map((view) => [
      Math.max(view.left + margin - box.left, 0) + Math.min(view.right - margin - box.right, 0),
      Math.max(view.top + margin - box.top, 0) + Math.min(view.bottom - margin - box.bottom, 0),
    ]).sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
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

  /** The middle of the viewport, in the window. */
  middle() {
    return middleOf(this.viewport.getBoundingClientRect());
  }

  #followGestures() {
    onWheel(this.viewport, {
      zoom: (factor, at) => this.zoomBy(factor, at),
      pan: ({ x, y }) => this.look(this.zoom, { x: this.pan.x + x, y: this.pan.y + y }),
    });
    this.viewport.addEventListener("pinch", (event) => {
      const { factor, from, to } = /** @type {CustomEvent<import("./contacts.js").Pinch>} */ (event).detail;
      this.zoomBy(factor, from, to);
    });
  }

  #followControls() {
    const STEP = 1.5;
    const out = () => (this.zoom > STEP || (this.zoom <= 1 && this.cloth?.around()) ? this.zoomBy(1 / STEP) : this.fit());
    /** @type {Record<string, () => void>} */
    const actions = { in: () => this.zoomBy(STEP), out, fit: () => this.fit() };
    document.addEventListener("click", (event) => actions[hit(event, "[data-zoom]")?.dataset.zoom ?? ""]?.());
    for (const key of ["+", "="]) onKey(key, actions.in, { repeats: true });
    onKey("-", actions.out, { repeats: true });
    onKey("0", actions.fit);
  }
}
