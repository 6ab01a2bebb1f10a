// Keeps what has been typed into the gift form, for as long as its tab lasts or until the gift has been made.
import { all, byId } from "../dom.js";
import { recall, remember } from "../storage.js";
import { addRow, fieldOf, pictureOf, rows, setPicture } from "./rows.js";

/**
 * @typedef {object} Draft
 * @property {{picture: string, message: string}[]} photos
 * @property {Record<string, string>} fields
 * @property {boolean} sent set.js forgets such a draft once the gift's page opens
 */

const form = /** @type {HTMLFormElement} */ (byId("gift"));
const NAMES = ["to", "name", "effort", "mode", "pieces", "mystery", "message"];

/** The fields outside the photos' rows. */
const controls = () => /** @type {HTMLInputElement[]} */ (all("[name]:not([type=hidden])", form)).filter((control) => NAMES.includes(control.name) && !control.closest("#photos"));

/** @param {HTMLInputElement} control */
const isSwitch = (control) => control.type === "radio" || control.type === "checkbox";

export function keepDraft(sent = false) {
  const photos = rows().map((row) => ({ picture: pictureOf(row), message: fieldOf(row, "message").value }));
  const fields = Object.fromEntries(controls().filter((control) => !isSwitch(control) || control.checked).map(({ name, value }) => [name, value]));
  remember("sessionStorage", "gift", { photos, fields, sent });
}

/** @param {Draft} draft */
function fillIn({ photos, fields }) {
  for (const control of controls()) {
    if (isSwitch(control)) control.checked = control.name in fields ? fields[control.name] === control.value : control.checked;
    else control.value = fields[control.name] ?? control.value;
  }
  if (fields.pieces || fields.mystery || (fields.mode ?? "jigsaw") !== "jigsaw") document.getElementById("more-choices")?.setAttribute("open", "");
  if (rows().length === 0) return;
  photos.forEach(({ picture, message }, i) => {
    const row = rows()[i] ?? addRow();
    setPicture(row, picture);
    fieldOf(row, "message").value = message;
  });
}

export function restoreDraft() {
  const query = new URLSearchParams(location.search);
  const [draft, brought] = [/** @type {Draft | null} */ (recall("sessionStorage", "gift")), query.get("picture")];
  if (draft && !form.hasAttribute("data-posted")) {
    fillIn(draft);
    if (brought && rows().length > 0) setPicture(rows().find((row) => !pictureOf(row)) ?? (query.has("add") ? addRow() : null) ?? rows()[0], brought);
  }
  // From here on the draft is the truth, so a reload neither posts again nor brings the first picture back.
  if (rows().length > 0) history.replaceState(null, "", `${form.getAttribute("action")}/new`);
  keepDraft();
  form.addEventListener("input", () => keepDraft());
}
