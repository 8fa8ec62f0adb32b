// The presets' thumbnails: small drawings that cost no download and no graphics context.
import { svg } from "../../package/shared/dom.js";

/** @import { Point } from "./gasket-types.js" */

/** @type {Point[]} */
const TRIANGLE = [
  [24, 3],
  [2, 41],
  [46, 41],
];
/** @type {Point[]} As it is seen, with the far corner left out of sight. */
const TETRAHEDRON = [
  [24, 2],
  [3, 35],
  [46, 33],
  [29, 43],
];
const COLOURS = ["#ffa41e", "#f5365c", "#7b4dff"];

/** @type {(from: Point, to: Point, share?: number) => Point} */
const between = (from, to, share = 0.5) => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];

/** @type {(cell: Point[], depth: number) => Point[][]} The corners of each keep their order. */
const cells = (cell, depth) =>
  depth === 0
    ? [cell]
    : cell.flatMap((corner) =>
        cells(
          cell.map((other) => between(corner, other)),
          depth - 1,
        ),
      );

/** @type {(points: Point[], fill: string) => SVGElement} */
const polygon = (points, fill) => svg("polygon", { points: points.join(" "), fill });

/** @type {(...parts: SVGElement[]) => SVGElement} */
const picture = (...parts) => svg("svg", { viewBox: "0 0 48 45", "aria-hidden": "true" }, ...parts);

/** @type {(depth: number, bend?: (cell: Point[]) => Point[]) => SVGElement[]} A path for each third. */
const gasket = (depth, bend = (cell) => cell) =>
  cells(TRIANGLE, 1).map((third, index) => {
    const outlines = cells(third, depth - 1).map((cell) => `M${bend(cell).join(" ")}Z`);
    return svg("path", { d: outlines.join(""), fill: COLOURS[index] });
  });

/** @type {(cell: Point[]) => Point[]} Turned a little about its centre, and enlarged. */
function spun(cell) {
  const [cx, cy] = between(cell[0], between(cell[1], cell[2]), 2 / 3);
  return cell.map(([x, y]) => [x + 0.6 * (y - cy), y - 0.6 * (x - cx)]);
}

/** @type {(corners: Point[], count: number) => SVGElement[]} */
function dots(corners, count) {
  const paths = corners.map(() => "");
  let [point, random] = [corners[0], 1];
  for (let jump = 0; jump < count; jump++) {
    random = (random * 48271) % 0x7fffffff;
    const corner = random % corners.length;
    point = between(point, corners[corner]);
    paths[corner] += `M${point.map((value) => value.toFixed(1))}h0`;
  }
  return paths.map((d, index) => svg("path", { d, class: "dots", stroke: COLOURS[index] ?? "#f04fd0" }));
}

export const THUMBNAILS = {
  gasket: () => picture(...gasket(3)),
  made: () => {
    const midpoints = TRIANGLE.map((corner, index) => between(corner, TRIANGLE[(index + 1) % 3]));
    return picture(...gasket(1), ...midpoints.map(([cx, cy]) => svg("circle", { cx, cy, r: 2.4 })));
  },
  custom: () => picture(...gasket(2, spun)),
  solid: () =>
    picture(
      ...cells(TETRAHEDRON, 2)
        .sort((one, other) => one[3][1] - other[3][1] || one[3][0] - other[3][0])
        .flatMap(([top, left, right, near]) => [
          polygon([top, left, near], "#ff7a45"),
          polygon([top, near, right], "#8a3fd8"),
        ]),
    ),
  chaos: () => picture(...dots(TRIANGLE, 600)),
  cloud: () => picture(...dots(TETRAHEDRON, 700)),
};
