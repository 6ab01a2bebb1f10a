import { byId } from "../dom.js";
import { mayPlay } from "../table/board.js";
import { onDirection, onKey, STEPS } from "../table/keys.js";
import { onGestures } from "../table/pointer.js";
import { dragPiece } from "./jigsaw/drag.js";
import { followFocus, walk } from "./jigsaw/focus.js";
import { group, isLocked } from "./jigsaw/layout.js";
import { hasPicked, moveAim, press, putDown, tap } from "./jigsaw/pick.js";
import { camera } from "./jigsaw/view.js";

/** How many pixels an arrow key pans for someone who cannot pick pieces up. */
const PAN = 80;

/**
 * @param {Element} target
 * @returns {number} NaN for the bare table
 */
const pieceOf = (target) => Number(target.closest("[data-tile]")?.getAttribute("data-tile") ?? NaN);

onGestures(byId("moves"), {
  tap(target, at) {
    if (!mayPlay()) return;
    if (at) tap(pieceOf(target), at);
    else press(pieceOf(target));
  },
  drag(target, from) {
    const piece = pieceOf(target);
    if (!mayPlay() || !group(piece) || isLocked(piece)) return camera.drag(from);
    putDown();
    return dragPiece(piece, from);
  },
});

onDirection((direction) => {
  if (hasPicked()) moveAim(direction);
  else if (mayPlay()) walk(direction);
  else camera.look(camera.zoom, { x: camera.pan.x - PAN * STEPS[direction][0], y: camera.pan.y - PAN * STEPS[direction][1] });
});

onKey("escape", () => {
  if (!hasPicked()) return;
  putDown();
  if (document.activeElement?.hasAttribute("data-ui-quiet") === false) followFocus();
});

for (const [key, id] of [["e", "show-edges"], ["f", "show-remaining"], ["g", "show-ghost"], ["t", "do-tidy"]]) {
  onKey(key, () => document.getElementById(id)?.click());
}
