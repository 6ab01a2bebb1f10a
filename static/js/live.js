// Keeps each element marked data-live current, from the address that it names. Polling, unlike
// a stream, holds none of the browser's few connections, and it rests while nobody can see the element.
import { all } from "./dom.js";
import { request } from "./request.js";

const PERIOD = 2000;

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/** @param {HTMLElement} element */
async function update(element) {
  const { status, text } = await request(element.dataset.live ?? "");
  // The page for something that is gone explains more than a notice can.
  if (status === 404) location.reload();
  element.toggleAttribute("data-ui-stale", status !== 200);
  if (status !== 200 || !element.isConnected || shown.get(element) === text) return;
  shown.set(element, text);
  await htmx.swap({ text, target: element, sourceElement: document.body, swap: "outerMorph" });
}

async function poll() {
  const resting = document.hidden || document.querySelector("#stay-live:not(:checked)");
  const watched = resting ? [] : all("[data-live]").filter((element) => !element.closest("dialog:not([open])"));
  await Promise.allSettled(watched.map(update));
  setTimeout(poll, PERIOD);
}

setTimeout(poll, PERIOD);
