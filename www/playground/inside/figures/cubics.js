// Cubic Bézier curves, and the path data that holds them.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point[]} Cubic Its start, two control points and its end. */
/** @typedef {{ cubics: Cubic[], isClosed: boolean }} Contour */

/** How far a curve may stray, in the field's units. A quarter of a pixel at 1080p is 0.1. */
export const TOLERANCE = 0.04;

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(a: Point, b: Point, share: number) => Point} */
export const between = (a, b, share) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });

/** @type {(a: Point, b: Point) => Cubic} */
export const straight = (a, b) => [a, between(a, b, 1 / 3), between(a, b, 2 / 3), b];

/**
 * The curve that passes four points at 0, 1/3, 2/3 and 1.
 * @type {(a: Point, b: Point, c: Point, d: Point) => Cubic}
 */
export const through = (a, b, c, d) => [
  a,
  { x: (18 * b.x - 9 * c.x - 5 * a.x + 2 * d.x) / 6, y: (18 * b.y - 9 * c.y - 5 * a.y + 2 * d.y) / 6 },
  { x: (18 * c.x - 9 * b.x - 5 * d.x + 2 * a.x) / 6, y: (18 * c.y - 9 * b.y - 5 * d.y + 2 * a.y) / 6 },
  d,
];

/** @type {(cubic: Cubic, t: number) => Point} */
export function pointOn({ 0: a, 1: b, 2: c, 3: d }, t) {
  // Taking a list apart is slow in the sandbox, and a plot comes here for every sample.
  const s = 1 - t;
  const wa = s * s * s;
  const wb = 3 * s * s * t;
  const wc = 3 * s * t * t;
  const wd = t * t * t;
  return { x: wa * a.x + wb * b.x + wc * c.x + wd * d.x, y: wa * a.y + wb * b.y + wc * c.y + wd * d.y };
}

/**
 * @param {string} data Absolute M, L, C and Z.
 * @returns {Contour[]}
 */
export function contoursOf(data) {
  /** @type {Contour[]} */
  const contours = [];
  let [start, pen] = [
    { x: 0, y: 0 },
    { x: 0, y: 0 },
  ];
  for (const [, command, text] of data.matchAll(/([MLCZ])([^MLCZ]*)/g)) {
    const numbers = text.trim().split(/[ ,]+/).map(Number);
    const point = (/** @type {number} */ index) => ({ x: numbers[2 * index], y: numbers[2 * index + 1] });
    const end = command === "Z" ? start : point(command === "C" ? 2 : 0);
    if (command === "M") start = end;
    if (command === "M" || contours.at(-1)?.isClosed) contours.push({ cubics: [], isClosed: false });
    const contour = contours[contours.length - 1];
    if (command === "C") contour.cubics.push([pen, point(0), point(1), end]);
    else if (command !== "M" && distance(pen, end) > 0) contour.cubics.push(straight(pen, end));
    contour.isClosed = command === "Z";
    pen = end;
  }
  return contours.filter(({ cubics }) => cubics.length > 0);
}

/** @param {Point} point */
export const written = ({ x, y }) => `${Math.round(x * 1000) / 1000} ${Math.round(y * 1000) / 1000}`;

/** @param {Cubic[]} cubics Each starts where the one before it ends. */
export const curvesData = (cubics) =>
  cubics.map(([, b, c, d]) => `C${written(b)} ${written(c)} ${written(d)}`).join("");

/** @param {Contour[]} contours */
export const pathData = (contours) =>
  contours
    .map(({ cubics, isClosed }) => `M${written(cubics[0][0])}${curvesData(cubics)}${isClosed ? "Z" : ""}`)
    .join("");

/**
 * Points along a contour, so close that straight lines between them keep within `tolerance` of it.
 * @param {Contour} contour
 * @param {number} tolerance
 */
export function flattened({ cubics }, tolerance) {
  const points = [cubics[0][0]];
  for (const cubic of cubics) {
    const [a, b, c, d] = cubic;
    // Wang's bound, from the largest second difference.
    const bend = 2 * Math.max(distance(between(a, c, 0.5), b), distance(between(b, d, 0.5), c));
    const count = Math.max(Math.ceil(Math.sqrt((0.75 * bend) / tolerance)), 1);
    for (let i = 1; i <= count; i++) points.push(pointOn(cubic, i / count));
  }
  return points;
}
