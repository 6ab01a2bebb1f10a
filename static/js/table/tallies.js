// Keeps the bar's figures and the table's state with the board that the player sees.
import { all, byId } from "../dom.js";
import { on, table } from "./board.js";
import { briefing, rules, seen } from "./foresight.js";

const digits = new Intl.NumberFormat(document.documentElement.lang);
const plurals = new Intl.PluralRules(document.documentElement.lang);

/**
 * The wording for 1 may serve other numbers too, as it does 0 in French.
 * @param {string} name
 * @param {number} n
 */
function wording(name, n) {
  const words = plurals.select(n) === "one" ? briefing.one[name].replace(/^([^{\d]*)1/, "$1{n}") : briefing.many[name];
  return words.replace("{n}", digits.format(n)).replace("{digits}", String(n));
}

on("redraw", () => {
  const { top, paused, solved } = seen().match;
  const numbers = /** @type {Record<string, number>} */ ({ moves: top.count, ...rules().tallies?.(top.position) });
  for (const element of all("[data-tally]", byId("status"))) {
    const name = element.dataset.tally ?? "";
    if (name in numbers && element.textContent !== wording(name, numbers[name])) element.textContent = wording(name, numbers[name]);
  }
  const { done, total } = rules().progress(top.position);
  if (total > 0) all(".progress", byId("status"))[0].style.setProperty("--share", `${Math.floor((100 * done) / total)}%`);

  // The win is the server's to announce.
  const state = paused ? "paused" : byId("status").dataset.state === "solved" ? "solved" : "playing";
  if (table.dataset.state !== state) table.dataset.state = state;
  table.toggleAttribute("data-under-way", top.count >= briefing.underWayAt && !solved);
});
