import { byId, prefersStillness, shake } from "../dom.js";
import { board, mayPlay, on } from "../table/board.js";
import { bringIntoView, camera } from "../table/follow.js";
import { seen as foreseen } from "../table/foresight.js";
import { cellAt } from "../table/grid.js";
import { onDirection, onKey, STEPS } from "../table/keys.js";
import { onGestures, swipe } from "../table/pointer.js";
import { send } from "../table/queue.js";
import { aimAt, choose, chosen, letGo, mayGoTo } from "./sokoban/choice.js";
import { onPad } from "./sokoban/pad.js";
import { seen } from "./sokoban/predict.js";
import { canStep, isFloor, walk } from "./sokoban/rules.js";
import "./sokoban/stage.js";
import "./sokoban/cull.js";
import "./sokoban/words.js";

/** @typedef {import("../table/keys.js").Direction} Direction */
/** @typedef {import("../table/pointer.js").Point} Point */

const pad = document.getElementById("pad");

/** @param {Direction} way */
function go(way) {
  if (!mayPlay()) return;
  // The queue says why it takes no move on a board that is not sure.
  if (!foreseen().sure || canStep(seen(), way)) {
    send(way[0]);
    return;
  }
  byId("said").textContent = pad?.dataset.blocked ?? "";
  const [x, y] = STEPS[way];
  if (!prefersStillness()) byId("hop").animate({ transform: ["none", `translate(${x}px, ${y}px)`, "none"] }, { duration: 140 });
}

/** @param {number} cell */
const hasBox = (cell) => isFloor(cell) && seen().crates.has(cell);

/** @param {number} cell */
function tap(cell) {
  const [position, { sure }] = [seen(), foreseen()];
  if (!mayPlay() || !isFloor(cell) || cell === chosen()) letGo();
  else if (hasBox(cell)) choose(cell);
  else if (mayGoTo(cell)) send(`${chosen()}-${cell}`);
  else if (cell === position.keeper) letGo();
  else if (!sure || walk(position.keeper, cell, hasBox)) send(String(cell));
  else shake(byId("canvas"));
}

/**
 * @param {number} box
 * @returns {import("../table/pointer.js").Drag}
 */
function dragBox(box) {
  if (chosen() !== box) choose(box);
  return {
    move: (to) => aimAt(cellAt(to)),
    drop(at) {
      const cell = cellAt(at);
      aimAt(-1);
      if (mayGoTo(cell)) send(`${box}-${cell}`);
      else if (cell !== box) shake(byId("canvas"));
    },
    cancel: letGo,
  };
}

let byMouse = false;
addEventListener("pointerdown", (event) => (byMouse = event.pointerType === "mouse"), true);

/**
 * One finger swipes, and two move the view. A mouse has keys beside it, so it moves the view.
 * @param {Point} from
 */
function dragFrom(from) {
  if (mayPlay() && hasBox(cellAt(from))) return dragBox(cellAt(from));
  return !mayPlay() || (byMouse && camera.zoom > 1) ? camera.drag(from) : swipe(from, go);
}

onDirection(go);
onKey("escape", letGo);
if (pad) onPad(pad, go);
onGestures(byId("moves"), { tap: (_, at) => at && tap(cellAt(at)), drag: (_, from) => dragFrom(from) });

// A hint stays while the keeper walks, and the view then goes with the keeper.
let movesAtRemark = board().dataset.moves;
on("remark", () => {
  const hinted = byId("marks").querySelector("[data-box-cell]");
  if (hinted && movesAtRemark === board().dataset.moves) bringIntoView(Number(hinted.getAttribute("data-box-cell")));
  movesAtRemark = board().dataset.moves;
});

board().tabIndex = 0;
