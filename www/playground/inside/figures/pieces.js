// A shape as a list of pieces, each with what it takes to draw a copy of it in some group.
import { matrixOf, outlineOf } from "../geometry.js";
import { kindOf } from "../shapes.js";
import { spelling, styleOf } from "../words/letters.js";
import { KINDS } from "../kinds.js";
import { leavesOf, noteOf } from "./notes.js";
import { product } from "../../outside/matrix.js";
import { poseOf, scaleOf } from "./placing.js";

/**
 * @typedef {object} Piece
 * @property {string} kind Of its copy.
 * @property {string} [key] Equal for like characters.
 * @property {string} [context]
 * @property {Record<string, unknown>} [fixed] The options of its copy that cannot move.
 * @property {Record<string, any>} values The others.
 */

/** Letters that join, or that run from right to left, cannot be taken out of their word. */
const JOINED = /[\u0590-\u0dff]/;

/**
 * @param {any} shape
 * @param {any} space The group that the copies go in, if any.
 * @returns {Piece[]}
 */
export function piecesOf(shape, space) {
  return leavesOf(shape).flatMap((leaf) => {
    const kind = /** @type {string} */ (kindOf(leaf));
    if (!KINDS[kind].flat || kind === "lens")
      throw new TypeError(`a morph needs flat shapes, and cannot change ${leaf}`);
    let opacity = 1;
    for (let at = leaf; at && at !== space; at = at.parent) opacity *= at.opacity;
    if (opacity <= 0) return [];
    const matrix = matrixOf(leaf, space);
    if (kind === "image") {
      const values = { opacity, width: leaf.width, height: leaf.height, ...poseOf(matrix) };
      return [{ kind, key: JSON.stringify(leaf.source), fixed: { source: leaf.source }, values }];
    }
    const { fill, stroke, fillOpacity, strokeWidth, draw } = leaf;
    const look = { fill, stroke, fillOpacity, strokeWidth, draw, opacity };
    if (kind === "text") return lettersAsPieces(leaf, matrix, look);
    const scale = scaleOf(matrix);
    const stroked = { ...look, strokeWidth: strokeWidth * scale };
    const dash = leaf.dash.map((/** @type {number} */ length) => length * scale);
    const values = { ...stroked, dash, d: outlineOf(leaf, space) };
    return [kind === "arrow" ? { kind, key: kind, values } : { kind: "path", key: noteOf(leaf).key, values }];
  });
}

/**
 * @param {any} text
 * @param {number[]} matrix
 * @param {object} look
 * @returns {Piece[]}
 */
function lettersAsPieces(text, matrix, look) {
  const { size, ...style } = styleOf(text);
  const { key, context } = noteOf(text);
  /** @type {(piece: { letter: string, x: number, y: number }) => Piece} */
  const pieceOf = ({ letter, x, y }) => ({
    kind: "text",
    key: `${letter} ${Object.values(style)}`,
    context,
    fixed: { text: letter, ...style },
    values: { ...look, size, ...poseOf(product(matrix, [1, 0, 0, 1, x, y])) },
  });
  if (key !== undefined) return [pieceOf({ letter: key, x: 0, y: 0 })];
  if (!JOINED.test(text.text))
    return spelling(text)
      .filter(({ letter }) => letter.trim())
      .map(pieceOf);
  const whole = pieceOf({ letter: text.text, x: 0, y: 0 });
  return [{ ...whole, fixed: { ...whole.fixed, align: text.align, width: text.width } }];
}
