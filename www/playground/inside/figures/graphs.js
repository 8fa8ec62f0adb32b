// What a script gives to be plotted, as a curve in the coordinates of its axes.
import { demand, spelled } from "../../../../package/script/checks.js";
import { between } from "./cubics.js";
import { checkedRange } from "./ticks.js";

/** @import { Point } from "./cubics.js" */
/** @import { Chart } from "../words/axes.js" */

const MAX_POINTS = 10_000;
const NOWHERE = { x: NaN, y: NaN };

/**
 * @param {Chart} chart
 * @param {(t: number) => unknown} f It gives y, or `[x, y]`.
 * @returns {(t: number) => Point}
 */
export const curveOf =
  ({ place }, f) =>
  (t) => {
    const given = f(t);
    if (typeof given === "number") return place(t, given);
    if (given === null) return NOWHERE;
    const [x, y] = Array.isArray(given) && given.length === 2 ? given : [];
    if (typeof x === "number" && typeof y === "number") return place(x, y);
    throw new TypeError(
      `a plotted function must give a number or [x, y], but for ${t} it gave ${spelled(given)}`,
    );
  };

/**
 * @param {Chart} chart
 * @param {any} given A range, a function that gives one, or nothing.
 * @param {(t: number) => unknown} [f] The graph of a function of x need not be sampled beyond the axes.
 * @returns {number[]} It is empty if it ends where it starts, or before.
 */
export function rangeOf({ xRange }, given = xRange, f) {
  const asked = typeof given === "function" ? given() : given;
  // An open end, as of a distribution's tail, is cut at the axes' edge like any other.
  const closed = (/** @type {number} */ end) =>
    Math.abs(end) === Infinity ? Math.sign(end) * Number.MAX_VALUE : end;
  const range = Array.isArray(asked) ? asked.map(closed) : asked;
  // A range that moves may shrink to nothing, or turn round.
  const isMoving = typeof given === "function" && range?.length === 2 && range.every(Number.isFinite);
  const [low, high] = isMoving ? [Math.min(...range), Math.max(...range)] : checkedRange("range", range);
  const within = [Math.max(low, xRange[0]), Math.min(high, xRange[1])];
  if (Math.max(-low, high) === Number.MAX_VALUE) return within;
  const isParametric = f && [low, (low + high) / 2, high].some((t) => Array.isArray(f(t)));
  return isParametric ? [low, high] : within;
}

/**
 * @param {any[]} list Of `[x, y]` or `{ x, y }`. Where y is null or NaN, the line is broken.
 * @returns {Point[]}
 */
export function pointsOf(list) {
  if (list.length > MAX_POINTS)
    throw new RangeError(`a plot has at most ${MAX_POINTS} points, not ${list.length}`);
  return list.map((point, i) => {
    const [x, y] = Array.isArray(point) ? point : [point?.x, point?.y];
    const isPoint = Number.isFinite(x) && (typeof y === "number" || y === null);
    demand(isPoint, `point ${i} of a plot`, "two numbers, as [x, y]", point);
    return { x, y: Number.isFinite(y) ? y : NaN };
  });
}

/**
 * The lines through some points, cut to a box.
 * @param {Point[]} points
 * @param {import("./sampling.js").Box} box
 */
export function linesOf(points, { left, right, top, bottom }) {
  /** @type {Point[][]} */
  const lines = [];
  for (let i = 1; i < points.length; i++) {
    const [a, b] = [points[i - 1], points[i]];
    const [across, down] = [sharesWithin(a.x, b.x, left, right), sharesWithin(a.y, b.y, top, bottom)];
    const [enter, leave] = [Math.max(0, across[0], down[0]), Math.min(1, across[1], down[1])];
    if (!(enter < leave)) continue;
    if (enter > 0 || lines.at(-1)?.at(-1) !== a) lines.push([between(a, b, enter)]);
    lines[lines.length - 1].push(leave === 1 ? b : between(a, b, leave));
  }
  return lines;
}

/** @type {(from: number, to: number, low: number, high: number) => number[]} */
function sharesWithin(from, to, low, high) {
  const SLACK = 1e-6;
  const shares = [low - SLACK, high + SLACK].map((edge) => (edge - from) / (to - from));
  return [Math.min(...shares), Math.max(...shares)];
}
