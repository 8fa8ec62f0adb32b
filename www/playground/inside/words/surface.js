// stage.surface: a smooth solid sheet, from a function of two numbers.
import { demand } from "../../../../package/script/checks.js";
import { observed } from "../bridge.js";
import { surfacePoints } from "../figures/meshes.js";
import { checkOptions } from "../figures/placing.js";
import { checkDetail, followingMesh, vertexOf } from "../figures/space.js";
import { checkedRange } from "../figures/ticks.js";

/** A surface that moves is saved many times over, so it is coarser. */
const [DETAIL, MOVING_DETAIL, MAX_DETAIL] = [48, 30, 200];
const GRID_CELLS = 12;

/**
 * @param {any} stage
 * @param {(u: number, v: number) => unknown} f
 * @param {Record<string, any>} options
 */
export function surface(stage, f, options = {}) {
  demand(typeof f === "function", "a surface", "a function, such as (u, v) => [u, u * v, v]", f);
  checkOptions("stage.surface", options);
  const { uRange = [-1, 1], vRange = [-1, 1], detail: given, grid = "checker" in options, ...rest } = options;
  checkedRange("uRange", uRange);
  checkedRange("vRange", vRange);
  const cells = Array.isArray(grid) ? grid : Array(2).fill(grid === true ? GRID_CELLS : grid || 0);
  const isGrid = cells.length === 2 && cells.every((count) => Number.isInteger(count) && count >= 0);
  demand(isGrid, "grid", "true, a number of cells, or [along u, along v]", grid);
  const at = (/** @type {number} */ u, /** @type {number} */ v) =>
    vertexOf("a surface's function", f(u, v), u, v);
  const detail = given ?? (observed(() => at(uRange[0], vRange[0])).hasRead ? MOVING_DETAIL : DETAIL);
  checkDetail(detail, MAX_DETAIL);
  const look = { fill: "sky", columns: detail + 1, grid: cells, ...rest };
  return followingMesh(stage, () => surfacePoints(at, uRange, vRange, detail), look);
}
