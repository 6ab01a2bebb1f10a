// The pages of a gift or lesson: printing, and pictures that become puzzles as they arrive.
import { byId } from "./dom.js";
import { newOnce } from "./once.js";
import { onPictures } from "./pictures/bring.js";
import { sendPicture } from "./pictures/send.js";
import { backoff, isPassing, request } from "./request.js";
import { recall, remember } from "./storage.js";
import { refusalIn, toast } from "./toast.js";

if (recall("sessionStorage", "gift")?.sent) remember("sessionStorage", "gift", null);
document.getElementById("print")?.addEventListener("click", () => print());

/** Pictures go one after another, so that they keep their order. */
let queue = Promise.resolve();
let underWay = 0;

/**
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} fields
 * @returns {Promise<string | undefined>} a refusal
 */
async function addPuzzle(form, fields) {
  const MOST_TRIES = 8;
  for (let failures = 0; ; failures++) {
    const reply = await request(form.action, fields);
    const list = new DOMParser().parseFromString(reply.text, "text/html").getElementById("puzzles");
    if (reply.status === 200 && list) return void (await htmx.swap({ text: list.outerHTML, target: byId("puzzles"), sourceElement: document.body, swap: "outerMorph" }));
    if (!isPassing(reply) || failures === MOST_TRIES) return refusalIn(reply.text);
    await backoff(failures + 3);
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {string} picture
 */
function goOn(form, picture) {
  const button = Object.assign(document.createElement("button"), { name: "picture", value: picture, hidden: true });
  form.append(button);
  setTimeout(() => button.click());
  return undefined;
}

/**
 * Gives a file a line with its progress, which stays only if it fails.
 * @param {HTMLFormElement} form
 * @param {File} file
 * @param {string} [picture] its id, once it has been sent
 */
function take(form, file, picture) {
  const [line, name, progress] = [document.createElement("li"), document.createElement("bdi"), document.createElement("progress")];
  name.textContent = progress.title = file.name;
  line.append(name, progress);
  byId("arrivals").append(line);
  const chosen = new FormData(form);
  const fields = new URLSearchParams({ once: newOnce(), mode: String(chosen.get("mode")), pieces: String(chosen.get("pieces")) });
  underWay++;
  queue = queue.then(async () => {
    const onProgress = (/** @type {number} */ share) => (progress.value = share);
    const sent = picture ? { id: picture } : await sendPicture(file, { limits: form.dataset, signal: new AbortController().signal, onProgress });
    fields.set("picture", sent.id ?? "");
    const refusal = !sent.id ? sent.refusal : form.id === "another" ? goOn(form, sent.id) : await addPuzzle(form, fields);
    underWay--;
    if (!refusal) return line.remove();
    const why = Object.assign(document.createElement("span"), { className: "caution", textContent: refusal });
    why.setAttribute("role", "alert");
    const again = Object.assign(document.createElement("button"), { className: "tool", type: "button", textContent: form.dataset.again });
    again.addEventListener("click", () => {
      line.remove();
      take(form, file, sent.id);
    });
    progress.replaceWith(why, again);
  });
}

const form = document.querySelector("#add-puzzles, #another");
if (form instanceof HTMLFormElement) {
  onPictures(form, {
    onFiles: (files) => (form.id === "another" ? files.slice(0, 1) : files).forEach((file) => take(form, file)),
    onAddress: () => toast(form.dataset.onlyAddress ?? ""),
  });
  addEventListener("beforeunload", (event) => underWay > 0 && event.preventDefault());
}
