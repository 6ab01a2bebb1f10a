// Nothing is played on a board that the player cannot see, and offline nothing is asked that only the server can show.
import { isOffline } from "./connection.js";
import { attempt, briefing, pending, seen } from "./foresight.js";
import { FORBIDDEN, isForTheClock, UNKNOWN } from "./match.js";

/** In milliseconds. */
const KEEPING_UP = 1000;

/**
 * @param {string} move
 * @returns {string | null} the reason to refuse it, which may be empty
 */
export function objectionTo(move) {
  const { words } = briefing;
  if (isForTheClock(move)) return null;
  if (!seen().sure) {
    if (isOffline()) return words.stalled;
    // Going further back needs no look at the board, as long as the answers keep up.
    const last = pending[pending.length - 1];
    return ["undo", "redo"].includes(move) && last.move === move && Date.now() - pending[0].at < KEEPING_UP ? null : words.waiting;
  }
  if (!isOffline()) return null;
  const result = attempt(move);
  if (result === FORBIDDEN) return words[move] ?? "";
  // A move at a cell is made, whatever comes of it: a miss in hard Spot is a miss.
  return result === UNKNOWN && !/^\d/.test(move) ? words.unknown : null;
}
