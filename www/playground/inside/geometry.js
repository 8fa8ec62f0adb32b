// Where shapes are, at the script's time. Rust works it out, outside.
import { ask } from "./bridge.js";
import { STATE, indexOf } from "./state.js";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {number[]} Matrix As in CSS: `[a, b, c, d, e, f]`. */

/** @param {unknown} space A shape, whose own coordinates are meant, or nothing for the field. */
const spaceOf = (space) => (space === undefined ? null : indexOf(space));

/**
 * From the coordinates of its outline, or of a group's children.
 * @type {(shape: unknown, space?: unknown) => Matrix}
 */
export const matrixOf = (shape, space) => ask("matrix", indexOf(shape), spaceOf(space));

/**
 * Absolute path data, of the commands M, L, C and Z. A group gives those of all that it holds.
 * @type {(shape: unknown, space?: unknown) => string}
 */
export const outlineOf = (shape, space) => ask("outline", indexOf(shape), spaceOf(space));

/** @type {(shape: unknown, space?: unknown) => import("../outside/box.js").Bounds} */
export const boundsOf = (shape, space) => ask("bounds", indexOf(shape), spaceOf(space));

/**
 * Each grapheme, in the text's own coordinates: its left edge, and the `y` of a one-line text in its place.
 * @type {(text: unknown) => { letter: string, x: number, y: number, width: number, line: number }[]}
 */
export const lettersOf = (text) => ask("letters", indexOf(text));

/** @type {(line: string, style?: { font?: string, size?: number, bold?: boolean, italic?: boolean }) => number} */
export const widthOf = (line, { font, size, bold, italic } = {}) =>
  ask("width", line, { font, size, bold, italic });

/** @type {(matrix: Matrix, point: Point) => Point} */
export const transformed = ([a, b, c, d, e, f], { x, y }) => ({ x: a * x + c * y + e, y: b * x + d * y + f });

export { inverse } from "../outside/matrix.js";

/**
 * A point of the field, in the coordinates that the shape's `x` and `y` are in.
 * @type {(shape: any, point: Point) => Point}
 */
export const toParent = (shape, point) => transformed(ask("fromField", shape[STATE].index), point);
