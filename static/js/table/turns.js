// Gives the dock's one line to the remarks, the people or the rule, whichever has most to say.
import { byId } from "../dom.js";

const words = byId("words");

function giveTurn() {
  const company = words.querySelector(".person + .person") !== null;
  const rest = company && !words.closest(".outdated") ? "people" : "rule";
  words.toggleAttribute("data-company", company);
  words.dataset.says = words.querySelector(".note:not([hidden], [data-notice])") ? "remarks" : rest;
}

new MutationObserver(giveTurn).observe(words, { subtree: true, childList: true, attributeFilter: ["hidden", "data-notice"] });
giveTurn();
