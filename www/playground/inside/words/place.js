import { demand } from "../../../../package/script/checks.js";
import { indexOf, isShape } from "../state.js";

/**
 * A shape's index or a point's coordinates, for the words that take either.
 * @param {any} given
 * @param {string} what Names it in an error.
 * @returns {number | number[]}
 */
export function placeOf(given, what) {
  if (isShape(given)) return indexOf(given);
  const point = Array.isArray(given) ? given : [given?.x, given?.y];
  demand(point.length === 2 && point.every(Number.isFinite), what, "a shape, or a point as { x, y }", given);
  return point;
}
