import { demand, finite, onlyOptions } from "../../../../package/script/checks.js";
import { ask } from "../bridge.js";

/**
 * A fill or a stroke that runs evenly through some colours.
 * @param {unknown} _stage
 * @param {string[]} colours
 * @param {{ angle?: number, radial?: boolean }} options At 0 degrees it runs from left to right.
 */
export function gradient(_stage, colours, options = {}) {
  onlyOptions("a gradient", options, ["angle", "radial"]);
  const { angle = 0, radial = false } = options;
  const isList =
    Array.isArray(colours) && colours.length > 1 && colours.every((one) => typeof one === "string");
  demand(isList, "a gradient's colours", 'a list of two or more, such as ["sky", "rose"]', colours);
  demand(typeof radial === "boolean", "radial", "true or false", radial);
  const paint = `gradient(${radial ? "radial" : finite("angle", angle)}, ${colours.join(", ")})`;
  ask("checkPaint", paint);
  return paint;
}
