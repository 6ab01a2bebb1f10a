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

/** The second half of a double click would land on the tile that the first brought home, and be a miss. */
const DOUBLE_CLICK = 400;
let found = { cell: -1, at: 0 };

onGestures(byId("moves"), {
  tap(target, at) {
    const cell = tappedCell(layout(), target, at);
    if (cell < 0 || !mayPlay() || endPeek()) return;
    if (cell === found.cell && performance.now() - found.at < DOUBLE_CLICK) return;
    if (Number(layout()[cell]?.dataset.tile) !== cell) found = { cell, at: performance.now() };
    send(String(cell));
    focusCell(cell);
  },
  drag: (_, from) => camera?.drag(from) ?? null,
});
