// Takes the pictures that are chosen, dropped or pasted anywhere on the page.
import { hit } from "../dom.js";

/**
 * @param {HTMLElement} zone is marked data-over during a drag
 * @param {object} listeners
 * @param {(files: File[]) => void} listeners.onFiles
 * @param {() => void} listeners.onAddress a picture from another tab may come as its address alone, which the server will not fetch
 */
export function onPictures(zone, { onFiles, onAddress }) {
  /**
   * @param {Event} event
   * @param {DataTransfer | null} brought
   */
  function receive(event, brought) {
    if (!brought) return;
    const isAddress = brought.types.includes("text/uri-list") || /^\s*(https?|data|blob|file):/i.test(brought.getData("text/plain")) ||
      /<img\s/i.test(brought.getData("text/html"));
    if (brought.files.length > 0) onFiles([...brought.files]);
    else if (isAddress && !hit(event, "textarea, input:not([type=file])")) onAddress();
    else return;
    event.preventDefault();
  }

  /** @param {Element | null} input */
  function takeChosen(input) {
    if (!(input instanceof HTMLInputElement) || !input.files?.length) return;
    const files = [...input.files];
    // Otherwise choosing the same file again would do nothing.
    input.value = "";
    onFiles(files);
  }

  zone.addEventListener("change", (event) => takeChosen(hit(event, "[type=file]")));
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
    zone.setAttribute("data-over", "");
  });
  document.addEventListener("dragleave", () => zone.removeAttribute("data-over"));
  document.addEventListener("drop", (event) => {
    zone.removeAttribute("data-over");
    receive(event, event.dataTransfer);
  });

  // A file may have been chosen before this script arrived.
  const cameBack = performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type === "back_forward");
  if (!cameBack) takeChosen(zone.querySelector("[type=file]"));
}
