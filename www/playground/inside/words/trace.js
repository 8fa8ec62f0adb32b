import { demand, isObject } from "../../../../package/script/checks.js";
import { change } from "../bridge.js";
import { linesNow } from "../errors.js";
import { STATE, indexOf } from "../state.js";

/**
 * The path that a shape's centre leaves from now on.
 * @param {any} stage
 * @param {unknown} shape
 * @param {Record<string, any>} options Any of a path's own.
 */
export function trace(stage, shape, options = {}) {
  const traced = indexOf(shape, "what is traced");
  demand(isObject(options), "the options of trace", "an object", options);
  const path = stage.path({ stroke: "accent", ...options, d: "M0 0" });
  path[STATE].hasFollowed = true;
  change("trace", indexOf(path), traced, linesNow()[0]);
  return path;
}
