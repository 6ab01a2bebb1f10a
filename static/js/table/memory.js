// How this browser left each of its latest games: the switches, the camera and the like.
import { recall, remember } from "../storage.js";
import { table } from "./board.js";

const GAMES = 50;
const game = table.dataset.url;

/** @returns {[string | undefined, Record<string, any>][]} the latest first */
const games = () => recall("localStorage", "tables") ?? [];
const mine = () => games().find(([address]) => address === game)?.[1];

/**
 * @param {string} name
 * @returns {any} undefined if nothing was left
 */
export const asLeft = (name) => mine()?.[name];

/**
 * @param {string} name
 * @param {unknown} value
 */
export function leave(name, value) {
  const others = games().filter(([address]) => address !== game);
  remember("localStorage", "tables", [[game, { ...mine(), [name]: value }], ...others].slice(0, GAMES));
}
