import { all } from "../dom.js";

// An iPhone has no full screen for a page, and a frame may forbid it. Safari 15 has it under a prefix.
const page = /** @type {any} */ (document);
const fullScreen = document.getElementById("full-screen");
if (fullScreen && (page.fullscreenEnabled ?? page.webkitFullscreenEnabled)) {
  const isFull = () => Boolean(page.fullscreenElement ?? page.webkitFullscreenElement);
  const root = page.documentElement;
  fullScreen.hidden = false;
  fullScreen.addEventListener("click", () => {
    const asked = isFull() ? (page.exitFullscreen ?? page.webkitExitFullscreen).call(page) : (root.requestFullscreen ?? root.webkitRequestFullscreen).call(root);
    asked?.catch(() => {});
  });
  for (const change of ["fullscreenchange", "webkitfullscreenchange"]) {
    document.addEventListener(change, () => (all(".label", fullScreen)[0].textContent = fullScreen.dataset[isFull() ? "leave" : "enter"] ?? ""));
  }
}
