// Dragging a piece, with its group.
import { clamp } from "../../dom.js";
import { send } from "../../table/queue.js";
import { boxAround, confine, cornerOf, minus, onTable, plus } from "./geometry.js";
import { hold } from "./holds.js";
import { carry, group, isLocked, letGo, roomOf } from "./layout.js";
import { camera } from "./view.js";

/** @typedef {import("./geometry.js").Point} Point */

/** A piece that is held this near the viewport's edge pans the table, at up to so many pixels a millisecond. */
const [EDGE, FASTEST] = [32, 0.7];

/**
 * @param {number} piece
 * @param {Point} corner where its cell's corner goes
 */
export function dropAt(piece, { x, y }) {
  send(`${piece}@${Math.round(x)},${Math.round(y)}`);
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
 * @param {number} piece
 * @param {Point} from
 * @returns {import("../../table/pointer.js").Drag}
 */
export function dragPiece(piece, from) {
  // A piece that is caught while it glides is not yet where it is bound, and comes to the finger.
  const { x, y } = minus(onTable(from), group(piece).shown);
  const { left, top, right, bottom } = boxAround([cornerOf(piece)]);
  const grip = { x: clamp(x, left, right), y: clamp(y, top, bottom) };
  const view = camera.viewport.getBoundingClientRect();
  let [pointer, offset] = [from, group(piece).shown];
  let [held, room] = [group(piece), roomOf(piece)];

  function follow() {
    // Someone else may add to the group, or place it, while it is in the hand.
    if (isLocked(piece)) return;
    if (held !== group(piece)) [held, room] = [group(piece), roomOf(piece)];
    offset = confine(room, minus(onTable(pointer), grip));
    carry(piece, offset);
  }

  let last = performance.now();
  let frame = requestAnimationFrame(function panAtEdge(now) {
    const step = clamp(now - last, 0, 50) * FASTEST;
    const by = { x: push(pointer.x, view.left, view.right) * step, y: push(pointer.y, view.top, view.bottom) * step };
    if (by.x || by.y) camera.look(camera.zoom, plus(camera.pan, by));
    last = now;
    frame = requestAnimationFrame(panAtEdge);
  });
  const stopFollowing = camera.onMove(follow);

  /** @param {() => void} [drop] */
  function end(drop) {
    cancelAnimationFrame(frame);
    stopFollowing();
    hold(-1);
    letGo(drop);
  }

  hold(piece);
  return {
    move(to) {
      pointer = to;
      follow();
    },
    drop(at) {
      pointer = at;
      follow();
      end(() => isLocked(piece) || dropAt(piece, plus(cornerOf(piece), offset)));
    },
    cancel: () => end(),
  };
}
