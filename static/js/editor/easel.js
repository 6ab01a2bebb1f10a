// Draws a grid, with a ring of spare cells round it.
import { byId, clamp } from "../dom.js";
import { floorOf, widthOf } from "./grid.js";

/** A cell's side in the sprites' units, and its least and greatest on the screen. */
const [SIDE, SMALLEST, LARGEST] = [10, 14, 56];
/** @type {Record<string, string[]>} */
const SPRITES = { ".": ["goal"], $: ["crate"], "*": ["placed"], "@": ["keeper-down"], "+": ["goal", "keeper-down"] };

export const [easel, painting] = [byId("easel"), byId("painting")];

/**
 * @param {import("./grid.js").Grid} grid
 * @param {number[]} dead cells, counted in reading order
 * @param {import("./grid.js").Cell} cursor
 */
export function draw(grid, dead, cursor) {
  const [width, height, symbols] = [widthOf(grid), grid.length, grid.flat()];
  /** @type {(cell: number, inset?: number) => string} */
  const corner = (cell, inset = 0) => `${(cell % width) * SIDE + inset} ${Math.floor(cell / width) * SIDE + inset}`;
  /** @param {number[]} cells */
  const squares = (cells) => cells.map((cell) => `M${corner(cell)}h${SIDE}v${SIDE}h-${SIDE}z`).join("");
  const [across, down] = [(width + 2) * SIDE, (height + 2) * SIDE];
  const lines = [
    ...Array.from({ length: width + 1 }, (_, x) => `M${x * SIDE} -${SIDE}v${down}`),
    ...Array.from({ length: height + 1 }, (_, y) => `M-${SIDE} ${y * SIDE}h${across}`),
  ];
  const sprites = symbols.flatMap((symbol, cell) =>
    (SPRITES[symbol] ?? []).map((name) => `<use href="${easel.dataset.sprites}${name}" transform="translate(${corner(cell)})"/>`));

  const side = Math.floor(clamp(Math.min(easel.offsetWidth / (width + 2), easel.offsetHeight / (height + 2)), SMALLEST, LARGEST));
  painting.setAttribute("viewBox", `-${SIDE} -${SIDE} ${across} ${down}`);
  painting.setAttribute("width", String(side * (width + 2)));
  painting.setAttribute("height", String(side * (height + 2)));
  painting.innerHTML = `<rect class="within" width="${width * SIDE}" height="${height * SIDE}"/>
    <path class="floor" d="${squares([...floorOf(grid)])}"/>
    <path class="walls" d="${squares(symbols.flatMap((symbol, cell) => (symbol === "#" ? [cell] : [])))}"/>
    <path class="dead" d="${dead.map((cell) => `M${corner(cell, SIDE / 2)}h.01`).join("")}"/>
    <path class="lines" d="${lines.join("")}"/>${sprites.join("")}
    <rect class="cursor" x="${cursor.x * SIDE}" y="${cursor.y * SIDE}" width="${SIDE}" height="${SIDE}" rx="1"/>`;
}

/**
 * @param {import("./grid.js").Grid} grid the one that is drawn
 * @param {{x: number, y: number}} point in the window
 * @returns {import("./grid.js").Cell} the ring is at -1, and one past the last
 */
export function cellAt(grid, { x, y }) {
  const box = painting.getBoundingClientRect();
  const side = box.width / (widthOf(grid) + 2);
  return { x: Math.floor((x - box.left) / side) - 1, y: Math.floor((y - box.top) / side) - 1 };
}
