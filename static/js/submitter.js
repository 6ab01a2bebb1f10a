// Before 15.4, Safari does not say which button sent a form, and htmx would send a move or a link's kind as nothing.
import { hit } from "./dom.js";

let pressed = /** @type {HTMLElement | null} */ (null);

// Enter in a field is a click on the form's first button.
addEventListener("click", (event) => (pressed = hit(event, "button")), true);

addEventListener("submit", (event) => {
  const sent = pressed instanceof HTMLButtonElement && pressed.form === event.target;
  if (sent && !event.submitter) Object.defineProperty(event, "submitter", { value: pressed });
  pressed = null;
}, true);
