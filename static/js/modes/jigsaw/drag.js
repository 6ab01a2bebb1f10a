// Dragging a piece with its group, or several.
import { clamp, shake } from "../../dom.js";
import { table } from "../../table/board.js";
import { send } from "../../table/queue.js";
import { cellAt, MIDDLE, minus, onTable, plus } from "./geometry.js";
import { hold } from "./holds.js";
import { carry, elementOf, group, hiding, isLocked, isShelved, letGo, placeOf } from "./layout.js";
import { camera, closeIn } from "./view.js";

/** @typedef {import("./geometry.js").Point} Point */

/** A piece that is held this near the viewport's edge pans the table, at up to so many pixels a millisecond. */
const [EDGE, FASTEST] = [32, 0.7];
/** In milliseconds: how long it is held at the edge before that, and how long still over a small frame before the view closes in. */
const [AT_EDGE, STILL] = [200, 600];

/** The drag under way. */
export let dragging = /** @type {{turn: (quarters: number) => void, stow: (tray: string) => void} | null} */ (null);

/** @param {Point} point */
export const pointText = ({ x, y }) => `${Math.round(x)},${Math.round(y)}`;

/** @type {(pieces: number[], quarters: number) => string} */
export const named = (pieces, quarters) => pieces.join() + (quarters ? `^${quarters}` : "");

/** Refuses pieces that are in another player's hand. @param {number[]} pieces */
export function areTaken(pieces) {
  const taken = pieces.map(elementOf).find((element) => element.hasAttribute("data-ui-held"));
  if (taken) shake(taken);
  return Boolean(taken);
}

/**
 * @param {number[]} pieces
 * @param {string} tray its number, or "loose" for the drawer
 */
export function stow(pieces, tray) {
  const moving = pieces.filter((piece) => !isLocked(piece) && (tray === "loose" ? !group(piece).waiting : group(piece).tray !== Number(tray)));
  if (moving.length > 0) send(`${moving}>${tray}`);
}

/**
 * @param {number} at
 * @param {number} least
 * @param {number} most
 * @returns {number} from -1 at the far edge to 1 at the near one
 */
function push(at, least, most) {
  return clamp((least + EDGE - at) / EDGE, 0, 1) - clamp((at - most + EDGE) / EDGE, 0, 1);
}

/**
 * @param {number[]} pieces one of each group, beginning with that under the pointer
 * @param {Point} from
 * @returns {import("../../table/pointer.js").Drag}
 */
export function dragPieces(pieces, from) {
  const [piece] = pieces;
  if (areTaken(pieces)) return {};
  // What comes off the shelf has no place of its own, so several come down as a block.
  const isHandful = pieces.length > 1 && pieces.map(group).some(isShelved);
  const shown = isHandful ? [piece] : pieces;
  // A piece that is caught while it glides is not yet where it is bound, and comes to the finger.
  const { x, y } = isShelved(group(piece)) ? MIDDLE : minus(onTable(from), placeOf(piece));
  const grip = { x: clamp(x, -25, 125), y: clamp(y, -25, 125) };
  const view = camera.viewport.getBoundingClientRect();
  let [pointer, corner, quarters, isOver] = [from, placeOf(piece), 0, false];
  let target = /** @type {Element | null} */ (null);
  let last = performance.now();
  let [still, insideAt] = [{ at: from, since: last }, Infinity];

  function follow() {
    if (isOver) return;
    const within = { x: clamp(pointer.x, view.left, view.right), y: clamp(pointer.y, view.top, view.bottom) };
    target?.removeAttribute("data-ui-over");
    target = within.x === pointer.x && within.y === pointer.y ? null : document.elementFromPoint(pointer.x, pointer.y)?.closest("[data-takes]") ?? null;
    target?.setAttribute("data-ui-over", "");
    corner = minus(onTable(within), grip);
    carry({ pieces: shown, corner, quarters });
  }

  let frame = requestAnimationFrame(function look(now) {
    const step = clamp(now - last, 0, 50) * FASTEST;
    const by = { x: push(pointer.x, view.left, view.right) * step, y: push(pointer.y, view.top, view.bottom) * step };
    if (Math.hypot(pointer.x - still.at.x, pointer.y - still.at.y) > 6) still = { at: pointer, since: now };
    if (!push(pointer.x, view.left, view.right) && !push(pointer.y, view.top, view.bottom)) {
      insideAt = now;
      if (now - still.since > STILL && table.hasAttribute("data-ui-drawer") && cellAt(plus(corner, MIDDLE)) >= 0) closeIn(pointer, Math.exp(step / 250));
    } else if (now - insideAt > AT_EDGE && !target) {
      camera.look(camera.zoom, plus(camera.pan, by));
    }
    last = now;
    frame = requestAnimationFrame(look);
  });
  const stopFollowing = camera.onMove(follow);

  /** @param {() => void} [drop] */
  function end(drop) {
    if (isOver) return;
    [isOver, dragging] = [true, null];
    cancelAnimationFrame(frame);
    stopFollowing();
    target?.removeAttribute("data-ui-over");
    hold([]);
    letGo(drop);
  }

  hold(pieces);
  dragging = {
    turn(by) {
      if (pieces.length === 1) quarters = (quarters + by) % 4;
      follow();
    },
    stow: (tray) => end(() => stow(pieces, tray)),
  };
  return {
    move(to) {
      pointer = to;
      follow();
    },
    drop(at) {
      pointer = at;
      follow();
      const tray = target?.getAttribute("data-takes");
      if (tray) return dragging?.stow(tray);
      end(() => isLocked(piece) || send(`${named(pieces.filter((each) => !isLocked(each)), quarters)}${isHandful ? "#" : "@"}${pointText(corner)}${hiding()}`));
    },
    cancel: () => end(),
  };
}
