// Choosing a level file is enough to add it.
import { byId } from "./dom.js";

const form = /** @type {HTMLFormElement} */ (byId("import-file"));
form.addEventListener("change", () => form.querySelector("button")?.click());
// After Back, choosing the same file again must count as a change.
addEventListener("pageshow", () => form.reset());
