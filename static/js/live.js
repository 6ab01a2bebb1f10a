// Keeps each element marked data-live current, from the address that it names. Polling, unlike
// a stream, holds none of the browser's few connections, and it rests while nobody can see the element.
import { all } from "./dom.js";
import { request } from "./request.js";

/** In milliseconds. An element may ask for another pace with data-every. */
const [TICK, USUAL] = [250, 2000];

/** @type {WeakMap<Element, {due: number, shown?: string}>} */
const states = new WeakMap();

/**
 * The server names the parts that the page has already, in place of sending them.
 * @param {HTMLElement} element
 * @param {{shown?: string}} state
 */
async function update(element, state) {
  const parts = new Map(all("[data-part]", element).map((part) => [part.dataset.part, part]));
  const url = new URL(element.dataset.live ?? "", location.href);
  url.searchParams.set("held", [...parts.keys()].join("."));
  const { status, text } = await request(url.href);
  // The page for something that is gone explains more than a notice can, and a lobby that has ended says 205.
  if (status === 404 || status === 205) return leave();
  element.toggleAttribute("data-ui-stale", status !== 200);
  if (status !== 200 || !element.isConnected || state.shown === text) return;
  state.shown = text;
  const whole = document.createElement("template");
  whole.innerHTML = text.replace(/<!--(\w+)-->/g, (_, name) => parts.get(name)?.outerHTML ?? "");
  await htmx.swap({ text: whole.content.firstElementChild?.innerHTML ?? "", target: element, sourceElement: document.body, swap: "innerMorph" });
}

/** Never settles, so that a slow reload is not asked for again. */
const leave = () => new Promise(() => location.reload());

setInterval(() => {
  if (document.hidden || document.querySelector("#stay-live:not(:checked)")) return;
  for (const element of all("[data-live]")) {
    const every = Number(element.dataset.every ?? USUAL);
    const state = states.get(element) ?? { due: Date.now() + every - TICK };
    states.set(element, state);
    if (Date.now() < state.due || element.closest("dialog:not([open])")) continue;
    const began = Date.now();
    state.due = Infinity;
    update(element, state).finally(() => (state.due = began + every - TICK / 2));
  }
}, TICK);
