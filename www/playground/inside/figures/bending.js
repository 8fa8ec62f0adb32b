// Takes outlines through a function, cut so finely that each piece is still a cubic afterwards.
import { TOLERANCE, distance, pointOn, through } from "./cubics.js";

/** @import { Contour, Cubic, Point } from "./cubics.js" */

/** A piece is tested at points about so far apart, in the field's units. */
const SPACING = 25;
const [MIN_TESTS, MAX_TESTS] = [3, 64];
/** Where the function jumps, no piece is ever fine enough. */
const MAX_HALVINGS = 9;

/**
 * @param {Contour[]} contours
 * @param {(point: Point) => Point} bend
 * @returns {Contour[][]} The contours before and after, with the same number of cubics.
 */
export function bent(contours, bend) {
  const pieces = contours.map(({ cubics }) => cubics.flatMap((cubic) => piecesOf(cubic, bend)));
  return [0, 1].map((side) =>
    contours.map(({ isClosed }, i) => ({ isClosed, cubics: pieces[i].map((piece) => piece[side]) })),
  );
}

/**
 * @param {Cubic} cubic
 * @param {(point: Point) => Point} bend
 */
function piecesOf(cubic, bend) {
  const length = distance(cubic[0], cubic[1]) + distance(cubic[1], cubic[2]) + distance(cubic[2], cubic[3]);
  /** @type {Cubic[][]} */
  const pieces = [];
  /** @type {(start: number, span: number) => void} */
  const cut = (start, span) => {
    const at = (/** @type {number} */ share) => pointOn(cubic, start + span * share);
    const [a, b, c, d] = [at(0), at(1 / 3), at(2 / 3), at(1)];
    const after = through(bend(a), bend(b), bend(c), bend(d));
    const tests = Math.min(Math.max(Math.ceil((length * span) / SPACING), MIN_TESTS), MAX_TESTS);
    for (let i = 0.5; i < tests && span > 2 ** -MAX_HALVINGS; i++) {
      if (distance(pointOn(after, i / tests), bend(at(i / tests))) < TOLERANCE) continue;
      cut(start, span / 2);
      return cut(start + span / 2, span / 2);
    }
    pieces.push([through(a, b, c, d), after]);
  };
  cut(0, 1);
  return pieces;
}
