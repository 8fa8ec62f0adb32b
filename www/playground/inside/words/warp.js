// stage.warp: a move that takes each point of a shape's outlines to where a function says.
import { demand, spelled } from "../../../../package/script/checks.js";
import { bent } from "../figures/bending.js";
import { contoursOf, pathData } from "../figures/cubics.js";
import { leavesOf } from "../figures/notes.js";
import { checkShape, scaleOf } from "../figures/placing.js";
import { inverse, matrixOf, outlineOf, toParent, transformed } from "../geometry.js";
import { KINDS } from "../kinds.js";
import { kindOf, setFixed } from "../shapes.js";

/** @import { Point } from "../figures/cubics.js" */
/** @typedef {(point: Point) => Point} Bend */

/**
 * @param {any} stage
 * @param {any} shape
 * @param {(point: Point) => any} f From a point of the field to another.
 * @param {Record<string, any>} [options] A move's.
 */
export function warp(stage, shape, f, options) {
  checkShape("what to warp", shape);
  demand(typeof f === "function", "a warp", "a function, such as ({ x, y }) => ({ x, y: y + 9 })", f);
  if (kindOf(shape) === "text")
    throw new TypeError(
      "a text has no outlines to warp. Use stage.math, as in stage.math('\\\\text{Hello}')",
    );
  /** @type {Bend} */
  const bend = ({ x, y }) => {
    const given = f({ x, y });
    const point = Array.isArray(given) ? { x: given[0], y: given[1] } : given;
    if (Number.isFinite(point?.x) && Number.isFinite(point.y)) return point;
    const wrong = typeof point === "object" && point ? `x ${point.x} and y ${point.y}` : spelled(given);
    throw new TypeError(
      `a warp must give finite { x, y }, but at (${Math.round(x)}, ${Math.round(y)}) it gave ${wrong}`,
    );
  };
  // All is worked out first, so that a function that fails has moved nothing.
  const leaves = leavesOf(shape);
  const changes = leaves.map((leaf) => changeOf(leaf, bend));
  const moves = leaves.map((leaf, i) => {
    const { start, goal } = changes[i];
    if (start) {
      setFixed(leaf, "paired", true);
      stage.set(leaf, start);
    }
    return stage.to(leaf, goal, options);
  });
  return Promise.all(moves).then(() => {});
}

/**
 * An outline starts as itself, cut into as many curves as it will end with.
 * @param {any} leaf
 * @param {Bend} bend
 * @returns {{ start?: object, goal: object }}
 */
function changeOf(leaf, bend) {
  const { flat, properties } = KINDS[/** @type {string} */ (kindOf(leaf))];
  if (!flat) throw new TypeError(`a warp needs flat shapes, and cannot change ${leaf}`);
  const matrix = matrixOf(leaf);
  // What has no outline, such as a number on an axis, is carried along.
  if (!properties.d || scaleOf(matrix) === 0)
    return { goal: toParent(leaf, bend({ x: matrix[4], y: matrix[5] })) };
  const toData = inverse(matrix);
  const [before, after] = bent(contoursOf(outlineOf(leaf)), bend).map((contours) =>
    contours.map(({ cubics, isClosed }) => ({
      isClosed,
      cubics: cubics.map((cubic) => cubic.map((point) => transformed(toData, point))),
    })),
  );
  return { start: { d: pathData(before) }, goal: { d: pathData(after) } };
}
