// Takes the pictures that a form deletes out of the browser's cache. On plain HTTP the server cannot.
import { sleep } from "./dom.js";

const PATIENCE = 5000;

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = /** @type {SubmitEvent} */ (event);
  if (!(form instanceof HTMLFormElement) || !form.dataset.forget || submitter?.id !== "confirm") return;
  event.preventDefault();
  const addresses = form.dataset.forget.split(" ").flatMap((picture) => [picture, `${picture}/thumb`, `${picture}/large`]);
  await Promise.race([Promise.allSettled(addresses.map((address) => fetch(address, { method: "POST" }))), sleep(PATIENCE)]);
  form.submit();
});
