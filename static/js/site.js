// What every page does: the dialog, menus, links, live lists, and saying why a request failed.
import "./copy.js";
import "./live.js";
import "./once.js";
import "./outbox.js";
import { all, byId, hit } from "./dom.js";
import { refusalIn, toast } from "./toast.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

htmx.registerExtension("site", {
  htmx_response_error: (_, { ctx }) => toast(refusalIn(ctx.text)),
  htmx_error: () => toast(refusalIn("")),
  htmx_after_settle(target) {
    if (target.id === "dialog-body" && !dialog.open) dialog.showModal();
    if (target.id === "share") restartShareSheet();
  },
});

/** The control that was pressed is gone with the swap, and an earlier refusal no longer holds. */
function restartShareSheet() {
  byId("toast").replaceChildren();
  (all("#share .hand-over [data-copy]")[0] ?? byId("share")).focus({ preventScroll: true });
  (dialog.open ? dialog : window).scrollTo(0, 0);
}

// On a phone, a part of the sheet may open below the edge of the screen.
document.addEventListener("toggle", (event) => {
  if (event.target instanceof HTMLDetailsElement && event.target.matches("#share [open]")) event.target.scrollIntoView({ block: "nearest" });
}, true);

dialog.addEventListener("click", (event) => {
  const box = dialog.getBoundingClientRect();
  const inside = event.x >= box.left && event.x <= box.right && event.y >= box.top && event.y <= box.bottom;
  if (event.target === dialog && !inside) dialog.close();
});

/** @param {boolean} refocus */
function closeMenus(refocus) {
  for (const menu of all(".menu[open]")) {
    if (refocus && menu.contains(document.activeElement)) menu.querySelector("summary")?.focus();
    menu.removeAttribute("open");
  }
}

document.addEventListener("click", (event) => hit(event, ".menu-items :is(a, button)") && closeMenus(true));
document.addEventListener("pointerdown", (event) => hit(event, ".menu") || closeMenus(false));
document.addEventListener("keydown", (event) => event.key === "Escape" && closeMenus(true));

// Only the browser knows how large its window is: a phone gets coarser defaults, and a jigsaw's table takes its shape.
document.addEventListener("formdata", (event) => {
  const { target, formData } = /** @type {FormDataEvent} */ (event);
  const deals = target instanceof HTMLFormElement && /\/(games|shuffle)$/.test(target.getAttribute("action") ?? "");
  if (deals) formData.set("screen", (innerWidth < 600 ? "small " : "") + (innerWidth < innerHeight ? "upright" : "wide"));
}, true);
