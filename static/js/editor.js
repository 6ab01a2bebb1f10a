// The level editor: painting by pointer and by keys, and the tools that reshape a level.
import { all, byId, clamp, hit } from "./dom.js";
import { field, form, onDraft, redo, undo, write } from "./editor/draft.js";
import { cellAt, draw, easel, painting } from "./editor/easel.js";
import { format, growTo, HOLDS, isPlain, paint, parse, RESHAPINGS, resize, widthOf } from "./editor/grid.js";
import { reading } from "./editor/verdict.js";
import { onKey, STEPS } from "./table/keys.js";
import { onGestures } from "./table/pointer.js";

/** @typedef {import("./editor/grid.js").Cell} Cell */
/** @typedef {{brush: string, erases: boolean}} Stroke */

const input = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));
const brushes = /** @type {HTMLInputElement[]} */ (all("[name=brush]"));
const largest = Number(easel.dataset.largest);

let grid = parse("", largest);
let cursor = { x: 0, y: 0 };

function redraw() {
  // Only the server can read titles, counts and slips. Until it has, the last board stays.
  const read = reading();
  const board = isPlain(field.value) ? field.value : read?.board;
  if (board !== undefined) grid = parse(board, largest);
  cursor = { x: clamp(cursor.x, -1, widthOf(grid)), y: clamp(cursor.y, -1, grid.length) };
  draw(grid, input("dead").checked ? (read?.dead ?? []) : [], cursor);
  [input("columns").value, input("rows").value] = [String(widthOf(grid)), String(grid.length)];
}

/**
 * Begins a stroke, which takes away what it would paint if that is there already.
 * @param {Cell} at
 * @returns {Stroke}
 */
function beginStroke(at) {
  const brush = brushes.find(({ checked }) => checked)?.value ?? "wall";
  return { brush, erases: brush !== "keeper" && HOLDS[brush].includes(grid[at.y]?.[at.x] ?? "none") };
}

/**
 * Paints one cell. One of the ring makes the level larger.
 * @param {Cell} at
 * @param {Stroke} stroke
 */
function dab(at, stroke = beginStroke(at)) {
  const grown = growTo(grid, at);
  if (Math.max(widthOf(grown.grid), grown.grid.length) > largest) return;
  cursor = grown.cell;
  write(format(paint(grown.grid, [cursor], stroke)), stroke);
}

/** @type {(from: Cell, to: Cell) => Cell[]} */
function between(from, to) {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, i) => ({ x: Math.round(from.x + ((to.x - from.x) * i) / steps), y: Math.round(from.y + ((to.y - from.y) * i) / steps) }));
}

onGestures(painting, {
  tap: (_, at) => at && dab(cellAt(grid, at)),
  drag(_, from) {
    // The level grows only where a stroke begins, or it would slide away under the finger.
    const start = cellAt(grid, from);
    const stroke = beginStroke(start);
    dab(start, stroke);
    let last = cursor;
    const now = cellAt(grid, from);
    const [dx, dy] = [last.x - now.x, last.y - now.y];
    return {
      move(point) {
        const under = cellAt(grid, point);
        const to = { x: under.x + dx, y: under.y + dy };
        if (to.x !== last.x || to.y !== last.y) write(format(paint(grid, between(last, to), stroke)), stroke);
        last = to;
      },
    };
  },
});

// Two fingers move a level that is larger than its frame.
painting.addEventListener("pinch", (event) => {
  const { from, to } = /** @type {CustomEvent<import("./table/contacts.js").Pinch>} */ (event).detail;
  easel.scrollBy(from.x - to.x, from.y - to.y);
});

function sayCursor() {
  const symbol = grid[cursor.y]?.[cursor.x] ?? "none";
  const things = brushes.filter(({ value }) => HOLDS[value].includes(symbol)).map((brush) => brush.parentElement?.textContent?.trim());
  const place = easel.dataset.place?.replace("{row}", String(cursor.y + 1)).replace("{column}", String(cursor.x + 1));
  byId("at-cursor").textContent = [place, ...things].join(", ");
  painting.querySelector(".cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

easel.addEventListener("keydown", (event) => {
  const [x, y] = STEPS[/** @type {keyof typeof STEPS} */ (event.key.replace("Arrow", "").toLowerCase())] ?? [0, 0];
  if (event.altKey || event.ctrlKey || event.metaKey || !(x || y || [" ", "Enter"].includes(event.key))) return;
  event.preventDefault();
  cursor = { x: cursor.x + x, y: cursor.y + y };
  redraw();
  if (!x && !y) dab(cursor);
  else if (event.shiftKey) dab(cursor, { ...beginStroke(cursor), erases: false });
  sayCursor();
});

brushes.forEach((brush, i) => onKey(String(i + 1), () => (brush.checked = true)));
for (const key of ["z", "ctrl+z"]) onKey(key, undo, { repeats: true });
for (const key of ["y", "ctrl+y", "ctrl+shift+z"]) onKey(key, redo, { repeats: true });

form.addEventListener("click", (event) => {
  const tool = hit(event, "[data-tool]")?.dataset.tool;
  if (tool === "undo") undo();
  else if (tool === "redo") redo();
  else if (tool) write(format(RESHAPINGS[tool](grid)));
});

for (const size of [input("columns"), input("rows")]) {
  size.addEventListener("change", () => {
    const [width, height] = ["columns", "rows"].map((id) => clamp(Math.round(input(id).valueAsNumber), 1, largest));
    if (width && height) write(format(resize(grid, width, height)));
    redraw();
  });
}

function showSaving() {
  const [into, replace] = /** @type {(HTMLInputElement | null)[]} */ (["into", "replace"].map((id) => document.getElementById(id)));
  into?.parentElement?.toggleAttribute("hidden", Boolean(replace?.checked));
  byId("new-name").hidden = Boolean(into?.value || replace?.checked);
}

form.addEventListener("change", showSaving);
showSaving();

input("dead").addEventListener("change", redraw);
form.addEventListener("verdict", redraw);
onDraft(redraw);
new ResizeObserver(redraw).observe(easel);
