import { byId } from "./dom.js";

const form = /** @type {HTMLFormElement} */ (byId("upload"));
form.addEventListener("change", () => form.requestSubmit());
