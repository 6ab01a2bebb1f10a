import { byId } from "../dom.js";
import { mayPlay } from "../table/board.js";
import { endPeek, predict, tappedCell, walkFocus } from "../table/grid.js";
import { onGestures } from "../table/pointer.js";
import { send } from "../table/queue.js";
import { zoomTiles } from "../table/zoom.js";
import { rules } from "./spot/rules.js";

const layout = predict(rules);
const focusCell = walkFocus(layout);
const camera = zoomTiles(byId("original"));

/** The second half of a double click would be a miss: on the tile that the first brought home, or on the one that it missed. */
const DOUBLE_CLICK = 400;
let last = { cell: -1, at: 0 };

onGestures(byId("moves"), {
  tap(target, at) {
    const cell = tappedCell(layout(), target, at);
    if (cell < 0 || !mayPlay() || endPeek()) return;
    if (cell === last.cell && performance.now() - last.at < DOUBLE_CLICK) return;
    last = { cell, at: performance.now() };
    send(String(cell));
    focusCell(cell);
  },
  drag: (_, from) => camera?.drag(from) ?? null,
});
