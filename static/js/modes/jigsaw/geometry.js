// The table's measures, which are in hundredths of a cell from the frame's top left corner.
import { byId, clamp } from "../../dom.js";

/** @typedef {import("../../table/pointer.js").Point} Point */
/** @typedef {import("../../table/camera.js").Box} Box */

export const UNIT = 100;
/** How far a tab may stick out of its cell. */
const REACH = 25;

const board = byId("board");
export const frame = byId("frame");
export const rows = Number(board.dataset.rows);
export const cols = Number(board.dataset.cols);
/** A cell's width over its height, on the screen. */
export const aspect = Number(byId("table").style.getPropertyValue("--cell-aspect"));
export const hasFew = frame.matches(".few");
export const isGentle = frame.matches(".gentle");
export const mayTurn = frame.hasAttribute("data-lying");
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

const [tableFrom, tableTo] = [readPoint(frame.dataset.from), readPoint(frame.dataset.to)];
export const cloth = { left: tableFrom.x, top: tableFrom.y, right: tableTo.x, bottom: tableTo.y };
/** The size of a cell that lies on its side. */
const lying = readPoint(frame.dataset.lying);
export const MIDDLE = { x: UNIT / 2, y: UNIT / 2 };

/** @type {(a: Point, b: Point) => number} */
export const readingOrder = (a, b) => a.y - b.y || a.x - b.x;

/**
 * Where a piece lies, seen from the origin of a group that is turned by so many quarters.
 * @param {number} piece
 * @param {number} turn
 */
export function spot(piece, turn) {
  const [column, row, sign] = [piece % cols, Math.floor(piece / cols), turn > 1 ? -1 : 1];
  return turn % 2 ? { x: -sign * row * lying.x, y: sign * column * lying.y } : { x: sign * column * UNIT, y: sign * row * UNIT };
}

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
 * @param {number} [turn]
 * @returns {Box}
 */
export function boxAround(corners, turn = 0) {
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [across, down] = turn % 2 ? [lying.x, lying.y].map((side) => Math.floor(side * 0.75) - UNIT / 2) : [REACH, REACH];
  return { left: Math.min(...xs) - across, top: Math.min(...ys) - down, right: Math.max(...xs) + UNIT + across, bottom: Math.max(...ys) + UNIT + down };
}

/** @type {(a: Box, b: Box) => Box} */
export const union = (a, b) => ({ left: Math.min(a.left, b.left), top: Math.min(a.top, b.top), right: Math.max(a.right, b.right), bottom: Math.max(a.bottom, b.bottom) });
/** @type {(a: Box, b: Box) => boolean} */
export const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
/** @type {(box: Box, by: number) => Box} */
export const grown = ({ left, top, right, bottom }, by) => ({ left: left - by, top: top - by, right: right + by, bottom: bottom + by });
export const frameBox = { left: 0, top: 0, right: cols * UNIT, bottom: rows * UNIT };

/** The shorter side of a cell as it is drawn, in pixels. */
export const cellSize = () => (frame.getBoundingClientRect().width / cols) * Math.min(1, 1 / aspect);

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
  const shown = frame.getBoundingClientRect();
  return { x: ((x - shown.left) / shown.width) * cols * UNIT, y: ((y - shown.top) / shown.height) * rows * UNIT };
}

/**
 * @param {Box} box on the table
 * @returns {Box}
 */
export function inWindow({ left, top, right, bottom }) {
  const shown = frame.getBoundingClientRect();
  const [across, down] = [shown.width / cols / UNIT, shown.height / rows / UNIT];
  return { left: shown.left + left * across, right: shown.left + right * across, top: shown.top + top * down, bottom: shown.top + bottom * down };
}
