import { byId } from "../dom.js";
import { board, isSolved, mayPlay, on } from "../table/board.js";
import { Camera } from "../table/camera.js";
import { cols, endPeek, predict, tappedCell, walkFocus } from "../table/grid.js";
import { onGestures } from "../table/pointer.js";
import { send } from "../table/queue.js";

const layout = predict((tiles, move) => {
  const cell = Number(move);
  const from = tiles.findIndex((tile) => Number(tile?.dataset.tile) === cell);
  if (from >= 0) [tiles[cell], tiles[from]] = [tiles[from], tiles[cell]];
});
const focusCell = walkFocus(layout);

const LARGEST_TILE = 140;
const canvas = byId("canvas");
const camera = new Camera(byId("moves"), [canvas, byId("original")], () => Math.max((LARGEST_TILE * cols) / canvas.offsetWidth, 2));

onGestures(byId("moves"), {
  tap(target, at) {
    const cell = tappedCell(layout(), target, at);
    if (cell < 0 || !mayPlay() || endPeek()) return;
    send(String(cell));
    focusCell(cell);
  },
  drag: (_, from) => camera.drag(from),
});

board().addEventListener("keyup", () => document.activeElement && camera.reveal(document.activeElement.getBoundingClientRect()));
on("remark", () => {
  const mark = board().querySelector(".mark");
  if (mark) camera.reveal(mark.getBoundingClientRect());
});
on("redraw", () => isSolved() && camera.fit());
