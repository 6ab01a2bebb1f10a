// Takes a hint away once someone else's move has dealt with its piece. A broadcast cannot, since it holds nothing of one viewer's.
import { byId } from "../dom.js";
import { board, on, version } from "./board.js";

/** What the hint is about, and where that lies. It is empty while there is no hint. */
function subject() {
  const hint = document.getElementById("marks")?.dataset.hint;
  if (!hint) return "";
  const group = board().querySelector(`[data-tile="${parseInt(hint)}"]`)?.closest("[data-offset]");
  return [hint, ...["offset", "turn", "tray"].map((name) => group?.getAttribute(`data-${name}`))].join();
}

let given = subject();

on("remark", () => (given = subject()));
on("redraw", () => {
  if (!given || Number(byId("remark").dataset.at) === version() || subject() === given) return;
  given = "";
  byId("marks").removeAttribute("data-hint");
  byId("marks").replaceChildren();
  byId("remark").querySelector(".note:not([data-notice])")?.remove();
});
