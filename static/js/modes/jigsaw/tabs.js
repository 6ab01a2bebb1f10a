// The shelf's tabs: one for the drawer, one for each tray, and one that makes a tray.
import { byId, hit } from "../../dom.js";
import { mayPlay } from "../../table/board.js";
import { groups } from "./layout.js";
import { hasDrawer, openTray } from "./shelf.js";
import { askName, chip, fillRow, listTrays, words } from "./trays.js";

const tabs = byId("tabs");
let open = 0;

/**
 * @param {number} wanted a tray, or 0 for the drawer
 * @returns {number} the one that is open
 */
export function drawTabs(wanted) {
  const { trays, next } = listTrays();
  open = trays.some(({ number }) => number === wanted) ? wanted : hasDrawer() ? 0 : (trays[0] ?? next).number;
  const loose = { number: 0, label: words.loose, count: groups().filter(({ waiting }) => waiting).length };
  const chips = [...(hasDrawer() ? [loose] : []), ...trays].map(({ number, label, count }) => {
    const tab = chip(label, { opens: String(number), takes: String(number || "loose") });
    tab.append(Object.assign(document.createElement("small"), { textContent: count }));
    tab.setAttribute("aria-pressed", String(number === open));
    return tab;
  });
  if (next && mayPlay()) chips.push(chip(words.new, { takes: String(next.number) }));
  fillRow(tabs, chips);
  return open;
}

tabs.addEventListener("click", (event) => {
  const tab = hit(event, "button");
  const { trays, next } = listTrays();
  const tray = trays.find(({ number }) => String(number) === tab?.dataset.opens);
  if (tray?.number === open) askName(tray);
  else if (tab?.dataset.opens) openTray(Number(tab.dataset.opens));
  else if (tab && next) askName(next);
});
