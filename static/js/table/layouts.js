// Finds what a key is called, whatever the keyboard's layout or input method.

/** What a US keyboard has in these places. @type {Record<string, string>} */
const SIGNS = { Digit0: "0", Numpad0: "0", Minus: "-", NumpadSubtract: "-", Equal: "=", NumpadAdd: "+" };
/** @type {Record<string, string>} */
const SHIFTED_SIGNS = { Slash: "?", Equal: "+" };

/**
 * The name that a US keyboard gives to a key's place.
 * @param {KeyboardEvent} event
 */
export function placeOf({ code, shiftKey }) {
  return ((shiftKey ? SHIFTED_SIGNS : SIGNS)[code] ?? code.replace(/^Key/, "")).toLowerCase();
}

/**
 * What is printed on a key, in lower case. Keyboards for other scripts carry the US letters beside their own.
 * @param {KeyboardEvent} event
 */
export function labelOf(event) {
  const key = event.key.replace(/[！-～]/, (wide) => wide.normalize("NFKC"));
  const takenByInputMethod = key === "Process" || key === "Unidentified";
  const ofAnotherScript = /^(?!\p{Script=Latin})[\p{L}\p{M}؟]/u.test(key);
  return takenByInputMethod || ofAnotherScript ? placeOf(event) : key.toLowerCase();
}
