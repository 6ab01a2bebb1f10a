// A page catches up when it is looked at again: its game may have gone on in another window, or on another device.
import { catchUp } from "./queue.js";

/** In milliseconds. A screen that stayed lit gets no event of its own, only a hand that comes back after a while. */
const [A_WHILE, SETTLING] = [10_000, 300];

let lastTouched = Date.now();
let timer = 0;

function look() {
  lastTouched = Date.now();
  if (!document.hidden) catchUp();
}

document.addEventListener("visibilitychange", look);
addEventListener("focus", look);
addEventListener("pageshow", (event) => event.persisted && look());

for (const input of ["pointermove", "pointerdown", "keydown"]) {
  addEventListener(input, () => {
    if (Date.now() - lastTouched > A_WHILE) look();
    lastTouched = Date.now();
  }, { capture: true, passive: true });
}

// Another window of this browser has moved.
addEventListener("storage", ({ newValue }) => {
  if (!newValue?.includes(location.pathname)) return;
  clearTimeout(timer);
  timer = setTimeout(look, SETTLING);
});
