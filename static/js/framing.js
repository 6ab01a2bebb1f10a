// Lets a player turn a picture and drag its crop. The form's fields hold the state, so typing works too.
import { byId, clamp } from "./dom.js";
import { onGestures } from "./table/pointer.js";

const SIDES = /** @type {const} */ (["left", "top", "right", "bottom"]);
/** @typedef {Record<typeof SIDES[number], number>} Trims In percent. */

/** The most that two opposite trims may take together. */
const MOST = 95;

const form = /** @type {HTMLFormElement} */ (byId("framing"));
const frame = byId("frame");

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** Reads "12,5" and "１２％" as the server does. @param {string} typed */
const percentIn = (typed) => parseFloat(typed.normalize("NFKC").replace(/[,。]/, ".")) || 0;

function read() {
  return /** @type {Trims} */ (Object.fromEntries(SIDES.map((side) => [side, clamp(percentIn(field(side).value), 0, MOST)])));
}

/** @param {Trims} trims */
function write(trims) {
  for (const side of SIDES) field(side).value = String(Math.round(trims[side] * 10) / 10);
  draw();
}

function draw() {
  const { left, top, right, bottom } = read();
  frame.dataset.turns = field("turns").value;
  byId("crop").style.inset = `${top}% ${right}% ${bottom}% ${left}%`;
}

byId("turn").addEventListener("click", () => {
  const { left, top, right, bottom } = read();
  field("turns").value = String((Number(field("turns").value) + 1) % 4);
  write({ top: left, right: top, bottom: right, left: bottom });
});

/**
 * Moves one axis of the crop: a side of it, or with no side all of it.
 * @param {number} near the trim on the left or at the top
 * @param {number} far
 * @param {number} by
 * @param {"near" | "far" | null} side
 */
function moved(near, far, by, side) {
  if (side === "near") return [clamp(near + by, 0, MOST - far), far];
  if (side === "far") return [near, clamp(far - by, 0, MOST - near)];
  const shift = clamp(by, -near, far);
  return [near + shift, far - shift];
}

onGestures(frame, {
  drag(target, from) {
    const before = read();
    const corner = target.getAttribute("data-corner");
    /** @param {string} nearSide */
    const sideOf = (nearSide) => (corner ? (corner.includes(nearSide) ? "near" : "far") : null);
    return {
      move(to) {
        const [left, right] = moved(before.left, before.right, (100 * (to.x - from.x)) / frame.clientWidth, sideOf("left"));
        const [top, bottom] = moved(before.top, before.bottom, (100 * (to.y - from.y)) / frame.clientHeight, sideOf("top"));
        write({ left, top, right, bottom });
      },
      cancel: () => write(before),
    };
  },
});

form.addEventListener("input", draw);
draw();
