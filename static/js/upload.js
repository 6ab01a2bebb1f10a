// Takes a picture that is chosen, dropped or pasted, and sends it with a progress bar.
import { byId, hit } from "./dom.js";
import { newOnce } from "./once.js";
import { backoff } from "./request.js";
import { shrink } from "./shrink.js";
import { refusalIn } from "./toast.js";

const form = /** @type {HTMLFormElement} */ (byId("upload"));
const input = /** @type {HTMLInputElement} */ (byId("file"));
const progress = /** @type {HTMLProgressElement} */ (byId("upload-progress"));
const problem = byId("upload-problem");

/** How often a cut upload is sent again, and after how many milliseconds of silence it counts as cut. */
const [RETRIES, PATIENCE] = [3, 90_000];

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

  // The server reads this first, and makes one picture however often it comes.
  const body = new FormData();
  body.set("once", newOnce());
  body.set("picture", picture, "picture");
  for (let failures = 0; request === current; failures++) {
    setState("sending");
    await send(request, body);
    if (request !== current) return;
    // Without the header, the reply is from a proxy or a hotel's login page.
    if (request.getResponseHeader("Pintu-Reply")) {
      return request.status === 200 ? location.assign(request.responseURL) : reset(refusalIn(request.responseText));
    }
    if (failures === RETRIES) return reset(refusalIn(""));
    await backoff(failures + 4);
  }
}

/**
 * @param {XMLHttpRequest} request
 * @param {FormData} body
 * @returns {Promise<void>} settles when the request has ended, however it did
 */
function send(request, body) {
  let watchdog = 0;
  const watch = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => request.abort(), PATIENCE);
  };
  request.upload.onprogress = ({ loaded, total }) => {
    progress.value = loaded / Math.max(total, 1);
    watch();
  };
  request.upload.onload = () => setState("preparing");
  return new Promise((resolve) => {
    request.onloadend = () => resolve(clearTimeout(watchdog));
    request.open("POST", form.action);
    request.send(body);
    watch();
  });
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

/**
 * A picture from another tab may come as its address alone, which the server will not fetch.
 * @param {Event} event
 * @param {DataTransfer | null} brought
 */
function receive(event, brought) {
  if (!brought || brought.files.length > 0) return take(event, brought?.files);
  const isAddress = brought.types.includes("text/uri-list") || /^\s*(https?|data|blob|file):/i.test(brought.getData("text/plain")) ||
    /<img\s/i.test(brought.getData("text/html"));
  if (!isAddress || hit(event, "textarea, input:not([type=file])")) return;
  event.preventDefault();
  if (!current) reset(form.dataset.onlyAddress);
}

input.addEventListener("change", (event) => take(event, input.files));
document.addEventListener("paste", (event) => receive(event, event.clipboardData));

// A link of this page that slips under the mouse is not an offer of a picture.
let draggingOurs = false;
document.addEventListener("dragstart", () => (draggingOurs = true));
document.addEventListener("dragend", () => (draggingOurs = false));

// The whole page takes a drop, or a near miss would open the photo in place of Pintu.
document.addEventListener("dragover", (event) => {
  const types = event.dataTransfer?.types ?? [];
  if (!types.includes("Files") && (draggingOurs || !types.some((type) => type.startsWith("text/")))) return;
  event.preventDefault();
  form.setAttribute("data-over", "");
});
document.addEventListener("dragleave", () => form.removeAttribute("data-over"));
document.addEventListener("drop", (event) => {
  form.removeAttribute("data-over");
  receive(event, event.dataTransfer);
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
