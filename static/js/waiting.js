// The moves that have no answer yet, of all this browser's pages. Each has a key of its own in localStorage,
// so tabs cannot overwrite each other's. Any page may send them, since the server applies each number once.
import { request } from "./request.js";
import { recall, recallAll, remember } from "./storage.js";

/**
 * @typedef {object} Waiting
 * @property {string} game its address
 * @property {string} move
 * @property {string} client names the page that made it, and seq numbers it there
 * @property {number} seq
 * @property {number} version the board that it was made on
 * @property {string[]} seen other clients whose waiting moves lay on that board
 * @property {number} at when it was made, by this device's clock
 */

const BATCH = 500;

/** @param {Waiting} waiting */
export const keyOf = ({ client, seq }) => `waiting:${client}:${seq}`;

/** @param {Waiting} waiting */
export const keep = (waiting) => remember("localStorage", keyOf(waiting), waiting);

/** @param {Waiting[]} moves */
export function forget(moves) {
  for (const waiting of moves) remember("localStorage", keyOf(waiting), null);
}

/** @returns {Waiting[]} in the order of their making */
export const allWaiting = () => recallAll("waiting:").sort((a, b) => a.at - b.at || a.seq - b.seq);

/**
 * Takes over what a page from before format 2 left in this tab.
 * @param {string} game
 */
export function keepFromSession(game) {
  for (const old of recall("sessionStorage", game) ?? []) keep({ ...old, game, seen: [], at: Date.now() });
  remember("sessionStorage", game, null);
}

/**
 * The first moves of one game that can go in one request.
 * @param {Waiting[]} moves
 */
export function nextBatch(moves) {
  const [first] = moves;
  const end = moves.findIndex(({ client, seq }, i) => i === BATCH || client !== first.client || seq !== first.seq + i);
  return moves.slice(0, end < 0 ? moves.length : end);
}

/**
 * @param {Waiting[]} batch
 * @param {number} [shown] the version on this page's screen
 */
export function deliver(batch, shown) {
  const [{ game, client, seq, version }] = batch;
  const body = new URLSearchParams({ client, seq: String(seq), version: String(version) });
  if (shown !== undefined) body.set("shown", String(shown));
  for (const other of new Set(batch.flatMap(({ seen }) => seen))) body.append("seen", other);
  // A page with a stopwatch knows how far the server's clock is ahead.
  const [now, { skew }] = [Date.now(), document.documentElement.dataset];
  if (skew) body.set("sent", String(now + Number(skew)));
  for (const { move, at } of batch) {
    body.append("move", move);
    body.append("ago", String(Math.max(now - at, 0)));
  }
  return request(`${game}/moves`, body);
}
