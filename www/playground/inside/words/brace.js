// stage.brace: a brace along one side of a shape, which follows it.
import { demand, finite } from "../../../../package/script/checks.js";
import { contoursOf, flattened, TOLERANCE, written } from "../figures/cubics.js";
import { checkOptions, checkShape } from "../figures/placing.js";
import { follow } from "../following.js";
import { boundsOf, outlineOf } from "../geometry.js";
import { kindOf } from "../shapes.js";
import { labelOf } from "./label.js";

/** @import { Point } from "../figures/cubics.js" */

/** The way that its tip points, in degrees clockwise from the right. */
const SIDES = /** @type {Record<string, number>} */ ({ right: 0, below: 90, left: 180, above: 270 });
/** From its ends to its tip, and of its thickest part. */
const [DEPTH, WEIGHT] = [14, 2.6];
const LABEL_GAP = 6;

/**
 * @param {any} stage
 * @param {any} shape
 * @param {string | number} side
 * @param {Record<string, any>} options
 */
export function brace(stage, shape, side = "below", options = {}) {
  checkShape("what a brace spans", shape);
  checkOptions("stage.brace", options);
  const degrees = Object.hasOwn(SIDES, side) ? SIDES[side] : /** @type {number} */ (side);
  demand(Number.isFinite(degrees), "a brace's side", '"left", "right", "above", "below" or an angle', side);
  const { label, gap = 8, size = 22, fill = "ink", ...rest } = options;
  finite("gap", gap);
  const out = { x: Math.cos((degrees * Math.PI) / 180), y: Math.sin((degrees * Math.PI) / 180) };

  const group = stage.group({ fill, ...rest });
  const span = () => spanOf(cornersOf(shape, group.parent, degrees % 90 === 0), out, gap);
  const path = stage.path(braceData(span().length, out), { parent: group });
  follow(path, () => ({ d: braceData(span().length, out) }), { pure: true });
  follow(group, () => span().middle, { pure: true });
  if (label === undefined) return group;
  const words = (group.label = labelOf(stage, label, { parent: group, size, fill: "inherit" }));
  const beyondTip = () => {
    const { width, height } = boundsOf(words, words);
    const reach = DEPTH + LABEL_GAP + (Math.abs(out.x) * width + Math.abs(out.y) * height) / 2;
    return { x: out.x * reach, y: out.y * reach };
  };
  follow(words, beyondTip, { pure: true });
  return group;
}

/**
 * @param {any} shape
 * @param {any} space
 * @param {boolean} isUpright
 * @returns {Point[]}
 */
function cornersOf(shape, space, isUpright) {
  if (!isUpright && !["text", "group"].includes(String(kindOf(shape))))
    return contoursOf(outlineOf(shape, space)).flatMap((contour) => flattened(contour, TOLERANCE));
  const { left, right, top, bottom } = boundsOf(shape, space);
  return [left, right].flatMap((x) => [top, bottom].map((y) => ({ x, y })));
}

/**
 * @param {Point[]} points
 * @param {Point} out
 * @param {number} gap
 */
function spanOf(points, out, gap) {
  let [low, high, furthest] = [Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    const along = x * out.y - y * out.x;
    [low, high] = [Math.min(low, along), Math.max(high, along)];
    furthest = Math.max(furthest, x * out.x + y * out.y);
  }
  if (points.length === 0) [low, high, furthest] = [0, 0, 0];
  return { length: high - low, middle: turned((low + high) / 2, furthest + gap, out) };
}

/** @type {(along: number, outward: number, out: Point) => Point} */
const turned = (along, outward, out) => ({
  x: along * out.y + outward * out.x,
  y: outward * out.y - along * out.x,
});

/**
 * Two strokes of a pen, which meet in the tip. The middle between its ends is the origin.
 * @param {number} length
 * @param {Point} out
 */
function braceData(length, out) {
  const half = length / 2;
  const curl = Math.min(DEPTH, half / 2);
  const [near, far] = [(DEPTH - WEIGHT) / 2, (DEPTH + WEIGHT) / 2];
  const stroke = (/** @type {number} */ sign) => {
    const at = (/** @type {number} */ along, /** @type {number} */ outward) =>
      written(turned(sign * along, outward, out));
    return (
      `M${at(0, DEPTH)}Q${at(curl / 8, near)} ${at(curl, near)}L${at(half - curl, near)}Q${at(half - curl / 4, near)} ${at(half, 0)}` +
      `Q${at(half - curl / 8, far)} ${at(half - curl, far)}L${at(curl, far)}Q${at(curl / 4, far)} ${at(0, DEPTH)}Z`
    );
  };
  return stroke(1) + stroke(-1);
}
