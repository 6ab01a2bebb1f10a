// Keeps an answer that is being typed into a gift's card until it has been sent.
import { recall, remember } from "./storage.js";

const field = () => /** @type {HTMLTextAreaElement | null} */ (document.querySelector("#own-answer textarea"));

/** @param {HTMLTextAreaElement} box */
const keyOf = (box) => `answer:${box.form?.getAttribute("action")}`;

function restore() {
  const box = field();
  const draft = box && recall("localStorage", keyOf(box));
  if (!box || !draft) return;
  if (document.querySelector(".sent bdi")?.textContent === draft.trim()) return void remember("localStorage", keyOf(box), null);
  box.value ||= draft;
  box.closest("details")?.setAttribute("open", "");
}

document.addEventListener("input", ({ target }) => target instanceof HTMLTextAreaElement && target === field() && remember("localStorage", keyOf(target), target.value || null));
htmx.registerExtension("answer", { htmx_after_settle: restore });
restore();
