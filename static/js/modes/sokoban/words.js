// The game in words: LURD to copy and paste, the keeper's surroundings, and the stuck warning.
import { closeDialog } from "../../dialog.js";
import { all, byId, hit } from "../../dom.js";
import { on, table } from "../../table/board.js";
import { request } from "../../request.js";
import { onKey } from "../../table/keys.js";
import { settled } from "../../table/queue.js";
import { clearToast, refusalIn, toast } from "../../toast.js";

htmx.registerExtension("sokoban-words", {
  htmx_config_request(element, { ctx }) {
    // These sheets must hold the moves that are still on their way.
    if (element.hasAttribute("data-when-settled")) ctx.fetch = (action, options) => settled().then(() => fetch(action, options));
    return true;
  },
});

/** @param {HTMLTextAreaElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A plain-HTTP address has no navigator.clipboard.
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

document.addEventListener("click", async (event) => {
  const words = hit(event, "#copy-lurd")?.dataset;
  if (words) toast(((await copy(/** @type {HTMLTextAreaElement} */ (byId("lurd")))) ? words.copied : words.failed) ?? "");
});

// Moves that were refused stay in their field, to be mended.
byId("dialog").addEventListener("htmx:after:swap", (event) => {
  const answered = /** @type {CustomEvent} */ (event).detail.ctx.response?.status === 200;
  if (!hit(event, "#paste") || !answered || byId("remark").hasAttribute("data-refused")) return;
  clearToast();
  closeDialog();
  document.getElementById("go-on")?.focus({ preventScroll: true });
});

onKey("c", () => byId("show-moves").click());
onKey("l", async () => {
  await settled();
  const reply = await request(`${table.dataset.url}/about/surroundings`);
  const sentences = all("#surroundings li", new DOMParser().parseFromString(reply.text, "text/html"));
  toast(sentences.map((sentence) => sentence.textContent).join(" ") || refusalIn(reply.text));
});

// Said from here, because only this page knows whether warnings are on.
let wasLost = false;
on("redraw", () => {
  const lost = byId("pieces").hasAttribute("data-lost");
  const muted = /** @type {HTMLInputElement} */ (byId("show-no-warnings")).checked;
  if (lost && !wasLost && !muted) byId("said").append(` ${byId("lost").querySelector("span")?.textContent}`);
  byId("lost").hidden = !lost;
  wasLost = lost;
});
