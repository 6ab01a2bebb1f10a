// The table's measures, which are in hundredths of a cell from the frame's top left corner.
import { byId, clamp } from "../../dom.js";
import { board } from "../../table/board.js";

/** @typedef {import("../../table/pointer.js").Point} Point */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

export const UNIT = 100;
/** How far a tab may stick out of its cell. */
const REACH = 25;

export const rows = Number(board().dataset.rows);
export const cols = Number(board().dataset.cols);
export const HOME = { x: 0, y: 0 };

/** @type {(a: Point, b: Point) => Point} */
export const plus = (a, b) => ({ x: a.x + b.x, y: a.y + b.y });
/** @type {(a: Point, b: Point) => Point} */
export const minus = (a, b) => ({ x: a.x - b.x, y: a.y - b.y });
/** The distance along the axis on which two points differ most. @type {(a: Point, b: Point) => number} */
export const gap = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

/** @param {string | undefined} text such as "350,220" */
export function readPoint(text = "") {
  const [x, y] = text.split(",").map(Number);
  return { x, y };
}

const [tableFrom, tableTo] = [readPoint(byId("frame").dataset.from), readPoint(byId("frame").dataset.to)];

/** @param {number} cell */
export const cornerOf = (cell) => ({ x: (cell % cols) * UNIT, y: Math.floor(cell / cols) * UNIT });

/**
 * @param {Point} point
 * @returns {number} -1 outside the frame
 */
export function cellAt({ x, y }) {
  const [column, row] = [Math.floor(x / UNIT), Math.floor(y / UNIT)];
  return column < 0 || column >= cols || row < 0 || row >= rows ? -1 : row * cols + column;
}

/** @param {number} piece */
export function neighboursOf(piece) {
  const { x, y } = cornerOf(piece);
  return [[-UNIT, 0], [UNIT, 0], [0, -UNIT], [0, UNIT]].map(([dx, dy]) => cellAt({ x: x + dx, y: y + dy })).filter((cell) => cell >= 0);
}

/**
 * The room that pieces take, tabs included.
 * @param {Point[]} corners of their cells
 * @returns {Box}
 */
export function boxAround(corners) {
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  return { left: Math.min(...xs) - REACH, top: Math.min(...ys) - REACH, right: Math.max(...xs) + UNIT + REACH, bottom: Math.max(...ys) + UNIT + REACH };
}

/**
 * The offset nearest to the wanted one that keeps a box on the table.
 * @param {Box} box
 * @param {Point} offset
 */
export function confine(box, { x, y }) {
  return { x: clamp(x, tableFrom.x - box.left, tableTo.x - box.right), y: clamp(y, tableFrom.y - box.top, tableTo.y - box.bottom) };
}

/** @param {Point} point of the window */
export function onTable({ x, y }) {
  const frame = board().getBoundingClientRect();
  return { x: ((x - frame.left) / frame.width) * cols * UNIT, y: ((y - frame.top) / frame.height) * rows * UNIT };
}

/**
 * @param {Box} box on the table
 * @returns {Box}
 */
export function inWindow({ left, top, right, bottom }) {
  const frame = board().getBoundingClientRect();
  const [across, down] = [frame.width / cols / UNIT, frame.height / rows / UNIT];
  return { left: frame.left + left * across, right: frame.left + right * across, top: frame.top + top * down, bottom: frame.top + bottom * down };
}
