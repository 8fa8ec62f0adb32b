// Upright rectangles, as `[left, top, right, bottom]`.

/** @typedef {number[] | Float64Array} Box */
/** @typedef {Record<"left" | "right" | "top" | "bottom" | "width" | "height" | "x" | "y", number>} Bounds */

/** Without the last digits, which turning and scaling leave wrong. @param {number} number */
export const tidied = (number) => Math.round(number * 1e9) / 1e9 + 0;

/** @type {(a: Box, b: Box) => Box} */
export const union = (a, b) => [
  Math.min(a[0], b[0]),
  Math.min(a[1], b[1]),
  Math.max(a[2], b[2]),
  Math.max(a[3], b[3]),
];

/** @type {(box: Box, limit: Box) => Box} The part within the limit, which may be a point of its edge. */
export const clamped = (box, limit) =>
  [0, 1, 2, 3].map((side) => Math.min(Math.max(box[side], limit[side % 2]), limit[2 + (side % 2)]));

/** @type {(box: Box) => number[]} */
export const middleOf = ([left, top, right, bottom]) => [(left + right) / 2, (top + bottom) / 2];

/**
 * As a script reads it.
 * @type {(box: Box) => Bounds}
 */
export const asBounds = ([left, top, right, bottom]) => ({
  left: tidied(left),
  right: tidied(right),
  top: tidied(top),
  bottom: tidied(bottom),
  width: tidied(right - left),
  height: tidied(bottom - top),
  x: tidied((left + right) / 2),
  y: tidied((top + bottom) / 2),
});
