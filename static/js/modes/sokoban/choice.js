// Choosing a box, and showing where it can go.
import { byId } from "../../dom.js";
import { board, on, table, version } from "../../table/board.js";
import { request } from "../../request.js";
import { columnOf, rowOf } from "../../table/grid.js";
import { settled } from "../../table/queue.js";
import { seen, SIDE } from "./predict.js";

/** @type {{box: number, cells: Set<number> | null, version: number} | null} cells is null until the server has said. */
let choice = null;

const layer = /** @type {SVGElement} */ (byId("ground").cloneNode());
layer.id = "choice";
layer.removeAttribute("data-terrain");
layer.innerHTML = `<path class="spots-halo"/><path class="spots"/><path class="halo"/><path class="ring"/><path class="aim"/>`;
board().after(layer);
const [spotsHalo, spots, halo, ring, aim] = layer.children;

/** @param {number} cell */
const spotAt = (cell) => `M${(columnOf(cell) + 0.5) * SIDE} ${(rowOf(cell) + 0.5) * SIDE}h.01`;
/** @param {number} cell */
const ringAt = (cell) => `M${columnOf(cell) * SIDE + 2} ${rowOf(cell) * SIDE}h6q2 0 2 2v6q0 2-2 2h-6q-2 0-2-2v-6q0-2 2-2z`;

function draw() {
  for (const path of [spotsHalo, spots]) path.setAttribute("d", [...(choice?.cells ?? [])].map(spotAt).join(""));
  for (const path of [halo, ring]) path.setAttribute("d", choice ? ringAt(choice.box) : "");
}

/** The chosen box's cell, or -1. */
export const chosen = () => choice?.box ?? -1;

/**
 * Whether the chosen box can go to a cell. Until that is known, any cell is worth a try.
 * @param {number} cell
 */
export const mayGoTo = (cell) => choice !== null && cell >= 0 && cell !== choice.box && (choice.cells?.has(cell) ?? true);

/**
 * Shows where a dragged box would land.
 * @param {number} cell
 */
export function aimAt(cell) {
  aim.setAttribute("d", mayGoTo(cell) ? ringAt(cell) : "");
}

export function letGo() {
  if (!choice) return;
  choice = null;
  aimAt(-1);
  draw();
}

/** @param {number} box */
export async function choose(box) {
  const mine = (choice = { box, cells: /** @type {Set<number> | null} */ (null), version: -1 });
  draw();
  await settled();
  if (choice !== mine) return;
  mine.version = version();
  const reply = await request(`${table.dataset.url}/about/destinations?select=${box}`);
  if (choice !== mine || reply.status !== 200) return;
  mine.cells = new Set(reply.text.match(/\d+/g)?.map(Number));
  draw();
}

on("pending", letGo);
on("redraw", () => {
  if (!choice || choice.version < 0 || choice.version === version()) return;
  // Someone else has moved, or a hint came.
  if (seen().crates.has(choice.box)) choose(choice.box);
  else letGo();
});
