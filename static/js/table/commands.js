// The keys that every mode has. Each presses the control, so it works only where that is offered.
import { board, table } from "./board.js";
import { onKey } from "./keys.js";

/** @param {string} id */
const press = (id) => () => document.getElementById(id)?.click();

for (const key of ["z", "ctrl+z"]) onKey(key, press("do-undo"), { repeats: true });
for (const key of ["y", "ctrl+y", "ctrl+shift+z"]) onKey(key, press("do-redo"), { repeats: true });
onKey("r", press("do-restart"));
onKey("h", press("ask-hint"));
if (document.getElementById("show-picture")) onKey("v", press("show-picture"));
onKey("m", press("show-sound"));
onKey("?", press("show-keys"));
onKey("p", () => press(table.dataset.state === "paused" ? "do-resume" : "do-pause")());

// Nobody has to wait for the opening.
for (const input of ["pointerdown", "keydown"]) {
  addEventListener(input, () => table.removeAttribute("data-intro"), { capture: true, once: true });
}
table.addEventListener("animationend", (event) => {
  if (board().contains(/** @type {Node} */ (event.target))) table.removeAttribute("data-intro");
});
