import { byId } from "./dom.js";

let timer = 0;

/**
 * Shows a notice for about as long as it takes to read.
 * @param {string} text
 */
export function toast(text) {
  const element = byId("toast");
  // A popover rises above an open dialog.
  element.togglePopover?.(false);
  element.textContent = text;
  element.togglePopover?.(true);
  clearTimeout(timer);
  timer = setTimeout(() => element.replaceChildren(), 2000 + 50 * text.length);
}

/**
 * Finds the server's own words in a refusal. A proxy's error page has none.
 * @param {string} html
 */
export function refusalIn(html) {
  const alert = new DOMParser().parseFromString(html, "text/html").querySelector("[role=alert]");
  return alert?.textContent || (document.body.dataset.unreachable ?? "");
}
