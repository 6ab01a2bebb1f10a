import { byId } from "../dom.js";
import { mayPlay, on } from "../table/board.js";
import { cellAt, endPeek, predict, tappedCell, walkFocus } from "../table/grid.js";
import { onKey } from "../table/keys.js";
import { onGestures } from "../table/pointer.js";
import { send } from "../table/queue.js";
import { zoomTiles } from "../table/zoom.js";
import { isHome, rules } from "./swap/rules.js";

const layout = predict(rules);
const focusCell = walkFocus(layout);
const camera = zoomTiles();

/** The tile that was tapped first. It stays chosen if someone else moves it. */
let selected = /** @type {HTMLElement | undefined} */ (undefined);
let redrawDrag = () => {};

/** @param {HTMLElement | undefined} tile */
function select(tile) {
  selected?.removeAttribute("aria-pressed");
  selected = tile;
  selected?.setAttribute("aria-pressed", "true");
}

/**
 * @param {HTMLElement} tile
 * @param {number} cell where it goes
 */
function swap(tile, cell) {
  const from = layout().indexOf(tile);
  if (cell >= 0 && cell !== from) send(`${from}-${cell}`);
}

/**
 * @param {HTMLElement} tile
 * @param {import("../table/pointer.js").Point} from
 * @returns {import("../table/pointer.js").Drag}
 */
function dragTile(tile, from) {
  let to = from;
  let target = /** @type {HTMLElement | undefined} */ (undefined);
  /** @param {boolean} held */
  const draw = (held) => {
    const zoom = camera?.zoom ?? 1;
    tile.toggleAttribute("data-ui-dragged", held);
    tile.style.setProperty("--dx", held ? `${(to.x - from.x) / zoom}px` : null);
    tile.style.setProperty("--dy", held ? `${(to.y - from.y) / zoom}px` : null);
    target?.removeAttribute("data-ui-target");
    target = held ? layout()[cellAt(to)] : undefined;
    if (target !== tile) target?.setAttribute("data-ui-target", "");
  };
  const release = () => {
    redrawDrag = () => {};
    tile.setAttribute("data-ui-raised", "");
    draw(false);
  };
  redrawDrag = () => draw(true);
  return {
    move(point) {
      to = point;
      draw(true);
    },
    drop(point) {
      const cell = cellAt(point);
      release();
      swap(tile, cell);
    },
    cancel: release,
  };
}

onGestures(byId("moves"), {
  tap(target, at) {
    if (!mayPlay() || endPeek()) return;
    const cell = tappedCell(layout(), target, at);
    const first = selected;
    select(first ? undefined : layout()[cell]);
    if (first) swap(first, cell);
    focusCell(cell);
  },
  drag(_, from) {
    const tile = layout()[cellAt(from)];
    if (!tile || !mayPlay()) return camera?.drag(from) ?? null;
    if (endPeek()) return null;
    select(undefined);
    return dragTile(tile, from);
  },
});

onKey("escape", () => select(undefined));
on("redraw", () => (mayPlay() ? redrawDrag() : select(undefined)));
on("redraw", () => layout().forEach((tile, cell) => tile?.classList.toggle("home", isHome(cell, Number(tile.dataset.tile)))));
