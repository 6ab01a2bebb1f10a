// Talking to the server, and saying when that fails.
import { byId } from "../dom.js";

/**
 * @param {string} url
 * @param {URLSearchParams} [body] makes it a post
 * @returns {Promise<{status: number, text: string}>} with status 0 if no whole reply came
 */
export async function request(url, body) {
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      body,
      headers: { "HX-Request": "true" },
      // So that a move made just before leaving still arrives.
      keepalive: Boolean(body) && document.hidden,
      signal: AbortSignal.timeout(15_000),
    });
    return { status: response.status, text: await response.text() };
  } catch {
    return { status: 0, text: "" };
  }
}

/**
 * Whether a failure may pass, so that trying again makes sense.
 * @param {{status: number}} reply
 */
export function isPassing({ status }) {
  return status === 0 || status === 408 || status === 429 || status >= 500;
}

/**
 * Waits before another try: hardly at all at first, and no longer once the network is back.
 * @param {number} failures how many came before the last
 * @returns {Promise<void>}
 */
export function backoff(failures) {
  return new Promise((resolve) => {
    const go = () => {
      removeEventListener("online", go);
      resolve();
    };
    addEventListener("online", go);
    setTimeout(go, Math.min(50 * 2 ** failures, 2500) * (0.75 + Math.random() / 2));
  });
}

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
