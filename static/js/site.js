// What every page does: the dialog, menus, links, live lists, and saying why a request failed.
import "./copy.js";
import "./live.js";
import "./once.js";
import "./outbox.js";
import "./submitter.js";
import { isDialogOpen, openDialog } from "./dialog.js";
import { all, byId, hit } from "./dom.js";
import { today } from "./today.js";
import { clearToast, refusalIn, toast } from "./toast.js";

htmx.registerExtension("site", {
  htmx_response_error: (_, { ctx }) => toast(refusalIn(ctx.text)),
  htmx_error: () => toast(refusalIn("")),
  htmx_after_settle(target) {
    if (target.id === "dialog-body" && !isDialogOpen()) openDialog();
    if (target.id === "share") restartShareSheet();
  },
});

/** The control that was pressed is gone with the swap, and an earlier refusal no longer holds. */
function restartShareSheet() {
  clearToast();
  (all("#share .hand-over [data-copy]")[0] ?? byId("share")).focus({ preventScroll: true });
  (isDialogOpen() ? byId("dialog") : window).scrollTo(0, 0);
}

// On a phone, a part of the sheet may open below the edge of the screen.
document.addEventListener("toggle", (event) => {
  if (event.target instanceof HTMLDetailsElement && event.target.matches("#share [open]:not(.projection)")) event.target.scrollIntoView({ block: "nearest" });
}, true);

// The projector covers everything, so Escape closes it before the dialog. So does Tab, which would go behind it.
addEventListener("keydown", (event) => {
  const projection = document.querySelector(".projection[open]");
  if (!projection || !["Escape", "Tab"].includes(event.key)) return;
  event.preventDefault();
  projection.removeAttribute("open");
}, true);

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
  const deals = target instanceof HTMLFormElement && /\/(games|shuffle|next|easier|try|daily|picture|(s|embed)\/[\w-]+)$/.test(target.getAttribute("action") ?? "");
  if (deals) formData.set("screen", `${innerWidth < 600 ? "small " : ""}${innerWidth}x${innerHeight}`);
  if (deals && target.action.endsWith("/daily")) formData.set("today", today());
}, true);
