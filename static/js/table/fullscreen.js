// Shows the menu's full-screen button where it can work. An iPhone has no full screen for a page, and a frame may forbid it.
import { all } from "../dom.js";

// Safari 15 has these under a prefix.
const [isEnabled, element, enter, exit, change] = "fullscreenEnabled" in document
  ? ["fullscreenEnabled", "fullscreenElement", "requestFullscreen", "exitFullscreen", "fullscreenchange"]
  : ["webkitFullscreenEnabled", "webkitFullscreenElement", "webkitRequestFullscreen", "webkitExitFullscreen", "webkitfullscreenchange"];

const page = /** @type {any} */ (document);
const button = document.getElementById("full-screen");

if (button && page[isEnabled]) {
  button.hidden = false;
  button.addEventListener("click", () => (page[element] ? page[exit]() : page.documentElement[enter]())?.catch(() => {}));
  document.addEventListener(change, () => (all(".label", button)[0].textContent = button.dataset[page[element] ? "leave" : "enter"] ?? ""));
}
