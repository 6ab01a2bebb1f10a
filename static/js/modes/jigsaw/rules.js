// Dropping, snapping and joining, as in game/jigsaw.
import { all, byId } from "../../dom.js";
import { board } from "../../table/board.js";
import { FORBIDDEN, UNKNOWN } from "../../table/match.js";
import { boxAround, cols, confine, cornerOf, gap, HOME, minus, neighboursOf, readPoint, rows, UNIT } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {{id: number, pieces: number[], offset: Point}} Cluster Pieces that move as one, in rising order. */
/** @typedef {Cluster[]} Position Each piece's cluster. Positions share those that did not change. */

const SNAP = Number(byId("frame").dataset.snap);

/** @param {{offset: Point}} cluster */
export const liesHome = ({ offset }) => gap(offset, HOME) === 0;

/** @param {number[]} numbers */
const rising = (numbers) => numbers.sort((a, b) => a - b);

/** @param {Cluster[]} clusters */
const piecesOf = (clusters) => clusters.flatMap(({ pieces }) => pieces);

/**
 * The loose clusters, in the server's order, to which a cluster at an offset would snap.
 * @param {Position} position
 * @param {Cluster} cluster
 * @param {Point} offset
 */
function inRange(position, cluster, offset) {
  const neighbours = cluster.pieces.flatMap((piece) => rising(neighboursOf(piece))).map((piece) => position[piece]);
  return neighbours.filter((other) => other !== cluster && !liesHome(other) && gap(other.offset, offset) <= SNAP);
}

/**
 * Where a drop snaps: home, or else to the largest cluster in range.
 * @param {Position} position
 * @param {Cluster} held
 * @param {Point} offset
 */
function anchor(position, held, offset) {
  if (gap(offset, HOME) <= SNAP) return HOME;
  const near = inRange(position, held, offset);
  return near.sort((a, b) => b.pieces.length - a.pieces.length || gap(a.offset, offset) - gap(b.offset, offset))[0]?.offset ?? offset;
}

/**
 * Gathers what snaps to a dropped cluster, and again if that pushes it back onto the table or brings it home.
 * @param {Position} position
 * @param {Set<Cluster>} joined grows
 * @param {Point} offset
 * @returns {Point} where it rests
 */
function settle(position, joined, offset) {
  for (const cluster of joined) for (const other of inRange(position, cluster, offset)) joined.add(other);
  const pieces = piecesOf([...joined]);
  const confined = confine(boxAround(pieces.map(cornerOf)), offset);
  const rest = gap(confined, HOME) <= SNAP || pieces.length === position.length ? HOME : confined;
  return gap(rest, offset) === 0 ? rest : settle(position, joined, rest);
}

/** @param {Position} position */
function placed(position) {
  return position.length - position.filter((cluster, piece) => cluster.id === piece && !liesHome(cluster)).length;
}

/** @type {import("../../table/match.js").Rules<Position>} */
export const rules = {
  read() {
    const position = /** @type {Position} */ (Array.from({ length: rows * cols }));
    for (const element of all(":scope > .group", board())) {
      const pieces = rising([...element.children].map((button) => Number(button.getAttribute("data-tile"))));
      const cluster = { id: Number(element.id.slice(1)), pieces, offset: readPoint(element.dataset.offset) };
      for (const piece of pieces) position[piece] = cluster;
    }
    return position;
  },
  same: (a, b) => a.every(({ id, offset }, piece) => id === b[piece].id && gap(offset, b[piece].offset) === 0),
  apply(position, move) {
    const [, name, how, place] = /^(\d+)([-@])(.+)$/.exec(move) ?? [];
    const held = position[Number(name)];
    if (!held) return UNKNOWN;
    if (liesHome(held)) return FORBIDDEN;
    const corner = how === "-" ? cornerOf(Number(place)) : readPoint(place);
    const wanted = confine(boxAround(held.pieces.map(cornerOf)), minus(corner, cornerOf(Number(name))));
    const joined = new Set([held]);
    // A piece that is put on a cell stays on it, and its neighbours come to it.
    const offset = settle(position, joined, how === "-" ? wanted : anchor(position, held, wanted));
    const clusters = [...joined, ...(liesHome({ offset }) ? position.filter(liesHome).slice(0, 1) : [])];
    const { id } = clusters.reduce((largest, other) => (other.pieces.length >= largest.pieces.length ? other : largest));
    const merged = { id, pieces: rising(piecesOf(clusters)), offset };
    const next = position.slice();
    for (const piece of merged.pieces) next[piece] = merged;
    return { position: next, count: 1 };
  },
  progress(position) {
    const done = placed(position);
    return { done, total: position.length, solved: done === position.length };
  },
  tallies: (position) => ({ placed: placed(position), share: placed(position) }),
};
