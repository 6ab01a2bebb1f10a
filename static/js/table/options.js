// Keeps the menu's switches from one game to the next.
import { all } from "../dom.js";
import { recall, remember } from "../storage.js";

for (const option of /** @type {HTMLInputElement[]} */ (all("input[data-remember]"))) {
  option.checked = recall("localStorage", option.id) ?? option.checked;
  // Choosing one radio button clears the others without an event of their own.
  option.addEventListener("change", () => {
    for (const other of /** @type {HTMLInputElement[]} */ (all("input[data-remember]"))) {
      remember("localStorage", other.id, other.checked);
    }
  });
}
