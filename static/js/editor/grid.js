// A level as rows of XSB symbols, and what the editor's tools do to one. No function changes the grid that it is given.

/** @typedef {string[][]} Grid Every row is equally long, and floor is a space. */
/** @typedef {{x: number, y: number}} Cell */

/** @param {string} text */
export const isPlain = (text) => /^[#@+$*. _\n-]*$/.test(text);

/** @param {Grid} grid */
export const widthOf = (grid) => grid[0].length;

/** @type {(width: number, height: number, symbolAt: (x: number, y: number) => string | undefined) => Grid} */
const build = (width, height, symbolAt) => Array.from({ length: height }, (_, y) => Array.from({ length: width }, (__, x) => symbolAt(x, y) ?? " "));

/**
 * @param {string} text a plain one
 * @param {number} largest the most rows, and columns
 */
export function parse(text, largest) {
  const rows = text.replace(/\n$/, "").replace(/[-_]/g, " ").split("\n", largest);
  return build(Math.min(Math.max(1, ...rows.map((row) => row.length)), largest), rows.length, (x, y) => rows[y][x]);
}

/**
 * The cells, counted in reading order, that a keeper could walk to but for the boxes.
 * @param {Grid} grid
 */
export function floorOf(grid) {
  const [width, symbols] = [widthOf(grid), grid.flat()];
  const floor = new Set(symbols.flatMap((symbol, cell) => ("@+".includes(symbol) ? [cell] : [])));
  for (const cell of floor) {
    const x = cell % width;
    for (const next of [x > 0 ? cell - 1 : -1, x < width - 1 ? cell + 1 : -1, cell - width, cell + width]) {
      if (next in symbols && symbols[next] !== "#") floor.add(next);
    }
  }
  return floor;
}

/**
 * Floor is written out where spaces would be lost: in an empty row, or at an edge that no wall closes.
 * @param {Grid} grid
 */
export function format(grid) {
  const width = widthOf(grid);
  const isOpen = [...floorOf(grid)].some((cell) => cell < width || cell >= width * (grid.length - 1) || (cell + 1) % width <= 1);
  const text = grid.map((row) => row.join("")).join("\n");
  return isOpen || /^ *$/m.test(text) ? text.replace(/ /g, "-") : text;
}

/** @type {(grid: Grid, width: number, height: number) => Grid} */
export const resize = (grid, width, height) => build(width, height, (x, y) => grid[y]?.[x]);

/** @type {Record<string, (grid: Grid) => Grid>} */
export const RESHAPINGS = {
  turn: (grid) => build(grid.length, widthOf(grid), (x, y) => grid[grid.length - 1 - x][y]),
  mirror: (grid) => grid.map((row) => row.slice().reverse()),
  flip: (grid) => grid.slice().reverse(),
  clear: (grid) => build(widthOf(grid), grid.length, (x, y) => (x % (widthOf(grid) - 1) && y % (grid.length - 1) ? " " : "#")),
};

/**
 * Grows a grid until it holds a cell, and gives that cell's new place.
 * @param {Grid} grid
 * @param {Cell} cell
 */
export function growTo(grid, { x, y }) {
  const [left, top] = [Math.max(-x, 0), Math.max(-y, 0)];
  const grown = build(Math.max(widthOf(grid), x + 1) + left, Math.max(grid.length, y + 1) + top, (column, row) => grid[row - top]?.[column - left]);
  return { grid: grown, cell: { x: x + left, y: y + top } };
}

/** The symbols in which each brush's thing is present. @type {Record<string, string>} */
export const HOLDS = { wall: "#", floor: " ", box: "$*", goal: ".*+", keeper: "@+" };

/** @type {Record<string, (symbol: string) => string>} */
const PUT = {
  wall: () => "#",
  floor: () => " ",
  box: (symbol) => (HOLDS.goal.includes(symbol) ? "*" : "$"),
  keeper: (symbol) => (HOLDS.goal.includes(symbol) ? "+" : "@"),
  goal: (symbol) => (HOLDS.box.includes(symbol) ? "*" : HOLDS.keeper.includes(symbol) ? "+" : "."),
};

/** @type {(symbol: string, brush: string) => string} */
function erased(symbol, brush) {
  if (!HOLDS[brush].includes(symbol)) return symbol;
  if (brush === "goal") return symbol === "*" ? "$" : symbol === "+" ? "@" : " ";
  return HOLDS.goal.includes(symbol) ? "." : " ";
}

/**
 * @param {Grid} grid
 * @param {Cell[]} cells any outside the grid are passed over
 * @param {{brush: string, erases: boolean}} stroke
 */
export function paint(grid, cells, { brush, erases }) {
  const inside = cells.filter(({ x, y }) => grid[y]?.[x]);
  // There is one keeper, who moves.
  const moves = brush === "keeper" && !erases && inside.length > 0;
  const painted = grid.map((row) => row.map((symbol) => (moves ? erased(symbol, brush) : symbol)));
  for (const { x, y } of moves ? inside.slice(-1) : inside) painted[y][x] = erases ? erased(painted[y][x], brush) : PUT[brush](painted[y][x]);
  return painted;
}
