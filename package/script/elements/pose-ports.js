// How a script reads and writes the parts of a pose.
import { demand } from "../checks.js";
import { dimension, mixText } from "../text.js";
import { claimable } from "./claims.js";
import { CENTRE } from "./pivot.js";
import { PARTS, bitOf, poseOf } from "./pose.js";
import { styleOf } from "./reading.js";
import { resolved, substituted } from "./resolving.js";

/** @typedef {import("../internal.js").Port} Port */

/**
 * @param {Element} element
 * @param {string} property One of `PARTS`.
 * @returns {Port}
 */
export function posePort(element, property) {
  const pose = poseOf(element);
  const part = PARTS.indexOf(property);
  const bit = bitOf(part);
  pose.read(bit);
  const unit = property.length === 1 ? "px" : property.startsWith("scale") ? undefined : "deg";
  const { values, own } = pose;
  /** @param {number | string} value */
  const write = (value) => {
    values[part] = value;
    pose.dirty |= bit;
    if (value === own[part] || (typeof value === "string" && value[0] === "0")) pose.tidySoon(false);
  };
  return {
    type: "number",
    initial: pose.shown(part),
    unit,
    takesFormulas: unit !== undefined,
    group: pose,
    write,
    accept: (value) =>
      typeof value !== "string" || dimension(value)?.[1] === "" ? value : checked(element, property, value),
    keep: () => pose.tidySoon(true),
    ...claimable(element, property, () => {
      const saved = values[part];
      return () => {
        write(saved);
        pose.flush();
        pose.tidySoon(true);
      };
    }),
  };
}

/**
 * Turns and scales are multiplied together, so a variable in one is read now. A shift's stays live.
 * @type {(element: Element, property: string, text: string) => string | number}
 */
function checked(element, property, text) {
  styleOf(element);
  if (property.startsWith("scale")) {
    const factor = Number(resolved(element, "scale", text) || NaN);
    demand(Number.isFinite(factor), "the value", "a number", text);
    return factor;
  }
  if (property.length === 1) {
    const shift = property === "z" ? `0 0 ${text}` : `${text} 0 0`;
    demand(CSS.supports("translate", shift), "the value", "a length", text);
    return text;
  }
  const angle = substituted(element, text);
  demand(CSS.supports("transform", `rotate(${angle})`), "the value", "an angle", text);
  return angle;
}

/**
 * `transformOrigin` within an SVG shape's own box, unless the page has placed the origin itself.
 * @param {Element} shape
 * @returns {Port | undefined}
 */
export function originPort(shape) {
  const pose = poseOf(shape);
  pose.read(bitOf(0));
  if (!pose.pivot?.isFree) return undefined;
  /** @param {any} value */
  const write = (value) => {
    pose.origin = typeof value === "object" ? mixText(value) : value;
    pose.repivot();
  };
  return {
    type: "any",
    initial: pose.origin ?? CENTRE,
    accept(value) {
      styleOf(shape);
      const origin = resolved(shape, "transform-origin", typeof value === "number" ? `${value}px` : value);
      demand(origin, "the value", "valid for transform-origin", value);
      return origin;
    },
    write,
    keep: () => pose.tidySoon(true),
    ...claimable(shape, "transformOrigin", () => {
      const saved = pose.origin;
      return () => write(saved);
    }),
  };
}

/**
 * CSS's `rotate` is one property, so moving it also takes away a turn that the style sheet makes
 * about x or y. This gives the values with that added, if it applies.
 * @type {NonNullable<import("../internal.js").Kind["membersOf"]>}
 */
export function withoutTilt(element, values, cast) {
  const { rotate } = values;
  if (rotate === undefined || /^\s*(auto|.=)/.test(typeof rotate === "string" ? rotate : ""))
    return undefined;
  const isScripted = (/** @type {string} */ name) => name in values || cast.moves(element, name);
  if (isScripted("rotateX") || isScripted("rotateY") || !poseOf(element).isTilted()) return undefined;
  return { ...values, rotateX: 0, rotateY: 0 };
}
