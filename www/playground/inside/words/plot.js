// axes.plot: the graph of a function, a parametric curve, or a line through points.
import { demand } from "../../../../package/script/checks.js";
import { ask, observed } from "../bridge.js";
import { linesNow } from "../errors.js";
import { pathData, written } from "../figures/cubics.js";
import { curveOf, linesOf, pointsOf, rangeOf } from "../figures/graphs.js";
import { checkOptions } from "../figures/placing.js";
import { strokesOf } from "../figures/sampling.js";
import { follow } from "../following.js";

/** @import { Chart } from "./axes.js" */

/**
 * @param {any} stage
 * @param {Chart} chart
 * @param {any} f
 * @param {Record<string, any>} options
 */
export function plot(stage, chart, f, options = {}) {
  checkPlotted("axes.plot", f, options);
  const { range, ...rest } = options;
  const points = Array.isArray(f) && pointsOf(f).map(({ x, y }) => chart.place(x, y));
  const data = () => {
    const [low, high] = rangeOf(chart, range, points ? undefined : f);
    if (low >= high) return "";
    if (!points)
      return pathData(
        strokesOf(curveOf(chart, f), [low, high], chart.box).map(({ cubics }) => ({
          cubics,
          isClosed: false,
        })),
      );
    const box = { ...chart.box, left: chart.place(low, 0).x, right: chart.place(high, 0).x };
    return linesOf(points, box)
      .map((line) => `M${line.map(written).join("L")}`)
      .join("");
  };
  return followingPath(stage, data, { parent: chart.group, stroke: "accent", ...rest });
}

/**
 * @param {string} word
 * @param {any} f
 * @param {unknown} options
 */
export function checkPlotted(word, f, options) {
  demand(
    typeof f === "function" || Array.isArray(f),
    `what ${word} draws`,
    "a function or a list of points",
    f,
  );
  checkOptions(word, options);
}

/**
 * @param {any} stage
 * @param {() => string} data
 * @param {object} options
 */
export function followingPath(stage, data, options) {
  const { result, hasRead } = observed(data);
  const path = stage.path(result, options);
  if (hasRead) follow(path, () => ({ d: data() }), { pure: true });
  else if (result === "")
    ask("log", `Line ${linesNow()[0]} draws nothing: its values are NaN, or lie outside the axes.`);
  return path;
}
