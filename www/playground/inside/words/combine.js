// stage.combine: a new path, by a boolean operation on what two shapes enclose.
import { demand } from "../../../../package/script/checks.js";
import { leavesOf } from "../figures/notes.js";
import { checkOptions, checkShape } from "../figures/placing.js";
import { outlineOf } from "../geometry.js";
import { callPart } from "../parts.js";

export const OPERATIONS = ["union", "intersection", "difference", "exclusion"];

/**
 * @param {any} stage
 * @param {string} operation
 * @param {any} a
 * @param {any} b
 * @param {Record<string, any>} options
 */
export function combine(stage, operation, a, b, options = {}) {
  demand(OPERATIONS.includes(operation), "the operation", `one of ${OPERATIONS.join(", ")}`, operation);
  checkOptions("stage.combine", options, "path");
  const [first, second] = [a, b].map((shape) => {
    checkShape("what to combine", shape);
    return leavesOf(shape).map((leaf) => outlineOf(leaf, options.parent));
  });
  const d = callPart("live/clipper", "combined", operation, first, second);
  return stage.path(d, { fill: options.stroke ? undefined : "accent", ...options });
}
