// stage.surround: a rectangle around a shape, which follows it.
import { finite } from "../../../../package/script/checks.js";
import { checkOptions, checkShape } from "../figures/placing.js";
import { follow } from "../following.js";
import { boundsOf } from "../geometry.js";

/**
 * @param {any} stage
 * @param {any} shape
 * @param {Record<string, any>} options
 */
export function surround(stage, shape, options = {}) {
  checkShape("what to surround", shape);
  checkOptions("stage.surround", options);
  const { gap = 8, ...rest } = options;
  finite("gap", gap);
  const frame = stage.rect({ stroke: rest.fill ? undefined : "accent", strokeWidth: 2, radius: 4, ...rest });
  const around = () => {
    const { x, y, width, height } = boundsOf(shape, frame.parent);
    return { x, y, width: width + 2 * gap, height: height + 2 * gap };
  };
  follow(frame, around, { pure: true });
  return frame;
}
