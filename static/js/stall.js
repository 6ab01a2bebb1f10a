// Offers a gift's recipient help once no piece has found its place for a while, and brings the card's script when it is needed.
import { byId } from "./dom.js";
import { isSolved, on } from "./table/board.js";

const offer = byId("stalled");
const progress = () => Number(byId("status").dataset.done);

/** In milliseconds. Each "No, thank you" doubles it. */
let patience = 90_000;
let best = progress();
let timer = 0;

function wait() {
  offer.hidden = true;
  clearTimeout(timer);
  timer = setTimeout(() => (offer.hidden = isSolved()), patience);
}

const prepareCard = () => document.getElementById("greeting") && import("./answer.js").catch(() => {});
prepareCard();

on("redraw", () => {
  prepareCard();
  if (progress() <= best) return;
  best = progress();
  wait();
});

byId("carry-on").addEventListener("click", () => {
  patience *= 2;
  wait();
});

document.addEventListener("visibilitychange", wait);
wait();
