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
 */
export function remember(area, key, value) {
  try {
    if (value === null) window[area].removeItem(`pintu:${key}`);
    else window[area].setItem(`pintu:${key}`, JSON.stringify(value));
  } catch {
    // Then it lasts as long as the page.
  }
}
