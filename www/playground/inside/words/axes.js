// stage.axes: two numbered axes, on which functions can be plotted.
import { demand, finite } from "../../../../package/script/checks.js";
import { written } from "../figures/cubics.js";
import { checkOptions, checkPositive, figure, madeFrom } from "../figures/placing.js";
import { checkedRange, ticksOf } from "../figures/ticks.js";
import { matrixOf, transformed } from "../geometry.js";
import { keptInFollower } from "../reading.js";
import { area } from "./area.js";
import { labelOf } from "./label.js";
import { plot } from "./plot.js";

/** @import { Point } from "../figures/cubics.js" */

/**
 * @typedef {object} Chart What plots need to know of their axes.
 * @property {any} group
 * @property {number[]} xRange
 * @property {import("../figures/sampling.js").Box} box In the group's coordinates.
 * @property {(x: number, y: number) => Point} place Likewise.
 */

/** These leave room for a formula above the axes, and for a caption below their numbers. */
const [WIDTH, HEIGHT] = [560, 280];
/** The least room for one step, across and upwards. */
const [X_ROOM, Y_ROOM] = [56, 30];
const [TICK, OVERHANG, HEAD] = [4, 18, 9];
const NUMBER = { size: 16, font: "serif", fill: "muted" };
const NUMBER_GAP = 9;
/** The width of a digit, in ems. */
const DIGIT = 0.56;
/** Keeps the lines of a grid out of the numbers. */
const HALO = { stroke: "paper", strokeWidth: 4 };
const LINE = { stroke: "muted", strokeWidth: 1.5 };

/**
 * @param {any} stage
 * @param {Record<string, any>} options
 */
export function axes(stage, options = {}) {
  checkOptions("stage.axes", options);
  const { xRange = [-6, 6], yRange = [-3, 3], width = WIDTH, height = HEIGHT, ...others } = options;
  const { grid = false, numbers = true, xLabel, yLabel, stroke = LINE.stroke, ...rest } = others;
  const [[xMin, xMax], [yMin, yMax]] = [checkedRange("xRange", xRange), checkedRange("yRange", yRange)];
  checkPositive("width", width);
  checkPositive("height", height);
  demand(typeof grid === "boolean" || typeof grid === "string", "grid", "true, false or a colour", grid);
  const box = { left: -width / 2, right: width / 2, top: -height / 2, bottom: height / 2 };
  const [across, up] = [width / (xMax - xMin), height / (yMax - yMin)];
  /** @type {Chart["place"]} */
  const place = (x, y) => ({ x: box.left + (x - xMin) * across, y: box.bottom - (y - yMin) * up });
  // The axes cross at zero, or else at the lower end of a range.
  const origin = place(xMin <= 0 && xMax >= 0 ? 0 : xMin, yMin <= 0 && yMax >= 0 ? 0 : yMin);
  // Where both have the same scale, their steps are the same too.
  const isSquare = Math.abs(across / up - 1) < 0.05;
  const xs = ticksOf("xRange", xRange, width / (isSquare ? Y_ROOM : X_ROOM)).map((tick) => ({
    ...tick,
    at: place(tick.value, 0).x,
  }));
  const ys = ticksOf("yRange", yRange, height / Y_ROOM).map((tick) => ({
    ...tick,
    at: place(0, tick.value).y,
  }));

  const parent = figure(stage, rest);
  madeFrom(parent, { xRange, yRange, width, height });
  if (grid) {
    const d = [
      ...xs.map(({ at }) => line(at, box.bottom, at, box.top)),
      ...ys.map(({ at }) => line(box.left, at, box.right, at)),
    ];
    stage.path(d.join(""), { parent, stroke: grid === true ? "faint" : grid, strokeWidth: 1 });
  }
  const [right, top] = [box.right + OVERHANG, box.top - OVERHANG];
  const marks = [
    line(box.left, origin.y, right - HEAD / 2, origin.y),
    line(origin.x, box.bottom, origin.x, top + HEAD / 2),
    ...xs.map(({ at }) => line(at, origin.y - TICK, at, origin.y + TICK)),
    ...ys.map(({ at }) => line(origin.x - TICK, at, origin.x + TICK, at)),
  ];
  stage.path(marks.join(""), { parent, ...LINE, stroke });
  const heads = `M${right} ${origin.y}l${-HEAD} -4v8ZM${origin.x} ${top}l4 ${HEAD}h-8Z`;
  stage.path(heads, { parent, fill: stroke });

  if (numbers) {
    const look = { parent, ...NUMBER, ...(grid && HALO) };
    const widest = Math.max(...xs.map(({ text }) => text.length)) * DIGIT * NUMBER.size;
    // A number is left out where the other axis would run through it.
    for (const { at, text } of thinned(xs, widest + NUMBER_GAP)) {
      if (isClear(at, origin.x) || !isClear(origin.y, box.bottom))
        stage.text(text, { ...look, x: at, y: origin.y + NUMBER_GAP + NUMBER.size / 2 });
    }
    for (const { at, text } of thinned(ys, 1.25 * NUMBER.size)) {
      if (isClear(at, origin.y) || !isClear(origin.x, box.left))
        stage.text(text, { ...look, x: origin.x - NUMBER_GAP, y: at, align: "right" });
    }
  }
  if (xLabel !== undefined) {
    const spot = isShort(xLabel)
      ? { x: right + 6, y: origin.y, align: "left" }
      : { x: right, y: origin.y + 40, align: "right" };
    labelOf(stage, xLabel, { parent, ...lookOf(xLabel), ...spot });
  }
  if (yLabel !== undefined) {
    const spot = isShort(yLabel) ? { x: origin.x, y: top - 16 } : { x: origin.x + 12, y: top, align: "left" };
    labelOf(stage, yLabel, { parent, ...lookOf(yLabel), ...spot });
  }

  const matrix = keptInFollower(() => matrixOf(parent));
  /** @type {Chart} */
  const chart = { group: parent, xRange, box, place };
  return Object.assign(parent, {
    /** @type {(x: number, y: number) => Point} */
    point: (x, y) => transformed(matrix(), place(finite("a point's x", x), finite("a point's y", y))),
    plot: plot.bind(undefined, stage, chart),
    area: area.bind(undefined, stage, chart),
  });
}

/** @type {(x1: number, y1: number, x2: number, y2: number) => string} */
const line = (x1, y1, x2, y2) => `M${written({ x: x1, y: y1 })}L${written({ x: x2, y: y2 })}`;

/** @type {(a: number, b: number) => boolean} */
const isClear = (a, b) => Math.abs(a - b) > 1;

/**
 * The ticks that get a number: all of them, or every second, fifth or tenth if they lie too close.
 * @param {{ value: number, text: string, at: number }[]} ticks
 * @param {number} room What one number takes.
 */
function thinned(ticks, room) {
  if (ticks.length < 2) return ticks;
  const [step, spacing] = [ticks[1].value - ticks[0].value, Math.abs(ticks[1].at - ticks[0].at)];
  const every = [1, 2, 5, 10, 20, 50].find((count) => count * spacing >= room) ?? 100;
  return ticks.filter(({ value }) => Math.round(value / step) % every === 0);
}

/** Whether it fits beyond the axis's arrow. A command of TeX counts as one sign. @param {unknown} label */
const isShort = (label) =>
  String(label)
    .replace(/\\[a-z]+/gi, "x")
    .replace(/[$ {}^_]/g, "").length <= 2;

/** A single letter is a variable, which is set in italics. @param {unknown} label */
export const lookOf = (label) =>
  /^\p{L}$/u.test(String(label)) ? { font: "serif", italic: true, size: 22 } : { font: "serif", size: 18 };
