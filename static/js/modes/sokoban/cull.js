// Hides the boxes that are far out of view. Among thousands, the browser would otherwise visit each in every frame.
import { byId } from "../../dom.js";
import { on } from "../../table/board.js";
import { columnOf, rowOf } from "../../table/grid.js";
import { cellsInView } from "../../table/follow.js";
import { seen } from "./predict.js";

const MANY = 1000;
const hidden = /** @type {Set<HTMLElement>} */ (new Set());

function cull() {
  const view = cellsInView();
  // Half a screen more on each side covers a glide of the camera.
  const [across, down] = [view.columns + 1, view.rows + 1];
  seen().crates.forEach((crate, cell) => {
    const far = Math.abs(columnOf(cell) - view.x) > across || Math.abs(rowOf(cell) - view.y) > down;
    if (far === hidden.has(crate)) return;
    if (far) hidden.add(crate);
    else hidden.delete(crate);
    crate.toggleAttribute("data-ui-far", far);
  });
}

if (seen().crates.size > MANY) {
  new MutationObserver(cull).observe(byId("canvas"), { attributeFilter: ["style"] });
  on("redraw", cull);
}
