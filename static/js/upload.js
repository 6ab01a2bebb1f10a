// Takes a picture that is chosen, dropped or pasted, and sends it with a progress bar.
import { byId } from "./dom.js";
import { shrink } from "./shrink.js";
import { refusalIn } from "./toast.js";

const form = /** @type {HTMLFormElement} */ (byId("upload"));
const input = /** @type {HTMLInputElement} */ (byId("file"));
const progress = /** @type {HTMLProgressElement} */ (byId("upload-progress"));
const problem = byId("upload-problem");

/** The upload under way. htmx has no upload progress, so it is an XMLHttpRequest. */
let current = /** @type {XMLHttpRequest | null} */ (null);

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
  // Otherwise choosing the same file again would do nothing.
  input.value = "";
  setState(null);
  problem.hidden = !why;
  problem.textContent = why ?? "";
  if (why) problem.setAttribute("role", "alert");
  else problem.removeAttribute("role");
  if (why) problem.scrollIntoView({ block: "nearest" });
}

/** @param {File} file */
async function upload(file) {
  reset();
  const request = (current = new XMLHttpRequest());
  setState("sending");
  form.scrollIntoView({ block: "nearest" });
  byId("upload-cancel").focus();

  const picture = await shrink(file);
  if (request !== current) return;
  if (picture.size > Number(form.dataset.maxBytes)) return reset(form.dataset.tooLarge);

  request.upload.addEventListener("progress", ({ loaded, total }) => (progress.value = loaded / Math.max(total, 1)));
  request.upload.addEventListener("load", () => setState("preparing"));
  request.addEventListener("error", () => reset(refusalIn("")));
  request.addEventListener("load", () => {
    if (request.status === 200) location.assign(request.responseURL);
    else reset(refusalIn(request.responseText));
  });
  const body = new FormData();
  body.set("picture", picture, "picture");
  request.open("POST", form.action);
  request.send(body);
}

/**
 * @param {Event} event
 * @param {FileList | null | undefined} files
 */
function take(event, files) {
  if (!files?.length) return;
  event.preventDefault();
  upload(files[0]);
}

input.addEventListener("change", (event) => take(event, input.files));
document.addEventListener("paste", (event) => take(event, event.clipboardData?.files));

// The whole page takes a drop, or a near miss would open the photo in place of Pintu.
document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  form.setAttribute("data-over", "");
});
document.addEventListener("dragleave", () => form.removeAttribute("data-over"));
document.addEventListener("drop", (event) => {
  form.removeAttribute("data-over");
  take(event, event.dataTransfer?.files);
});

byId("upload-cancel").addEventListener("click", () => {
  reset();
  input.focus();
});
addEventListener("pageshow", (event) => event.persisted && reset());

// A file may have been chosen before this script arrived.
if (input.files?.length && !performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type === "back_forward")) {
  upload(input.files[0]);
}
