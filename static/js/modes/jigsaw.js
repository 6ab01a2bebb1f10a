import { byId, hit } from "../dom.js";
import { mayPlay, table } from "../table/board.js";
import { onDirection, onKey, STEPS } from "../table/keys.js";
import { onGestures } from "../table/pointer.js";
import { dragPieces } from "./jigsaw/drag.js";
import { followFocus, walk } from "./jigsaw/focus.js";
import { hasFew, isGentle, mayTurn } from "./jigsaw/geometry.js";
import { group, isLocked, isOn, onLayout } from "./jigsaw/layout.js";
import { hasPicked, moveAim, press, putDown, tap } from "./jigsaw/pick.js";
import { camera } from "./jigsaw/view.js";

/** How many pixels an arrow key pans for someone who cannot pick pieces up. */
const PAN = 80;

let shelf = /** @type {typeof import("./jigsaw/shelf.js") | null} */ (null);
let sorting = /** @type {typeof import("./jigsaw/sorting.js") | null} */ (null);

// These load when they may be needed, which keeps a small puzzle light.
const loadShelf = async () => (shelf ??= await import("./jigsaw/shelf.js").catch(() => null));
const loadSorting = async () => (sorting ??= await import("./jigsaw/sorting.js").catch(() => null));

function loadWhatShows() {
  const isSorting = mayTurn || !hasFew || isOn("trays") || isOn("select") || byId("board").querySelector(":scope > [data-tray]");
  if (isSorting) loadSorting();
  if (isSorting || table.matches("[data-ui-drawer], [data-ui-zoomed]")) loadShelf();
}

onLayout(() => sorting ?? loadWhatShows());
loadWhatShows();
document.addEventListener("change", loadWhatShows);
if (isGentle) camera.onMove(() => shelf ?? loadWhatShows());
else for (const type of ["pointermove", "pointerdown", "keydown"]) document.addEventListener(type, loadSorting, { once: true });

/**
 * @param {Element} target
 * @returns {number} NaN for the bare table
 */
const pieceOf = (target) => Number(target.closest("[data-tile]")?.getAttribute("data-tile") ?? NaN);

onGestures(byId("moves"), {
  tap(target, at) {
    if (!mayPlay() || sorting?.tap(pieceOf(target))) return;
    if (at) tap(pieceOf(target), at);
    else press(pieceOf(target));
  },
  drag(target, from) {
    const piece = pieceOf(target);
    if (!mayPlay()) return camera.drag(from);
    const sorted = sorting?.drag(piece, from);
    if (sorted || !group(piece) || isLocked(piece)) return sorted ?? camera.drag(from);
    putDown();
    return dragPieces([piece], from);
  },
});

onDirection((direction, event) => {
  if (hit(event, "#drawer")) shelf?.browse(direction);
  else if (hasPicked()) moveAim(direction);
  else if (mayPlay()) walk(direction);
  else camera.look(camera.zoom, { x: camera.pan.x - PAN * STEPS[direction][0], y: camera.pan.y - PAN * STEPS[direction][1] });
});

onKey("escape", () => {
  if (!hasPicked()) return;
  putDown();
  if (document.activeElement?.hasAttribute("data-ui-quiet") === false) followFocus();
});

for (const [key, id] of [["e", "show-edges"], ["f", "show-remaining"], ["g", "show-ghost"], ["t", "do-tidy"], ["x", "show-select"]]) {
  onKey(key, () => document.getElementById(id)?.click());
}

for (const key of ["b", "c", "ctrl+a", ..."123456789"]) onKey(key, () => loadSorting().then(() => mayPlay() && sorting?.press(key)));
