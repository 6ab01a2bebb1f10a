// The on-screen pad, whose buttons repeat while held, as keys do.
import { hit } from "../../dom.js";
import { WAYS } from "./rules.js";

const [DELAY, PACE] = [350, 110];

/**
 * @param {HTMLElement} pad
 * @param {(way: import("./rules.js").Direction) => void} act
 */
export function onPad(pad, act) {
  let timer = 0;
  /** @param {Event} event */
  const wayOf = (event) => WAYS[hit(event, "button")?.getAttribute("value") ?? ""];
  const release = () => clearTimeout(timer);

  pad.addEventListener("pointerdown", (event) => {
    const way = wayOf(event);
    release();
    if (!way || event.button !== 0) return;
    /** @param {number} wait */
    const repeat = (wait) => {
      act(way);
      timer = setTimeout(repeat, wait, PACE);
    };
    repeat(DELAY);
  });
  for (const end of ["pointerup", "pointercancel", "blur"]) addEventListener(end, release);
  pad.addEventListener("pointerleave", release);
  pad.addEventListener("contextmenu", (event) => event.preventDefault());

  // A pointer has had its step already. This is for a key or a screen reader.
  pad.addEventListener("click", (event) => {
    event.preventDefault();
    if (event.detail === 0 && wayOf(event)) act(wayOf(event));
  });
}
