import { all, byId } from "./dom.js";

let timer = 0;

/**
 * Shows a notice for about as long as it takes to read.
 * @param {string} text
 */
export function toast(text) {
  const element = byId("toast");
  // On the play screen it takes the place of the rule.
  const words = document.getElementById("words");
  words?.toggleAttribute("data-ui-toasted", true);
  const place = words?.getBoundingClientRect();
  element.style.setProperty("--above", place?.width ? `${byId("table").clientHeight - place.bottom}px` : null);
  element.textContent = text;
  // A new text node is read out even if its words are the last one's.
  for (const voice of all(".voice")) voice.replaceChildren(text);
  clearTimeout(timer);
  timer = setTimeout(clearToast, 2000 + 50 * text.length);
}

export function clearToast() {
  for (const place of all("#toast, .voice")) place.replaceChildren();
  document.getElementById("words")?.removeAttribute("data-ui-toasted");
}

/**
 * Finds the server's own words in a refusal. A proxy's error page has none.
 * @param {string} html
 */
export function refusalIn(html) {
  const alert = new DOMParser().parseFromString(html, "text/html").querySelector("[role=alert]");
  return alert?.textContent || (document.body.dataset.unreachable ?? "");
}
