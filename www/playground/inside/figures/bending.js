// Takes outlines through a function, cut so finely that each piece is still a cubic afterwards.
import { TOLERANCE, distance, pointOn, through } from "./cubics.js";

/** @import { Contour, Cubic, Point } from "./cubics.js" */

/** A longer piece could step over a bend. */
const LONGEST = 60;
const MAX_FIRST_PIECES = 64;
/** Where the function jumps, no piece is ever fine enough. */
const MAX_HALVINGS = 6;

/**
 * @param {Contour[]} contours
 * @param {(point: Point) => Point} bend
 * @param {number} scale How many of the field's units one of theirs is.
 * @returns {Contour[][]} The contours before and after, with the same number of cubics.
 */
export function bent(contours, bend, scale) {
  const pieces = contours.map(({ cubics }) => cubics.flatMap((cubic) => piecesOf(cubic, bend, scale)));
  return [0, 1].map((side) =>
    contours.map(({ isClosed }, i) => ({ isClosed, cubics: pieces[i].map((piece) => piece[side]) })),
  );
}

/**
 * @param {Cubic} cubic
 * @param {(point: Point) => Point} bend
 * @param {number} scale
 */
function piecesOf(cubic, bend, scale) {
  /** @type {Cubic[][]} */
  const pieces = [];
  /** @type {(start: number, span: number, halvings: number) => void} */
  const cut = (start, span, halvings) => {
    const at = (/** @type {number} */ share) => pointOn(cubic, start + span * share);
    const [a, b, c, d] = [0, 1 / 3, 2 / 3, 1].map(at);
    const after = through(bend(a), bend(b), bend(c), bend(d));
    const isClose = (/** @type {number} */ share) =>
      distance(pointOn(after, share), bend(at(share))) * scale < TOLERANCE;
    if (halvings === MAX_HALVINGS || [1 / 6, 1 / 2, 5 / 6].every(isClose))
      return void pieces.push([through(a, b, c, d), after]);
    cut(start, span / 2, halvings + 1);
    cut(start + span / 2, span / 2, halvings + 1);
  };
  const length = distance(cubic[0], cubic[1]) + distance(cubic[1], cubic[2]) + distance(cubic[2], cubic[3]);
  const count = Math.min(Math.max(Math.ceil((length * scale) / LONGEST), 1), MAX_FIRST_PIECES);
  for (let i = 0; i < count; i++) cut(i / count, 1 / count, 0);
  return pieces;
}
