// What surfaces and tubes share.
import { demand, spelled } from "../../../../package/script/checks.js";
import { observed } from "../bridge.js";
import { follow } from "../following.js";

/** @import { Vertex } from "./meshes.js" */

/**
 * @param {string} what
 * @param {any} given
 * @param {number[]} at What the function was given.
 * @returns {Vertex}
 */
export function vertexOf(what, given, ...at) {
  if (given === null) return null;
  if (
    given?.length !== 3 ||
    typeof given[0] !== "number" ||
    typeof given[1] !== "number" ||
    typeof given[2] !== "number"
  )
    throw new TypeError(`${what} must give [x, y, z], but for ${at.join(", ")} it gave ${spelled(given)}`);
  return Number.isFinite(given[0] + given[1] + given[2]) ? given : null;
}

/** @type {(detail: any, most: number) => void} */
export const checkDetail = (detail, most) =>
  demand(
    Number.isInteger(detail) && detail >= 1 && detail <= most,
    "detail",
    `a whole number from 1 to ${most}`,
    detail,
  );

/**
 * @param {any} stage
 * @param {() => Vertex[]} points
 * @param {object} options
 */
export function followingMesh(stage, points, options) {
  const { result, hasRead } = observed(points);
  const mesh = stage.mesh({ points: result, ...options });
  if (hasRead) follow(mesh, () => ({ points: points() }), { pure: true });
  return mesh;
}
