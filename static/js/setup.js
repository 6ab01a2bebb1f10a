// Set-up's form holds every choice at once, before the server has drawn it, and the address follows. So Play, a reload and Back all find them.
import { all, byId, hit } from "./dom.js";

const form = () => /** @type {HTMLFormElement} */ (byId("setup"));
const choices = () => /** @type {HTMLInputElement[]} */ (all("[id^=choices-] [name]"));

/** The fields that the player has filled in. The others only show their defaults, which depend on the size. */
let typed = new Set(new URLSearchParams(location.search).keys());

function noteAddress() {
  const query = new URLSearchParams();
  new FormData(form()).forEach((value, name) => value && (typed.has(name) || ["picture", "mode", "screen"].includes(name)) && query.set(name, String(value)));
  history.replaceState(null, "", `?${query}`);
  byId("reframe").setAttribute("href", `?${query}&framing`);
}

document.addEventListener("input", (event) => {
  const name = hit(event, "#setup [name]")?.getAttribute("name");
  // One side of a grid means little without the other.
  for (const each of name === "rows" || name === "cols" ? ["rows", "cols"] : [name ?? ""]) typed.add(each);
  noteAddress();
});

document.addEventListener("click", (event) => {
  const link = hit(event, "#setup [data-sets]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const fields = new URLSearchParams(link.dataset.sets);
  if (fields.has("mode") && link.hasAttribute("aria-current") && choices().every(({ disabled }) => !disabled)) return;
  if (fields.has("mode")) typed = new Set();
  for (const field of choices()) {
    field.disabled ||= fields.has("mode");
    if (field.type !== "checkbox" && (field.name === "start" || !typed.has(field.name))) field.value = "";
  }
  fields.forEach((value, name) => {
    /** @type {HTMLInputElement} */ (form().elements.namedItem(name)).value = value;
    typed.add(name);
  });
  form().dispatchEvent(new Event("input", { bubbles: true }));
});

document.addEventListener("htmx:after:swap", noteAddress);
