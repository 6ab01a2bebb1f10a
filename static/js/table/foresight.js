// The game as the player sees it: the server's board, with the pending moves played on it. It is only for show.
import { byId } from "../dom.js";
import { board, isSolved, swaps, tell, version } from "./board.js";
import { FORBIDDEN, isForTheClock, play, UNKNOWN } from "./match.js";

/** @typedef {import("./match.js").Match} Match */

/** @typedef {import("../waiting.js").Waiting & {doubtful?: boolean}} Pending A doubtful one may be on the server's board already. */

/**
 * views/foresight.go describes it.
 * @type {{facts: any, race: boolean, canUndo: boolean, underWayAt: number} & Record<"one" | "many" | "words", Record<string, string>>}
 */
export const briefing = JSON.parse(byId("briefing").textContent ?? "");

/** How many answered moves can be undone without the server. */
const REMEMBERED = 500;

/** The moves that the server's board does not hold yet. @type {Pending[]} */
export const pending = [];

/** @type {import("./match.js").Game} */
let game = {
  // Until the mode's script has come.
  rules: { read: () => ({}), apply: () => UNKNOWN, same: () => true, progress: () => ({ done: 0, total: 0, solved: false }) },
  first: null, race: briefing.race, canUndo: briefing.canUndo,
};

/** The server's board, with as much of its past as was played on this page. @type {Match | null} */
let known = null;
let served = { position: {}, version: -1, swaps: -1, reading: "", readAt: 0 };
/** The known match after so many of the pending moves. @type {{match: Match, sure: boolean, played: number} | null} */
let ahead = null;

/**
 * @template {object} P
 * @param {import("./match.js").Rules<P>} rules
 * @returns {{seen: () => P, served: () => P}} the position on the screen, and the server's
 */
export function foresee(rules) {
  // Each answer has the remaining moves played again, and some take a search.
  const steps = /** @type {WeakMap<P, {move: string, step: ReturnType<typeof rules.apply>}>} */ (new WeakMap());
  /** @type {typeof rules.apply} */
  const apply = (position, move) => {
    const last = steps.get(position);
    const step = last?.move === move ? last.step : rules.apply(position, move);
    steps.set(position, { move, step });
    return step;
  };
  game = { ...game, rules: { ...rules, apply }, first: rules.first?.() ?? null };
  [known, served] = [null, { ...served, version: -1, swaps: -1 }];
  queueMicrotask(() => tell("redraw"));
  return { seen: () => seen().match.top.position, served: () => follow().top.position };
}

export const rules = () => game.rules;

/** Takes in the server's latest board. Its past is forgotten if it is not the one that this page's moves led to. */
function follow() {
  if (known && served.swaps === swaps()) return known;
  const { elapsed = "0", runsFor = "0" } = document.getElementById("clock")?.dataset ?? {};
  const [reading, count] = [`${elapsed} ${runsFor}`, Number(board().dataset.moves)];
  served = {
    position: served.version === version() ? served.position : game.rules.read(),
    version: version(), swaps: swaps(), reading, readAt: reading === served.reading ? served.readAt : Date.now(),
  };
  if (version() === 0) game.first = served.position;
  const { top, undone } = known?.top.count === count && game.rules.same(known.top.position, served.position) ? known : unknownPast(count);
  ahead = null;
  return (known = {
    // Rules that are rough predict all but some details, which the server's board then has.
    top: "isRough" in game.rules ? { ...top, position: served.position } : top,
    undone, solved: isSolved(), paused: board().dataset.status === "paused", begun: count > 0 || Number(elapsed) > 0,
    clock: { total: Number(elapsed) + top.clockZero, since: served.readAt, runsFor: Number(runsFor) },
  });
}

/**
 * @param {number} count
 * @returns {Pick<Match, "top" | "undone">}
 */
function unknownPast(count) {
  const past = version() === 0 ? null : UNKNOWN;
  const atStart = version() === 0 || (count === 0 && UNKNOWN);
  return { top: { position: served.position, count, clockZero: 0, atStart, below: past }, undone: past };
}

/**
 * @param {{match: Match, sure: boolean}} from
 * @param {Pending} move
 */
function after({ match, sure }, { move, at, doubtful }) {
  if (!isForTheClock(move) && (doubtful || !sure)) return { match, sure: false };
  const next = play(game, match, move, at);
  return typeof next === "string" ? { match, sure: sure && next === FORBIDDEN } : { match: next, sure };
}

/** @returns {{match: Match, sure: boolean}} sure is false behind a move whose result only the server knows */
export function seen() {
  const match = follow();
  ahead ??= { match, sure: true, played: 0 };
  while (ahead.played < pending.length) ahead = { ...after(ahead, pending[ahead.played]), played: ahead.played + 1 };
  return ahead;
}

/**
 * What a move would do to the board on the screen.
 * @param {string} move
 */
export const attempt = (move) => play(game, seen().match, move, Date.now());

/**
 * Takes the first pending moves off, just before the board that holds them is shown.
 * @param {number} count
 */
export function acknowledge(count) {
  const { match, sure } = pending.splice(0, count).reduce(after, { match: follow(), sure: true });
  known = sure ? match : null;
  ahead = null;
  let frame = match.top;
  for (let depth = 0; frame.below && frame.below !== UNKNOWN; frame = frame.below) {
    if (++depth < REMEMBERED) continue;
    frame.below = UNKNOWN;
    break;
  }
}

/** Drops the pending moves, which the server has refused. */
export function abandon() {
  pending.length = 0;
  ahead = null;
}
