// Tells the stylesheet which switches are on, and keeps the menu's from one game to the next.
import { all, byId, hit } from "../dom.js";
import { recall, remember } from "../storage.js";

const kept = /** @type {HTMLInputElement[]} */ (all("input[data-remember]"));

function showSwitches() {
  byId("table").dataset.shown = all("input[id^=show-]:checked").map(({ id }) => id.slice("show-".length)).join(" ");
}

for (const option of kept) option.checked = recall("localStorage", option.id) ?? option.checked;
showSwitches();
// After Back, a browser may set the switches as they were, with no event of their own.
addEventListener("pageshow", showSwitches);

// Before a switch's own listeners, which look at what it has hidden.
document.addEventListener("change", (event) => {
  if (hit(event, "input[id^=show-]")) showSwitches();
  // Choosing one radio button clears the others without an event of their own.
  if (hit(event, "input[data-remember]")) for (const option of kept) remember("localStorage", option.id, option.checked);
}, true);
