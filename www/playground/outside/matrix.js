// Affine maps of the plane, as CSS lists them: `[a, b, c, d, e, f]`.

/** @typedef {number[] | Float64Array} Matrix */

export const IDENTITY = [1, 0, 0, 1, 0, 0];

/** @type {(outer: Matrix, inner: Matrix) => Matrix} */
export function product(outer, inner) {
  if (outer === IDENTITY || inner === IDENTITY) return outer === IDENTITY ? inner : outer;
  const [a, b, c, d, e, f] = outer;
  const [g, h, i, j, k, l] = inner;
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}

/**
 * Whatever has been scaled to nothing cannot be seen, so any place in it will do: here, its origin.
 * @type {(matrix: Matrix) => number[]}
 */
export function inverse([a, b, c, d, e, f]) {
  const determinant = a * d - b * c;
  if (Math.abs(determinant) < 1e-6) return [0, 0, 0, 0, 0, 0];
  return [d, -b, -c, a, c * f - d * e, b * e - a * f].map((part) => part / determinant);
}

/** @type {(matrix: Matrix, point: number[] | Float64Array) => number[]} */
export const applied = ([a, b, c, d, e, f], [x, y]) => [a * x + c * y + e, b * x + d * y + f];
