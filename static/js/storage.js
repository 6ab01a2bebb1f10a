// Browsers may refuse storage. Nothing kept here is needed to play.

/**
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} key
 * @returns {any} null if there is nothing
 */
export function recall(area, key) {
  try {
    return JSON.parse(window[area].getItem(`pintu:${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} key
 * @param {unknown} value null to forget
 * @returns {boolean} false if it was refused, and so lasts only as long as the page
 */
export function remember(area, key, value) {
  try {
    if (value === null) window[area].removeItem(`pintu:${key}`);
    else window[area].setItem(`pintu:${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} prefix
 * @returns {any[]} what localStorage holds under the keys that begin so
 */
export function recallAll(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`pintu:${prefix}`));
    return keys.map((key) => recall("localStorage", key.slice("pintu:".length))).filter((value) => value !== null);
  } catch {
    return [];
  }
}
