// The pieces' outlines, built from their numbers as game/jigsaw/edge.go builds them.
import { cols, frame, rows } from "./geometry.js";

const [scaleX, scaleY, digits] = (frame.dataset.cut ?? "").split(" ");
const shapes = atob(digits.replace(/-/g, "+").replace(/_/g, "/"));
const NECKS = [[10, 5, 7, 7], [11, 6, 7, 8], [13, 7, 7, 8]];

/** @param {number} n */
const round = (n) => Math.sign(n) * Math.round(Math.abs(n));

/**
 * The thirteen points of the edge above a piece, or of that to its left.
 * @param {number} piece
 * @param {boolean} isLeft
 */
function edge(piece, isLeft) {
  const [a, b, c] = [0, 1, 2].map((i) => shapes.charCodeAt(3 * piece + i));
  let shape = isLeft ? ((b & 15) << 8) | c : (a << 4) | (b >> 4);
  /** @param {number} choices */
  const pick = (choices) => [shape % choices, (shape = Math.floor(shape / choices))][0];
  const [outward, centre] = [2 * pick(2) - 1, 44 + 3 * pick(5)];
  /** @param {number} n */
  const along = (n) => round(n * Number(isLeft ? scaleY : scaleX));
  /** @param {number} n */
  const across = (n) => outward * round(n * Number(isLeft ? scaleX : scaleY));
  const top = [centre + along(2 * pick(3) - 2), across(24)];
  const [first, second] = [-1, 1].map((side) => {
    const neck = NECKS[pick(3)];
    const [x, y, dx, dy] = [centre + along(side * neck[0]), across(neck[1]), along(side * neck[2]), across(neck[3])];
    return [[top[0] + along(side * 15), top[1]], [x + dx, y + dy], [x, y], [x - 2 * dx, y - 2 * dy], [50 + side * 30, across(4 * pick(3) - 4)], [50 + side * 50, 0]];
  });
  return [...first.reverse(), top, ...second].map(([x, y]) => (isLeft ? [y, x] : [x, y]));
}

/** @type {(points: number[][], left: number, top: number) => string} */
const curves = (points, left, top) => `C${points.slice(1).map(([x, y]) => `${x + left} ${y + top}`).join(" ")}`;

/**
 * A piece's closed path, in a square of 150.
 * @param {number} piece
 */
export function outlineOf(piece) {
  const [column, row] = [piece % cols, Math.floor(piece / cols)];
  return "M25 25" +
    (row > 0 ? curves(edge(piece, false), 25, 25) : "H125") +
    (column < cols - 1 ? curves(edge(piece + 1, true), 125, 25) : "V125") +
    (row < rows - 1 ? curves(edge(piece + cols, false).reverse(), 25, 125) : "H25") +
    (column > 0 ? curves(edge(piece, true).reverse(), 25, 25) : "") + "Z";
}

/**
 * Gives a piece's element its bevel, which the stylesheet lights.
 * @param {Element} element
 * @param {number} piece
 */
export function bevel(element, piece) {
  if (element.firstChild) return;
  const [svg, ...lines] = ["svg", "path", "path"].map((name) => document.createElementNS("http://www.w3.org/2000/svg", name));
  for (const line of lines) svg.appendChild(line).setAttribute("d", outlineOf(piece));
  element.append(svg);
}
