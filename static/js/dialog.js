// The page's one dialog. It is made modal here, since Safari 15 and Firefox 91 have no showModal.
import { all, byId, hit } from "./dom.js";

const dialog = byId("dialog");
const CONTROLS = "a[href], summary, :is(button, input, select, textarea):enabled, [tabindex='0']";

let opener = /** @type {Element | null} */ (null);
/** Where there is one, it has a phone's Back close the dialog rather than leave the game. */
let backWatcher = /** @type {CloseWatcher | null} */ (null);

export const isDialogOpen = () => dialog.hasAttribute("open");

/** @param {HTMLElement} control */
const isShown = (control) => control.getClientRects().length > 0 && !control.matches("details:not([open]) > :not(summary), details:not([open]) > :not(summary) *");
const controls = () => all(CONTROLS, dialog).filter(isShown);

/** @param {boolean} open */
function setOpen(open) {
  dialog.toggleAttribute("open", open);
  for (const behind of all("body > :not(#dialog, #toast)")) behind.toggleAttribute("inert", open);
}

/** @param {Node} [content] a heading with the id dialog-title, and what follows it, unless #dialog-body has them */
export function openDialog(content) {
  if (content) byId("dialog-body").replaceChildren(content);
  if (!isDialogOpen()) {
    opener = document.activeElement;
    setOpen(true);
    backWatcher = window.CloseWatcher ? Object.assign(new window.CloseWatcher(), { onclose: closeDialog }) : null;
  }
  dialog.scrollTo(0, 0);
  (all("[autofocus]", dialog)[0] ?? controls()[0]).focus();
}

export function closeDialog() {
  if (!isDialogOpen()) return;
  setOpen(false);
  backWatcher?.destroy();
  /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  dialog.dispatchEvent(new Event("close"));
}

/** A selection that is dragged out of the card ends in a click on the backdrop too. */
let pressedBackdrop = false;
dialog.addEventListener("pointerdown", (event) => (pressedBackdrop = event.target === dialog && event.x < dialog.clientWidth));

dialog.addEventListener("click", (event) => {
  if (!hit(event, "[data-close-dialog]") && !(event.target === dialog && pressedBackdrop)) return;
  event.preventDefault();
  closeDialog();
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || event.isComposing || event.defaultPrevented || !isDialogOpen()) return;
  event.preventDefault();
  closeDialog();
});

// While the dialog is open, keys stay in it: Tab goes round, and none reaches the game behind.
addEventListener("keydown", (event) => {
  if (!isDialogOpen()) return;
  const inside = dialog.contains(document.activeElement);
  if (event.key === "Tab") {
    const stops = event.shiftKey ? controls().reverse() : controls();
    if (inside && document.activeElement !== stops[stops.length - 1]) return;
    event.preventDefault();
    stops[0].focus();
  } else if (!inside && event.key !== "Escape") {
    event.stopPropagation();
  }
}, true);
