// stage.tube: a curve among the solids.
import { demand } from "../../../../package/script/checks.js";
import { RING, curvePoints, tubePoints } from "../figures/meshes.js";
import { checkOptions, checkPositive } from "../figures/placing.js";
import { checkDetail, followingMesh, vertexOf } from "../figures/space.js";
import { checkedRange } from "../figures/ticks.js";

const MAX_DETAIL = 5000;

/**
 * @param {any} stage
 * @param {((t: number) => unknown) | unknown[]} f Or the points that it passes.
 * @param {Record<string, any>} options
 */
export function tube(stage, f, options = {}) {
  const isList = Array.isArray(f) && f.length > 1 && f.length <= MAX_DETAIL;
  demand(
    typeof f === "function" || isList,
    "a tube",
    `a function of t, or a list of 2 to ${MAX_DETAIL} points`,
    f,
  );
  checkOptions("stage.tube", options);
  const { range = [0, 1], radius = 0.04, detail = 160, ...rest } = options;
  checkedRange("range", range);
  checkPositive("radius", radius);
  checkDetail(detail, MAX_DETAIL);
  const spine = () =>
    Array.isArray(f)
      ? f.map((point, i) => vertexOf("a tube's list", point, i))
      : curvePoints((t) => vertexOf("a tube's function", f(t), t), range, detail);
  return followingMesh(stage, () => tubePoints(spine(), radius), { columns: RING, ...rest });
}
