// Tells the others which piece is in this player's hand, and shows which are in theirs.
import { all, byId } from "../../dom.js";
import { on, table } from "../../table/board.js";
import { request } from "../../request.js";
import { UNIT } from "./geometry.js";
import { elementOf, group, isAway, isLocked, onLayout, placeOf } from "./layout.js";

/** The server forgets a hold after four seconds. */
const RENEWAL = 2000;

let mine = "";
let told = "";
let telling = false;

/** One request at a time, so that letting go cannot overtake taking hold. */
async function tell() {
  if (telling || document.hidden || !document.getElementById("remark")?.dataset.events) return;
  telling = true;
  do {
    told = mine;
    await request(`${table.dataset.url}/hold`, new URLSearchParams({ tile: told }));
  } while (told !== mine);
  telling = false;
}

/** @param {number[]} pieces none to let go */
export function hold(pieces) {
  mine = pieces.join();
  // Putting one piece down and taking another is a single request.
  queueMicrotask(() => mine !== told && tell());
}

setInterval(() => mine && tell(), RENEWAL);

/** @type {{element: HTMLElement, tag: HTMLElement}[]} */
let marked = [];

function showHolds() {
  for (const { element, tag } of marked) {
    element.removeAttribute("data-ui-held");
    tag.remove();
  }
  marked = [];
  for (const person of all("#people [data-holds]")) {
    const piece = Number(person.dataset.holds);
    if (person.dataset.seat === table.dataset.seat || !group(piece) || isLocked(piece)) continue;
    const colour = getComputedStyle(person).getPropertyValue("--seat");
    const element = elementOf(piece);
    element.toggleAttribute("data-ui-held", true);
    element.style.setProperty("--seat", colour);

    const tag = Object.assign(document.createElement("bdi"), { className: "tag", textContent: person.querySelector("bdi")?.textContent });
    const { x, y } = placeOf(piece);
    tag.style.cssText = `--seat:${colour};--x:${x + UNIT / 2};--y:${y - UNIT / 8}`;
    if (!isAway(group(piece))) byId("tags").append(tag);
    marked.push({ element, tag });
  }
}

on("people", showHolds);
onLayout(showHolds);
