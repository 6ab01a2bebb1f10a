// Handing a link over: to the clipboard, or to the system's share sheet.
import { hit } from "./dom.js";
import { toast } from "./toast.js";

document.documentElement.toggleAttribute("data-ui-can-send", "share" in navigator);

/**
 * Leaves the link selected, so that the player can copy it where the page may not.
 * @param {Element} link shows the address, or a frame's code
 * @returns {Promise<boolean>}
 */
async function copy(link) {
  const text = link.textContent?.trim() ?? "";
  getSelection()?.selectAllChildren(link);
  /** @param {ClipboardEvent} event */
  const asPlainText = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  // The old way goes first: a plain-HTTP page has no other, and it works only while the press lasts.
  document.addEventListener("copy", asPlainText);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", asPlainText);
  return copied || (navigator.clipboard?.writeText(text).then(() => true, () => false) ?? false);
}

document.addEventListener("click", async (event) => {
  const button = hit(event, "[data-address] :is([data-copy], [data-send])");
  const link = button?.closest("[data-address]")?.querySelector("[data-link]");
  if (!button || !link) return;
  if (button.hasAttribute("data-send")) {
    // Closing the system's sheet counts as a failure too.
    navigator.share({ url: link.getAttribute("href") ?? "" }).catch(() => {});
  } else if (await copy(link)) {
    getSelection()?.removeAllRanges();
    toast(button.dataset.copy ?? "");
  } else {
    toast(button.dataset.notCopied ?? "");
  }
});
