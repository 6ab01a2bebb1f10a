// Takes a picture to its set-up page, with a progress bar.
import { byId } from "./dom.js";
import { onPictures } from "./pictures/bring.js";
import { sendPicture } from "./pictures/send.js";

const form = byId("upload");
const progress = /** @type {HTMLProgressElement} */ (byId("upload-progress"));
const problem = byId("upload-problem");

let current = /** @type {AbortController | null} */ (null);

/** @param {"sending" | "preparing" | null} state */
function setState(state) {
  form.toggleAttribute("data-busy", state !== null);
  byId("upload-state").textContent = state && (byId("upload-state").dataset[state] ?? "");
  progress.removeAttribute("value");
}

/** @param {string} [why] */
function reset(why) {
  current?.abort();
  current = null;
  setState(null);
  problem.hidden = !why;
  problem.textContent = why ?? "";
  if (why) problem.setAttribute("role", "alert");
  else problem.removeAttribute("role");
  if (why) problem.scrollIntoView({ block: "nearest" });
}

/** @param {number} share */
function onProgress(share) {
  setState(share < 1 ? "sending" : "preparing");
  if (share > 0 && share < 1) progress.value = share;
}

/** @param {File} file */
async function upload(file) {
  reset();
  const { signal } = (current = new AbortController());
  setState("sending");
  form.scrollIntoView({ block: "nearest" });
  byId("upload-cancel").focus();
  const { id, refusal } = await sendPicture(file, { limits: form.dataset, signal, onProgress });
  if (signal.aborted) return;
  if (id) location.assign(`${form.dataset.setup}${id}`);
  else reset(refusal);
}

onPictures(form, { onFiles: ([file]) => upload(file), onAddress: () => current || reset(form.dataset.onlyAddress) });

byId("upload-cancel").addEventListener("click", () => {
  reset();
  byId("file").focus();
});
addEventListener("pageshow", (event) => event.persisted && reset());
