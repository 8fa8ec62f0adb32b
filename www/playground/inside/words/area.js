// axes.area: the region between a curve and the x axis, or another curve; or rectangles that approach it.
import { demand } from "../../../../package/script/checks.js";
import { curvesData, written } from "../figures/cubics.js";
import { curveOf, pointsOf, rangeOf } from "../figures/graphs.js";
import { checkPositive } from "../figures/placing.js";
import { strokesOf } from "../figures/sampling.js";
import { checkPlotted, followingPath } from "./plot.js";

/** @import { Point } from "../figures/cubics.js" */
/** @import { Chart } from "./axes.js" */
/** @typedef {(t: number) => Point} Curve */

const MAX_RECTANGLES = 1000;

/**
 * @param {any} stage
 * @param {Chart} chart
 * @param {any} f
 * @param {Record<string, any>} options
 */
export function area(stage, chart, f, options = {}) {
  checkPlotted("axes.area", f, options);
  const { range, baseline = 0, step, ...rest } = options;
  demand(
    Number.isFinite(baseline) || typeof baseline === "function",
    "baseline",
    "a number or a function",
    baseline,
  );
  const height = Array.isArray(f) ? interpolated(pointsOf(f)) : f;
  const { left, right, top, bottom } = chart.box;
  /** @type {(point: Point) => Point} */
  const held = ({ x, y }) => ({
    x: Math.min(Math.max(x, left), right),
    y: Math.min(Math.max(y, top), bottom),
  });
  const curve = curveOf(chart, height);
  const [xMin, xMax] = chart.xRange;
  /** @type {(point: Point) => Point} */
  const footOf = (point) => {
    const x = xMin + ((point.x - left) / (right - left)) * (xMax - xMin);
    return { x: point.x, y: chart.place(x, typeof baseline === "function" ? baseline(x) : baseline).y };
  };
  /** @type {Curve} */
  const upper = (t) => {
    const point = curve(t);
    return typeof baseline === "function" && Number.isNaN(footOf(point).y) ? { x: NaN, y: NaN } : held(point);
  };
  const data = () => {
    const [low, high] = rangeOf(chart, range, height);
    if (low >= high) return "";
    if (step !== undefined) return rectangles(upper, (point) => held(footOf(point)), [low, high], step);
    return strokesOf(upper, [low, high], chart.box)
      .map(({ cubics }) => {
        const [start, end] = [cubics[0][0], cubics[cubics.length - 1][3]];
        const lower = (/** @type {number} */ share) =>
          held(footOf({ x: end.x + (start.x - end.x) * share, y: 0 }));
        const back =
          typeof baseline === "function"
            ? strokesOf(lower, [0, 1], chart.box).map(
                (it) => `L${written(it.cubics[0][0])}${curvesData(it.cubics)}`,
              )
            : [0, 1].map((share) => `L${written(lower(share))}`);
        return `M${written(start)}${curvesData(cubics)}${back.join("")}Z`;
      })
      .join("");
  };
  const fill = rest.fill ?? "accent";
  const edges = step === undefined ? {} : { stroke: fill, strokeWidth: 1 };
  // It lies under the axes' lines and the plots.
  return followingPath(stage, data, {
    parent: chart.group,
    fill,
    fillOpacity: 0.3,
    order: -1,
    ...edges,
    ...rest,
  });
}

/**
 * Each is as high as the curve at its left side.
 * @param {Curve} curve
 * @param {(point: Point) => Point} footOf
 * @param {number[]} range
 * @param {number | (() => number)} given
 */
function rectangles(curve, footOf, [low, high], given) {
  const step = typeof given === "function" ? given() : given;
  checkPositive("step", step);
  const count = Math.ceil((high - low) / step - 1e-9);
  if (count > MAX_RECTANGLES)
    throw new RangeError(`this step makes ${count} rectangles, and an area has at most ${MAX_RECTANGLES}`);
  return Array.from({ length: count }, (_, i) => {
    const [corner, { x }] = [curve(low + i * step), curve(Math.min(low + (i + 1) * step, high))];
    const foot = footOf(corner);
    return Number.isNaN(corner.y + x)
      ? ""
      : `M${[foot, corner, { x, y: corner.y }, { x, y: foot.y }].map(written).join("L")}Z`;
  }).join("");
}

/**
 * The function whose graph joins some points by straight lines.
 * @param {Point[]} points
 */
function interpolated(points) {
  const sorted = [...points].sort((a, b) => a.x - b.x);
  return (/** @type {number} */ x) => {
    let [low, high] = [0, sorted.length - 1];
    if (high < 1 || x < sorted[low].x || x > sorted[high].x) return NaN;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (sorted[middle].x <= x) low = middle;
      else high = middle;
    }
    const [a, b] = [sorted[low], sorted[high]];
    return a.y + ((b.y - a.y) * (x - a.x)) / (b.x - a.x);
  };
}
