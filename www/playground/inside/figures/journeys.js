// What becomes of each piece in a morph.
import { matchLike, replacements } from "./matching.js";

/** @import { Piece } from "./pieces.js" */
/** @typedef {[start: Piece, end: Piece]} Journey */

/**
 * Like pieces become each other, other outlines become those that take their place, and the rest fade.
 * @param {Piece[]} from
 * @param {Piece[]} to
 * @returns {Journey[]} In the order in which the end's pieces are drawn, over those that only fade out.
 */
export function journeysOf(from, to) {
  const [starts, ends] = [joinedFor(to, from), joinedFor(from, to)];
  const pairs = matchLike(starts, ends);
  for (const run of replacements(pairs, starts.length, ends.length)) {
    const [sources, goals] = [starts, ends].map((pieces, side) =>
      run[side].filter((i) => isOutline(pieces[i])),
    );
    sources.slice(0, goals.length).forEach((source, i) => pairs.set(source, goals[i]));
  }
  const origins = new Map([...pairs].map(([source, goal]) => [goal, starts[source]]));
  return [
    ...starts.filter((_, i) => !pairs.has(i)).map((start) => /** @type {Journey} */ ([start, faded(start)])),
    ...ends.map((end, i) => /** @type {Journey} */ ([origins.get(i) ?? faded(end), end])),
  ];
}

/**
 * Where the other side is one plain shape, outlines that are painted alike are one too. So all of a
 * formula grows out of a circle, and not just its first symbol.
 * @type {(other: Piece[], pieces: Piece[]) => Piece[]}
 */
function joinedFor(other, pieces) {
  const isPlain = other.length === 1 && isOutline(other[0]) && other[0].key === undefined;
  if (!isPlain || pieces.length < 2 || !pieces.every(isOutline)) return pieces;
  const looks = new Set(pieces.map(({ values }) => JSON.stringify({ ...values, d: undefined })));
  if (looks.size > 1) return pieces;
  return [
    { kind: "path", values: { ...pieces[0].values, d: pieces.map(({ values }) => values.d).join("") } },
  ];
}

/** @param {Piece} piece */
const isOutline = ({ kind }) => kind === "path";

/** @type {(piece: Piece) => Piece} */
const faded = (piece) => ({ ...piece, values: { ...piece.values, opacity: 0 } });
