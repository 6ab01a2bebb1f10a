// Asks for a verdict after each change, one request at a time, and shows only that of the latest text.
import { byId, sleep } from "../dom.js";
import { backoff, isPassing, request } from "../request.js";
import { refusalIn } from "../toast.js";
import { field, form, onDraft, title } from "./draft.js";

/** A change waits so many milliseconds for the next. */
const LULL = 200;

const place = byId("judged");
let [asking, changedAt] = [false, 0];

/** What the server read in the present text, once it has answered. */
export function reading() {
  const { board, dead } = document.getElementById("verdict")?.dataset ?? {};
  return board === undefined ? null : { board, dead: dead ? dead.split(" ").map(Number) : [] };
}

/** @param {string} words */
function say(words) {
  if (place.textContent !== words) place.replaceChildren(Object.assign(document.createElement("p"), { className: "verdict", textContent: words }));
}

async function ask() {
  asking = true;
  for (let failures = 0; ; ) {
    while (performance.now() - changedAt < LULL) await sleep(LULL / 4);
    const askedAt = changedAt;
    const reply = await request(`${form.getAttribute("action")}/check`, new URLSearchParams({ start: field.value }));
    if (askedAt !== changedAt) continue;
    if (reply.status === 200) {
      place.innerHTML = reply.text;
      title.value ||= byId("verdict").dataset.title ?? "";
      form.dispatchEvent(new Event("verdict"));
      break;
    }
    say(refusalIn(reply.text));
    if (!isPassing(reply)) break;
    await backoff(4 + failures++);
  }
  asking = false;
}

onDraft(() => {
  changedAt = performance.now();
  say(place.dataset.thinking ?? "");
  if (!asking) ask();
});
