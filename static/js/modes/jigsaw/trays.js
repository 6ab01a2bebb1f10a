// The trays that there are, and the dialog that names one.
import { closeDialog, openDialog } from "../../dialog.js";
import { all, byId } from "../../dom.js";
import { send } from "../../table/queue.js";
import { stow } from "./drag.js";
import { groups } from "./layout.js";

/** @typedef {{number: number, name: string, label: string, count: number}} Tray */

export const words = /** @type {Record<string, string>} */ (byId("shelf").dataset);

/** @returns {{trays: Tray[], next?: Tray}} those that have a name or hold pieces, and the first of the rest */
export function listTrays() {
  const names = /** @type {string[]} */ (JSON.parse(byId("trays").dataset.names ?? "[]"));
  const every = names.map((name, i) => ({ number: i + 1, name, label: name || words.tray.replace("{n}", String(i + 1)), count: 0 }));
  for (const { tray, pieces } of groups()) if (tray) every[tray - 1].count += pieces.length;
  return { trays: every.filter(({ name, count }) => name || count), next: every.find(({ name, count }) => !name && !count) };
}

/**
 * @param {string} label
 * @param {Record<string, string>} data
 */
export function chip(label, data) {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "chip" });
  button.append(Object.assign(document.createElement("bdi"), { textContent: label }));
  Object.assign(button.dataset, data);
  return button;
}

/**
 * Leaves a row of chips alone unless it differs, since one of them may have the focus or be under a finger.
 * @param {HTMLElement} row
 * @param {HTMLElement[]} chips
 */
export function fillRow(row, chips) {
  chips.forEach((wanted, i) => {
    const shown = row.children[i];
    if (!shown) return row.append(wanted);
    if (shown.isEqualNode(wanted)) return;
    shown.replaceChildren(...wanted.childNodes);
    for (const name of shown.getAttributeNames()) if (!name.startsWith("data-ui")) shown.removeAttribute(name);
    for (const { name, value } of wanted.attributes) shown.setAttribute(name, value);
  });
  while (row.children.length > chips.length) row.lastElementChild?.remove();
}

/** @param {Tray} tray */
export function askName({ number, name, label, count }) {
  const template = /** @type {HTMLTemplateElement | null} */ (document.getElementById("tray-form"));
  if (!template) return;
  openDialog(template.content.cloneNode(true));
  const field = /** @type {HTMLInputElement} */ (all("#dialog input")[0]);
  Object.assign(field, { value: name, placeholder: label }).focus();
  field.select();
  /** @param {string} wanted */
  const rename = (wanted) => wanted !== name && send(`name:${number}:${new URLSearchParams({ n: wanted }).toString().slice("n=".length)}`);

  field.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    closeDialog();
    rename(field.value.trim() || (count ? "" : label));
  });
  byId("remove-tray").hidden = !name && !count;
  byId("remove-tray").addEventListener("click", () => {
    closeDialog();
    stow(groups().filter(({ tray }) => tray === number).map(({ id }) => id), "loose");
    rename("");
  });
}
