// What moves and commands add up to, as in game/match_play.go, but from a past that may be only partly known.

export const FORBIDDEN = "forbidden";
/** Only the server can tell. */
export const UNKNOWN = "unknown";
/** @typedef {typeof FORBIDDEN | typeof UNKNOWN} Refusal */

/**
 * One mode's rules. Positions are objects that never change.
 * @template P
 * @typedef {object} Rules
 * @property {() => P} read the server's position, from the page
 * @property {() => P} [first] the position as it was dealt
 * @property {(position: P, move: string) => {position: P, count: number} | Refusal} apply
 * @property {(a: P, b: P) => boolean} same
 * @property {(position: P) => {done: number, total: number, solved: boolean}} progress
 * @property {(position: P) => Record<string, number>} [tallies] by their data-tally
 */

/**
 * One step of undo.
 * @typedef {object} Frame
 * @property {any} position
 * @property {number} count the move counter
 * @property {number} clockZero the clock's total at the last restart
 * @property {boolean | typeof UNKNOWN} atStart
 * @property {Frame | null | typeof UNKNOWN} below
 */

/** @typedef {{frame: Frame, next: Undone} | null | typeof UNKNOWN} Undone */

/** @typedef {{total: number, since: number, runsFor: number}} Clock It has stopped where runsFor is 0. */

/**
 * @typedef {object} Match
 * @property {Frame} top
 * @property {Undone} undone
 * @property {Clock} clock
 * @property {boolean} begun whether a move has been made since the start or the last restart
 * @property {boolean} paused
 * @property {boolean} solved
 */

/** @typedef {{rules: Rules<any>, first: any, race: boolean, canUndo: boolean}} Game first is null while it is not known. */

/** The most that one gap between moves adds to the clock. */
const MOST_IDLE = 5 * 60_000;

/** @param {string} move */
export const isForTheClock = (move) => ["pause", "away", "resume"].includes(move);

/**
 * @param {Clock} clock
 * @param {number} now
 */
export function readClock({ total, since, runsFor }, now) {
  const gap = Math.max(now - since, 0);
  return { total: total + Math.min(gap, runsFor), running: gap < runsFor };
}

/**
 * @param {Game} game
 * @param {Match} match
 * @param {string} move
 * @param {number} at
 * @returns {Match | Refusal}
 */
export function play(game, match, move, at) {
  if (match.solved) return FORBIDDEN;
  const { total } = readClock(match.clock, at);
  /** @param {boolean} running */
  const clock = (running) => ({ total, since: at, runsFor: running ? (game.race ? Infinity : MOST_IDLE) : 0 });
  if (isForTheClock(move)) {
    if (game.race) return FORBIDDEN;
    const paused = move === "away" ? match.paused : move === "pause";
    return { ...match, paused, clock: clock(move === "resume" && match.begun) };
  }
  const stacks = restack(game, match, move, total);
  if (typeof stacks === "string") return stacks;
  const [begun, { solved }] = [move !== "restart", game.rules.progress(stacks.top.position)];
  return { ...stacks, begun, solved, paused: false, clock: clock(!solved && (begun || game.race)) };
}

/**
 * @param {Game} game
 * @param {Match} match
 * @param {string} move
 * @param {number} total the clock's
 * @returns {{top: Frame, undone: Undone} | Refusal}
 */
function restack({ rules, first, race, canUndo }, { top, undone }, move, total) {
  switch (move) {
    case "undo":
      if (!canUndo || top.below === null) return FORBIDDEN;
      return top.below === UNKNOWN ? UNKNOWN : { top: top.below, undone: { frame: top, next: undone } };
    case "redo":
      if (!canUndo || undone === null) return FORBIDDEN;
      if (undone === UNKNOWN) return UNKNOWN;
      return { top: { ...undone.frame, clockZero: undone.frame.atStart && !race ? total : top.clockZero }, undone: undone.next };
    case "restart":
      if (top.atStart === true) return FORBIDDEN;
      if (top.atStart === UNKNOWN || first === null) return UNKNOWN;
      return { top: { position: first, count: 0, clockZero: race ? 0 : total, atStart: true, below: top }, undone: null };
    case "unrestart":
      return UNKNOWN;
  }
  const step = rules.apply(top.position, move);
  if (typeof step === "string") return step;
  return { top: { position: step.position, count: top.count + step.count, clockZero: top.clockZero, atStart: false, below: top }, undone: null };
}
