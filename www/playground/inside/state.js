// What the sandbox knows of a shape. A script may keep anything of its own on the shape itself.
import { spelled } from "../../../package/script/checks.js";

export const STATE = Symbol.for("shape");

/**
 * @typedef {object} State
 * @property {number} index Its place in the document.
 * @property {string} kind
 * @property {any} parent
 * @property {any[] | undefined} children
 * @property {Record<string, unknown> | undefined} known The values that were read at `knownAt`.
 * @property {number} knownAt
 * @property {boolean} hasFollowed
 */

/** @param {any} value */
export const isShape = (value) => value?.[STATE] !== undefined;

/**
 * @param {any} shape
 * @returns {string | undefined}
 */
export const kindOf = (shape) => shape?.[STATE]?.kind;

/**
 * @param {any} shape
 * @param {string} what Names it in an error.
 * @returns {number}
 */
export function indexOf(shape, what = "this") {
  const state = shape?.[STATE];
  if (!state) throw new TypeError(`${what} must be a shape, not ${spelled(shape)}`);
  return state.index;
}
