// The gift form's photos, each with its words.
import { all, byId } from "../dom.js";

const form = byId("gift");

export const rows = () => all("#photos > li");

/**
 * @param {HTMLElement} row
 * @param {"picture" | "message"} name
 */
export const fieldOf = (row, name) => /** @type {HTMLInputElement} */ (row.querySelector(`[name=${name}]`));

/** @param {HTMLElement} row */
export const pictureOf = (row) => fieldOf(row, "picture").value;

/** @param {HTMLElement} row */
export const isEmpty = (row) => !pictureOf(row) && !fieldOf(row, "message").value.trim();

/** The server knows a row by its place. */
function renumber() {
  rows().forEach((row, i) => row.querySelector("[data-crop]")?.setAttribute("value", `crop-${i}`));
  byId("add-photos").hidden = rows().length >= Number(form.dataset.most);
}

/** @returns {HTMLElement | undefined} nothing once the album is full */
export function addRow() {
  if (rows().length >= Number(form.dataset.most)) return undefined;
  byId("photos").append(/** @type {HTMLTemplateElement} */ (byId("blank-photo")).content.cloneNode(true));
  renumber();
  return rows().pop();
}

/** The last row keeps its words. @param {HTMLElement} row */
export function removeRow(row) {
  if (rows().length === 1) return setPicture(row, "");
  row.remove();
  renumber();
}

/**
 * @param {HTMLElement} row
 * @param {string} id
 */
export function setPicture(row, id) {
  fieldOf(row, "picture").value = id;
  row.toggleAttribute("data-chosen", Boolean(id));
  row.querySelector("img")?.remove();
  const src = `${form.dataset.pictures}/${encodeURIComponent(id)}/thumb`;
  if (id) row.querySelector(".photo-place")?.prepend(Object.assign(new Image(), { src, alt: "" }));
}

/**
 * @param {HTMLElement} row
 * @param {string} problem
 */
export function tell(row, problem) {
  const [place] = all(".caution", row);
  place.hidden = !problem;
  place.textContent = problem;
  if (problem) place.setAttribute("role", "alert");
  else place.removeAttribute("role");
}
