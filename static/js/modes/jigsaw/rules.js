// Dropping, turning, joining and stowing, as in game/jigsaw. Only the server finds room for the pieces that wait.
import { all } from "../../dom.js";
import { board } from "../../table/board.js";
import { FORBIDDEN, UNKNOWN } from "../../table/match.js";
import { boxAround, cols, confine, cornerOf, frame, gap, HOME, mayTurn, minus, neighboursOf, plus, readPoint, rows, spot, union } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */

/**
 * @typedef {object} Cluster Pieces that move as one.
 * @property {number} id
 * @property {number[]} pieces in rising order
 * @property {Point} origin from which their spots are measured
 * @property {number} turn
 * @property {number} tray
 * @property {boolean} waiting whether it lies as it was dealt or tidied
 */

/** @typedef {Cluster[]} Position Each piece's cluster. Positions share those that did not change. */

const SNAP = Number(frame.dataset.snap);
/** The distance within which one piece all but hides another, and the stride by which it is nudged. */
const [STACKED, NUDGE] = [20, 60];

/** @param {Cluster} cluster */
export const liesHome = ({ origin, turn, tray }) => !origin.x && !origin.y && !turn && !tray;
/** @type {(cluster: Cluster, piece: number) => Point} */
export const placeIn = ({ origin, turn }, piece) => plus(origin, spot(piece, turn));
/** @param {Cluster} cluster */
export const offsetOf = (cluster) => minus(placeIn(cluster, cluster.id), cornerOf(cluster.id));
/** @param {Cluster} cluster */
const cornersOf = (cluster) => cluster.pieces.map((piece) => placeIn(cluster, piece));
/** @param {Cluster} cluster */
export const boxOf = (cluster) => boxAround(cornersOf(cluster), cluster.turn);
/** @param {Position} position */
export const clustersOf = (position) => position.filter(({ id }, piece) => id === piece);
/** @param {Cluster} cluster */
export const isInner = ({ id, pieces }) => pieces.length === 1 && neighboursOf(id).length === 4;

/** Whether two lie alike, wherever they may be waiting. @type {(a: Cluster, b: Cluster) => boolean} */
export const areAlike = (a, b) => a === b ||
  (a.id === b.id && a.pieces.length === b.pieces.length && a.turn === b.turn && a.tray === b.tray && a.waiting === b.waiting && (a.waiting || gap(a.origin, b.origin) === 0));

/**
 * A cluster as a hand has it: turned by so many quarters, with a piece's corner as near to a place as the table allows.
 * @param {Cluster} cluster
 * @param {number} piece
 * @param {Point} corner
 * @param {number} quarters
 * @returns {Cluster}
 */
export function carried(cluster, piece, corner, quarters) {
  const turned = { ...cluster, origin: HOME, turn: (cluster.turn + quarters) % 4, tray: 0, waiting: false };
  return { ...turned, origin: confine(boxOf(turned), minus(corner, spot(piece, turned.turn))) };
}

/** @param {number[]} numbers */
const rising = (numbers) => numbers.sort((a, b) => a - b);

/** @param {Cluster[]} clusters */
const piecesOf = (clusters) => clusters.flatMap(({ pieces }) => pieces);

/** @type {(position: Position, clusters: Cluster[]) => Position} */
function including(position, clusters) {
  const next = position.slice();
  for (const cluster of clusters) for (const piece of cluster.pieces) next[piece] = cluster;
  return next;
}

/**
 * Makes one cluster of some, lying as the given one does. At home it joins what is locked.
 * @type {(position: Position, joined: Cluster[], lying: Cluster) => Position}
 */
function merged(position, joined, lying) {
  const clusters = [...joined, ...(liesHome(lying) ? position.filter(liesHome).slice(0, 1) : [])];
  const { id } = clusters.reduce((largest, other) => (other.pieces.length >= largest.pieces.length ? other : largest));
  return including(position, [{ ...lying, id, pieces: rising(piecesOf(clusters)) }]);
}

/**
 * @param {Position} position
 * @param {Cluster} held as it was let go
 * @param {boolean} onCell such a piece stays on its cell, and its neighbours come to it
 * @param {(cluster: Cluster) => boolean} isHidden
 */
function drop(position, held, onCell, isHidden) {
  /** @param {Point} origin */
  const nearHome = (origin) => !held.turn && gap(origin, HOME) <= SNAP;
  /** The clusters, in the server's order, to which one would snap. @type {(cluster: Cluster, origin: Point) => Cluster[]} */
  const inRange = ({ pieces }, origin) => pieces.flatMap((piece) => rising(neighboursOf(piece))).map((piece) => position[piece])
    .filter((other) => other.id !== held.id && !liesHome(other) && !other.tray && other.turn === held.turn && !isHidden(other) && gap(other.origin, origin) <= SNAP);

  // A piece goes home, or else to the largest cluster in range.
  const near = inRange(held, held.origin).sort((a, b) => b.pieces.length - a.pieces.length || gap(a.origin, held.origin) - gap(b.origin, held.origin));
  let rest = onCell ? held.origin : nearHome(held.origin) ? HOME : (near[0] ?? held).origin;
  const joined = new Set([held]);
  // It goes round again if a join pushes it back onto the table, or brings it home.
  for (let origin = null; !origin || gap(origin, rest) > 0;) {
    origin = rest;
    for (const cluster of joined) for (const other of inRange(cluster, origin)) joined.add(other);
    const pieces = piecesOf([...joined]);
    rest = confine(boxOf({ ...held, pieces, origin: HOME }), origin);
    if (nearHome(rest) || (pieces.length === position.length && !held.turn)) rest = HOME;
  }
  const lying = { ...held, origin: rest };
  const next = merged(position, [...joined], lying);
  const moved = piecesOf([...joined].filter((cluster) => cluster === held || gap(cluster.origin, rest) > 0));
  return onCell || liesHome(lying) ? unstack(next, next[held.id], cornersOf({ ...lying, pieces: moved })) : next;
}

/** @type {(cluster: Cluster, corners: Point[]) => boolean} */
const isStacked = (cluster, corners) => cornersOf(cluster).some((corner) => corners.some((other) => gap(corner, other) <= STACKED));

/**
 * Nudges what lies exactly on or under the pieces that have landed. On a locked piece, they give way themselves.
 * @type {(position: Position, held: Cluster, landed: Point[]) => Position}
 */
function unstack(position, held, landed) {
  const ids = clustersOf(position).filter((other) => other !== held && !other.tray && isStacked(other, landed)).map((other) => (liesHome(other) ? held : other).id);
  return rising(ids).reduce((before, id) => {
    const others = clustersOf(before).filter((other) => other.id !== id && !other.tray).flatMap(cornersOf);
    for (let attempt = 0; attempt < 40; attempt++) {
      const far = NUDGE * (1 + (attempt >> 2));
      const nudged = { ...before[id], origin: plus(before[id].origin, { x: attempt & 1 ? -far : far, y: attempt & 2 ? -far : far }) };
      const isFree = gap(confine(boxOf(nudged), HOME), HOME) === 0 && (nudged.turn || gap(nudged.origin, HOME) > SNAP) && !isStacked(nudged, others);
      if (isFree) return including(before, [nudged]);
    }
    return before;
  }, position);
}

/**
 * Several clusters keep their places beside each other, and do not snap.
 * @type {(position: Position, held: Cluster[], wanted: Point) => Position}
 */
function dropAll(position, held, wanted) {
  const by = confine(held.map(boxOf).reduce(union), wanted);
  const moved = held.map((cluster) => ({ ...cluster, origin: plus(cluster.origin, by), tray: 0, waiting: false }));
  return moved.filter(liesHome).reduce((before, cluster) => merged(before, [cluster], cluster), including(position, moved.filter((cluster) => !liesHome(cluster))));
}

/** @type {(position: Position, move: string) => Position | import("../../table/match.js").Refusal} */
function play(position, move) {
  const [, list, turn = 0, how, place, hidden] = /^([\d,]+)(?:\^(\d))?([-@>]?)([^/]*)(.*)$/.exec(move) ?? [];
  const [pieces, quarters] = [list?.split(",").map(Number) ?? [-1], Number(turn)];
  const [piece] = pieces;
  const held = [...new Set(pieces.map((each) => position[each]))];
  if (!held.every(Boolean) || (!how && place)) return UNKNOWN;
  if (held.some(liesHome) || (quarters && !mayTurn)) return FORBIDDEN;
  if (how === ">") {
    const tray = Number(place) || 0;
    const stowed = held.filter((cluster) => !tray || cluster.tray !== tray).map((cluster) => ({ ...cluster, tray, waiting: !tray && cluster.pieces.length === 1 }));
    return stowed.some(liesHome) ? UNKNOWN : stowed.length > 0 ? including(position, stowed) : FORBIDDEN;
  }
  const [{ tray, waiting }] = held;
  const corner = how === "-" ? cornerOf(Number(place)) : how ? readPoint(place) : placeIn(held[0], piece);
  if (held.length > 1) return dropAll(position, held, minus(corner, placeIn(held[0], piece)));
  const cluster = carried(held[0], piece, corner, quarters);
  if (!how && (tray || waiting)) return including(position, [{ ...cluster, tray, waiting }]);
  return drop(position, cluster, how === "-", (other) => (hidden.includes("drawer") && other.waiting) || (hidden.includes("edges") && isInner(other)));
}

/** @param {Position} position */
const placed = (position) => position.length - clustersOf(position).filter((cluster) => !liesHome(cluster)).length;

/** @type {import("../../table/match.js").Rules<Position> & {isRough: true}} */
export const rules = {
  read() {
    const position = /** @type {Position} */ (Array.from({ length: rows * cols }));
    for (const element of all(":scope > .group", board())) {
      const [id, turn, tray] = [element.id.slice(1), element.getAttribute("data-turn"), element.getAttribute("data-tray")].map(Number);
      const origin = minus(plus(cornerOf(id), readPoint(element.getAttribute("data-offset") ?? "")), spot(id, turn));
      const pieces = rising([...element.children].map((button) => Number(button.getAttribute("data-tile"))));
      const cluster = { id, pieces, origin, turn, tray, waiting: element.className.includes("waiting") };
      for (const piece of pieces) position[piece] = cluster;
    }
    return position;
  },
  same: (a, b) => a.every((cluster, piece) => areAlike(cluster, b[piece])),
  isRough: true,
  apply(position, move) {
    if (move.startsWith("name:")) return { position, count: 0 };
    const next = play(position, move);
    return typeof next === "string" ? next : { position: next, count: 1 };
  },
  progress(position) {
    const done = placed(position);
    return { done, total: position.length, solved: done === position.length };
  },
  tallies: (position) => ({ placed: placed(position), share: placed(position) }),
};
