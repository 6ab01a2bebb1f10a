// Restart asks first once there is work to lose.
import { closeDialog, openDialog } from "../dialog.js";
import { byId, focusOn, hit } from "../dom.js";
import { clearToast } from "../toast.js";
import { on, table } from "./board.js";
import { send } from "./queue.js";

function restart() {
  // A notice is about the board that goes.
  clearToast();
  send("restart");
}

document.addEventListener("click", (event) => {
  if (hit(event, "#do-restart")) {
    event.preventDefault();
    if (table.dataset.state !== "playing" || !table.hasAttribute("data-under-way")) return restart();
    openDialog(/** @type {HTMLTemplateElement} */ (byId("restart-question")).content.cloneNode(true));
    focusOn(byId("confirm"));
  } else if (hit(event, "#dialog :is([data-restart], [data-keep])")) {
    closeDialog();
    if (hit(event, "[data-restart]")) restart();
  }
});

on("redraw", () => document.getElementById("do-unrestart")?.toggleAttribute("hidden", !byId("status").hasAttribute("data-restarted")));
