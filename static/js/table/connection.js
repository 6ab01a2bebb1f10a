// Saying when the server cannot be reached.
import { byId } from "../dom.js";

const troubles = new Set();
let delay = 0;

/**
 * @param {"moves" | "stream" | "network"} source
 * @param {boolean} failing
 */
export function setOffline(source, failing) {
  if (failing) troubles.add(source);
  else troubles.delete(source);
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
