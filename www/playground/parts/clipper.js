// Boolean operations on outlines, by Clipper2.
import { ClipType, FillRule, booleanOpD } from "clipper2-ts";
import { contoursOf, flattened, written } from "../inside/figures/cubics.js";

/** Curves become straight lines that keep this close to them, in the field's units. */
const FLATNESS = 0.01;
const DECIMALS = 3;

const OPERATIONS = {
  union: ClipType.Union,
  intersection: ClipType.Intersection,
  difference: ClipType.Difference,
  exclusion: ClipType.Xor,
};

/** @param {string} data */
const polygonsOf = (data) => contoursOf(data).map((contour) => flattened(contour, FLATNESS));

/**
 * The area that some outlines fill together. Each is taken alone first, since two that wind in
 * opposite ways would cancel out.
 * @param {string[]} outlines
 */
const regionOf = (outlines) =>
  outlines.flatMap((data) => booleanOpD(ClipType.Union, polygonsOf(data), null, FillRule.NonZero, DECIMALS));

/**
 * @param {keyof typeof OPERATIONS} operation
 * @param {string[]} first Path data, in absolute M, L, C and Z.
 * @param {string[]} second
 */
export function combined(operation, first, second) {
  return booleanOpD(OPERATIONS[operation], regionOf(first), regionOf(second), FillRule.NonZero, DECIMALS)
    .map((polygon) => `M${polygon.map(written).join("L")}Z`)
    .join("");
}
