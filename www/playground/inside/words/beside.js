import { demand, finite } from "../../../../package/script/checks.js";
import { ask } from "../bridge.js";
import { ROOT_SCOPE, set } from "../moves.js";
import { indexOf } from "../state.js";
import { placeOf } from "./place.js";

const SIDES = ["left", "right", "above", "below"];

/**
 * The `x` and `y` that would put a shape at one side of another, with their middles in line.
 * @param {unknown} shape
 * @param {unknown} other A shape, or a point of the field.
 * @returns {import("../geometry.js").Point}
 */
export function beside(shape, other, side = "right", gap = 12) {
  demand(SIDES.includes(side), "the side", '"left", "right", "above" or "below"', side);
  return ask("beside", indexOf(shape), placeOf(other, "what it goes beside"), side, finite("the gap", gap));
}

/** @type {(shape: unknown, other: unknown, side?: string, gap?: number) => unknown} Puts it there. */
export function nextTo(shape, other, side, gap) {
  set(ROOT_SCOPE, shape, beside(shape, other, side, gap));
  return shape;
}
