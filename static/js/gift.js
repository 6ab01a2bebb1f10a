// The gift form: its photos go up while the sender types, and it is sent once they are all there.
import { all, byId, hit } from "./dom.js";
import { keepDraft, restoreDraft } from "./gift/draft.js";
import { addRow, isEmpty, pictureOf, removeRow, rows, setPicture, tell } from "./gift/rows.js";
import { onPictures } from "./pictures/bring.js";
import { sendPicture } from "./pictures/send.js";
import { toast } from "./toast.js";

const form = /** @type {HTMLFormElement} */ (byId("gift"));

/** @type {Map<HTMLElement, AbortController>} */
const uploads = new Map();
/** Photos go one after another, so that the first is soon there. */
let queue = Promise.resolve();

/**
 * @param {HTMLElement} row
 * @param {File} file
 */
function upload(row, file) {
  uploads.get(row)?.abort();
  const mine = new AbortController();
  uploads.set(row, mine);
  const progress = /** @type {HTMLProgressElement} */ (row.querySelector("progress"));
  progress.hidden = false;
  progress.removeAttribute("value");
  tell(row, "");
  /** @param {number} share */
  const onProgress = (share) => (share > 0 && share < 1 ? (progress.value = share) : progress.removeAttribute("value"));
  queue = queue.then(async () => {
    if (mine.signal.aborted) return;
    const { id, refusal } = await sendPicture(file, { limits: form.dataset, signal: mine.signal, onProgress });
    if (mine.signal.aborted) return;
    uploads.delete(row);
    progress.hidden = true;
    if (id) setPicture(row, id);
    else tell(row, `${file.name}: ${refusal}`);
    keepDraft();
  });
}

/** The row whose own button chose the file. Other files fill the empty rows, and then new ones. */
let chooser = /** @type {HTMLElement | null} */ (null);
form.addEventListener("change", (event) => (chooser = hit(event, "[type=file]")?.closest("li") ?? null), true);

/** @param {File[]} files */
function onFiles(files) {
  for (const file of files) {
    const row = chooser ?? rows().find((other) => !pictureOf(other) && !uploads.has(other)) ?? addRow();
    chooser = null;
    if (!row) return toast(form.dataset.tooMany ?? "");
    upload(row, file);
  }
}

/** @param {HTMLElement} row */
function remove(row) {
  uploads.get(row)?.abort();
  uploads.delete(row);
  removeRow(row);
}

form.addEventListener("click", (event) => {
  const row = hit(event, "[data-remove]")?.closest("li");
  if (!row) return;
  event.preventDefault();
  remove(row);
  keepDraft();
});

let isWaiting = false;

/** @param {HTMLElement} button */
async function pressWhenUploaded(button) {
  if (isWaiting) return;
  isWaiting = true;
  toast(form.dataset.waiting ?? "");
  while (uploads.size > 0) await queue;
  isWaiting = false;
  if (!form.querySelector("#photos .caution:not([hidden])")) button.click();
}

form.addEventListener("submit", (event) => {
  const button = event.submitter ?? byId("wrap");
  if (uploads.size > 0) {
    event.preventDefault();
    pressWhenUploaded(button);
    return;
  }
  if (button.id !== "wrap") return;
  for (const row of rows()) if (isEmpty(row) && rows().length > 1) remove(row);
  const lacking = rows().find((row) => !pictureOf(row));
  if (!lacking) return keepDraft(true);
  event.preventDefault();
  tell(lacking, form.dataset.noPhoto ?? "");
  all("[type=file]", lacking)[0].focus();
});

restoreDraft();
// Without this script, a row can take only one.
for (const input of all("#photos [type=file]")) input.setAttribute("multiple", "");
if (rows().length > 0) onPictures(form, { onFiles, onAddress: () => toast(form.dataset.onlyAddress ?? "") });
