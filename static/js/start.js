// Tells the stylesheet whether scripts run. If one cannot start, the page goes back to its plain forms and links.
// It comes before the page is drawn, and is no module, so that it depends on nothing.
(() => {
  const root = document.documentElement;
  root.dataset.scripts = "on";

  /** @param {Event} event */
  function noteFailure(event) {
    const source = event.target instanceof HTMLScriptElement ? event.target.src : /** @type {ErrorEvent} */ (event).filename;
    // The browser's extensions have scripts, and errors, of their own.
    if (source && source.startsWith(location.origin) && source.includes("/static/")) root.dataset.scripts = "failed";
  }

  /** Keeps an event from the scripts that did start, which would take it and do half of the job. @param {Event} event */
  function withhold(event) {
    if (root.dataset.scripts === "failed") event.stopImmediatePropagation();
  }

  for (const type of ["change", "click", "drop", "input", "keydown", "paste", "pointerdown", "submit", "touchmove", "wheel"]) {
    addEventListener(type, withhold, { capture: true, passive: true });
  }

  addEventListener("error", noteFailure, true);
  // By now every module has run, or failed to.
  addEventListener("DOMContentLoaded", () => {
    removeEventListener("error", noteFailure, true);
    if (root.dataset.scripts !== "failed") return;
    for (const plain of document.head.querySelectorAll("noscript")) plain.insertAdjacentHTML("afterend", plain.textContent ?? "");
    for (const piece of document.querySelectorAll("#board [tabindex]")) piece.removeAttribute("tabindex");
  });
})();
