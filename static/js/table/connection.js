// Saying when the server cannot be reached.
import { all, byId } from "../dom.js";
import { on } from "./board.js";
import { seen } from "./foresight.js";

const troubles = new Set();
let delay = 0;
let fragile = false;

/** A failing stream alone does not count: moves may still get through. */
export const isOffline = () => troubles.has("network") || (troubles.has("moves") && !byId("offline").hidden);

/** Notes that the browser refuses storage, so that waiting moves last only as long as the page. */
export function noteFragile() {
  fragile = true;
}

on("redraw", () => {
  const { match, sure } = seen();
  const solved = match.solved && byId("panel").childElementCount === 0;
  const when = fragile ? "fragile" : solved ? "solved" : sure ? "kept" : "stalled";
  for (const words of all("[data-when]", byId("offline"))) words.hidden = words.dataset.when !== when;
});

/**
 * @param {"moves" | "stream" | "network"} source
 * @param {boolean} failing
 */
export function setOffline(source, failing) {
  if (failing) troubles.add(source);
  else troubles.delete(source);
  // A server on this computer answers with no network at all.
  if (!failing && source === "moves") troubles.delete("network");
  if (troubles.size === 0) {
    clearTimeout(delay);
    delay = 0;
    byId("offline").hidden = true;
  } else {
    // One lost reply is mended before it is worth a word.
    delay ||= setTimeout(() => (byId("offline").hidden = false), 600);
  }
}

addEventListener("offline", () => setOffline("network", true));
addEventListener("online", () => setOffline("network", false));
