// Puts the pieces into the elements of the groups that pending moves make, and back before the server's next patch.
import { focusOn } from "../../dom.js";
import { board, on } from "../../table/board.js";
import { areAlike, liesHome } from "./rules.js";
import { buttons } from "./stage.js";

/** What puts the server's markup back, in the order of the changes. @type {(() => void)[]} */
let reversals = [];
/** @type {import("./rules.js").Position | null} */
let arranged = null;

/** @param {() => void} rearrange */
function keepingFocus(rearrange) {
  const focused = document.activeElement;
  rearrange();
  if (document.activeElement !== focused && board().contains(focused)) focusOn(focused);
}

function restore() {
  for (const reverse of reversals.reverse()) reverse();
  [reversals, arranged] = [[], null];
}

on("swap", () => keepingFocus(restore));

/** @param {number} id */
function elementFor(id) {
  const known = document.getElementById(`g${id}`);
  if (known) return known;
  const element = board().appendChild(Object.assign(document.createElement("div"), { id: `g${id}` }));
  reversals.push(() => element.remove());
  return element;
}

/**
 * Draws one group as views/jigsaw.templ would, but above the others while it is loose.
 * @param {import("./rules.js").Cluster} cluster
 */
function assemble(cluster) {
  const [element, locked] = [elementFor(cluster.id), liesHome(cluster)];
  const { className, style: { zIndex } } = element;
  const wasLocked = element.hasAttribute("inert");
  reversals.push(() => {
    element.className = className;
    element.style.zIndex = zIndex;
    element.toggleAttribute("inert", wasLocked);
    element.removeAttribute("data-ui-raised");
  });
  element.className = "group";
  element.classList.toggle("bulk", locked || 3 * cluster.pieces.length > buttons.length);
  element.toggleAttribute("inert", locked);
  element.toggleAttribute("data-ui-raised", !locked);
  if (locked) element.style.zIndex = "0";
  for (const button of cluster.pieces.map((piece) => buttons[piece])) {
    const parent = button.parentElement;
    if (parent === element) continue;
    reversals.push(() => parent?.append(button));
    element.append(button);
  }
}

/**
 * @param {import("./rules.js").Position} seen
 * @param {import("./rules.js").Position} served
 */
export function regroup(seen, served) {
  if (seen === arranged) return;
  keepingFocus(() => {
    restore();
    seen.forEach((cluster, piece) => cluster.id === piece && !areAlike(cluster, served[piece]) && assemble(cluster));
  });
  arranged = seen;
}
