// Sends the moves and large photos that other pages left waiting. A game's own page sends those of its game.
import { backoff, isPassing } from "./request.js";
import { recallAll } from "./storage.js";
import { refusalIn, toast } from "./toast.js";
import { allWaiting, deliver, forget, nextBatch } from "./waiting.js";

const ownGame = document.getElementById("table")?.dataset.url;
let sending = false;

/**
 * @param {string} game
 * @returns {Promise<boolean>} false if it should be tried again
 */
async function sendSome(game) {
  const moves = allWaiting().filter((waiting) => waiting.game === game);
  if (moves.length === 0) return true;
  const batch = nextBatch(moves);
  const reply = await deliver(batch);
  if (isPassing(reply)) return false;
  forget(reply.status === 200 ? batch : moves);
  const loss = reply.status === 200 ? lossIn(reply.text) : refusalIn(reply.text);
  if (loss) toast(loss);
  return true;
}

/** @param {string} html */
const lossIn = (html) => new DOMParser().parseFromString(html, "text/html").querySelector("[data-refused] [data-notice]")?.textContent;

const waitingGames = () => new Set(allWaiting().map(({ game }) => game).filter((game) => game !== ownGame));

async function sendAll() {
  if (sending) return;
  sending = true;
  for (let failures = 0, games = waitingGames(); games.size > 0; games = waitingGames()) {
    let stuck = true;
    for (const game of games) if (await sendSome(game)) stuck = false;
    failures = stuck ? failures + 1 : 0;
    if (stuck) await backoff(failures);
  }
  sending = false;
}

function sendPhotos() {
  if (recallAll("large:").length > 0) import("./pictures/large.js").then((large) => large.sendAll(), () => {});
}

addEventListener("online", sendPhotos);
addEventListener("pageshow", sendPhotos);
addEventListener("online", sendAll);
addEventListener("pageshow", sendAll);
document.addEventListener("visibilitychange", () => document.hidden || sendAll());
sendAll();
