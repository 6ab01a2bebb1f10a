// Talking to the server.

const PATIENCE = 15_000;

/** @typedef {{status: number, text: string}} Reply Its status is 0 unless a whole reply came, and from Pintu itself. */

/**
 * @param {string} url
 * @param {URLSearchParams} [body] makes it a post
 * @returns {Promise<Reply>}
 */
export async function request(url, body) {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), PATIENCE);
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      body,
      headers: { "HX-Request": "true" },
      // So that a move made just before leaving still arrives.
      keepalive: Boolean(body) && document.hidden,
      signal: waiting.signal,
    });
    if (response.headers.has("Pintu-Reply")) return { status: response.status, text: await response.text() };
  } catch {
    // Callers treat every failure of the line alike.
  } finally {
    clearTimeout(timer);
  }
  return { status: 0, text: "" };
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
