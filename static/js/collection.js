// Back returns to the level that was chosen. A browser would return by pixels, and the list's height is a guess until it has been seen.
import { byId, hit } from "./dom.js";

byId("levels").addEventListener("click", (event) => {
  const card = hit(event, "li > *")?.parentElement;
  if (!card) return;
  history.scrollRestoration = "manual";
  history.replaceState(null, "", `#${card.id}`);
});

addEventListener("pageshow", () => {
  if (history.scrollRestoration === "manual") document.getElementById(location.hash.slice(1))?.scrollIntoView();
});
