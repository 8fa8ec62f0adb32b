import { demand } from "../../../../package/script/checks.js";
import { ask } from "../bridge.js";
import { indexOf } from "../state.js";

/**
 * The point of the field that lies a share of the way along a shape's outline.
 * @param {unknown} shape
 * @param {number} share From 0 to 1. Beyond those, it goes round a closed outline again, and stays at an open one's end.
 * @returns {import("../geometry.js").Point}
 */
export function pointAt(shape, share) {
  demand(Number.isFinite(share), "the share of an outline", "a number from 0 to 1", share);
  return ask("pointAt", indexOf(shape), share);
}
