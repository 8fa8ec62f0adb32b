// The points of surfaces and tubes, row by row. A point that is undefined is null.

/** @typedef {number[]} Vector */
/** @typedef {Vector | null} Vertex */

/** The points of one ring of a tube. The last is the first again. */
export const RING = 11;
/** Of the largest coordinate. */
const DIGITS = 5;

/** @type {(range: number[], share: number) => number} */
const along = ([low, high], share) => (share === 1 ? high : low + (high - low) * share);
/** @type {(a: Vector, b: Vector, times: number) => Vector} */
const plus = (a, b, times) => [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];
/** @type {(a: Vector, b: Vector) => Vector} */
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
/** @type {(vector: Vector) => Vector | undefined} */
function unit([x, y, z]) {
  const length = Math.hypot(x, y, z);
  return length > 1e-12 ? [x / length, y / length, z / length] : undefined;
}

/**
 * @param {(u: number, v: number) => Vertex} at
 * @param {number[]} uRange Along a row.
 * @param {number[]} vRange
 * @param {number} cells In each direction.
 */
export function surfacePoints(at, uRange, vRange, cells) {
  const points = [];
  for (let row = 0; row <= cells; row++) {
    const v = along(vRange, row / cells);
    for (let column = 0; column <= cells; column++) points.push(at(along(uRange, column / cells), v));
  }
  return rounded(points);
}

/**
 * @param {(t: number) => Vertex} at
 * @param {number[]} range
 * @param {number} pieces
 */
export const curvePoints = (at, range, pieces) =>
  Array.from({ length: pieces + 1 }, (_, i) => at(along(range, i / pieces)));

/**
 * Rings about a curve, with a ring of no width to close each end.
 * @param {Vertex[]} spine
 * @param {number} radius
 */
export function tubePoints(spine, radius) {
  const turns = Array.from({ length: RING }, (_, i) => (2 * Math.PI * i) / (RING - 1));
  const [cosines, sines] = [turns.map(Math.cos), turns.map(Math.sin)];
  let [ahead, side] = [
    [0, 0, 1],
    [1, 0, 0],
  ];
  const rings = spine.flatMap((centre, i) => {
    if (!centre) return turns.map(() => null);
    ahead = unit(plus(spine[i + 1] ?? centre, spine[i - 1] ?? centre, -1)) ?? ahead;
    // Each ring is turned as little as possible from the last, so that the tube does not twist.
    const up =
      unit(cross(ahead, side)) ?? /** @type {Vector} */ (unit(cross(ahead, [side[1], side[2], -side[0]])));
    side = cross(up, ahead);
    return turns.map((_, k) => plus(plus(centre, side, radius * cosines[k]), up, radius * sines[k]));
  });
  return rounded([...turns.map(() => spine[0]), ...rings, ...turns.map(() => spine[spine.length - 1])]);
}

/**
 * It keeps the file small, and makes the two sides of a seam equal.
 * @param {Vertex[]} points
 */
function rounded(points) {
  let largest = 0;
  for (const point of points)
    if (point) largest = Math.max(largest, Math.abs(point[0]), Math.abs(point[1]), Math.abs(point[2]));
  const scale = 10 ** Math.max(DIGITS - Math.ceil(Math.log10(largest || 1)), 0);
  const { round } = Math;
  return points.map(
    (p) => p && [round(p[0] * scale) / scale, round(p[1] * scale) / scale, round(p[2] * scale) / scale],
  );
}
