// The page's one dialog.
import { byId } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

/** @param {Node} content a heading with the id dialog-title, and what follows it */
export function openDialog(content) {
  byId("dialog-body").replaceChildren(content);
  if (!dialog.open) dialog.showModal();
}

export function closeDialog() {
  dialog.close();
}
