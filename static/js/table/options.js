// Tells the stylesheet which switches are on, and keeps them as they were left: the menu's for all games, and the passing ones for this one.
import { all, byId, hit } from "../dom.js";
import { recall, remember } from "../storage.js";
import "./fullscreen.js";
import { asLeft, leave } from "./memory.js";

const kept = /** @type {HTMLInputElement[]} */ (all("input[data-remember]"));
const passing = /** @type {HTMLInputElement[]} */ (all("input[name=show][id]:not([data-remember])"));

function showSwitches() {
  const shown = all("input[id^=show-]:checked").map(({ id }) => id.slice("show-".length));
  byId("table").dataset.shown = shown.join(" ");
  if (shown.includes("picture") && document.getElementById("reference")) import("./reference.js").catch(() => {});
}

const leavePassing = () => leave("switches", passing.filter(({ checked }) => checked).map(({ id }) => id));

for (const option of kept) option.checked = recall("localStorage", option.id) ?? option.checked;
for (const option of passing) option.checked = asLeft("switches")?.includes(option.id) ?? option.checked;
showSwitches();
// After Back, a browser may set the switches as they were, with no event of their own.
addEventListener("pageshow", showSwitches);

// Before a switch's own listeners, which look at what it has hidden.
document.addEventListener("change", (event) => {
  if (hit(event, "input[id^=show-]")) showSwitches();
  // Choosing one radio button clears the others without an event of their own.
  if (hit(event, "input[data-remember]")) for (const option of kept) remember("localStorage", option.id, option.checked);
  else if (hit(event, "input[name=show]")) leavePassing();
}, true);
