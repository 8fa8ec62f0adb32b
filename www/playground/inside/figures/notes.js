// What is known about the pieces of formulas, listings and texts, apart from the shapes themselves.
import { kindOf } from "../shapes.js";

/**
 * @typedef {object} Note
 * @property {string} [key] Which symbol, token or letter it is. A morph moves it as one piece.
 * @property {string} [context] The line that a token is in.
 * @property {number} [line] Which line of its text a letter is on.
 * @property {any[]} [letters] Of a formula, or of a text that has been taken apart.
 * @property {any[]} [members] The letters that a match stands for.
 * @property {{ source: string, tokens: { shape: any, start: number }[] }} [listing]
 * @property {boolean} [isFormula]
 * @property {any} [standIn] What shows in its place while a morph is on its way to it.
 * @property {Map<string, any>} [matches] Those that have been found, by their first letter and length.
 */

/** @type {WeakMap<object, Note>} */
const notes = new WeakMap();

/** @type {(shape: any) => Note} */
export const noteOf = (shape) => notes.get(shape) ?? {};

/** @type {(shape: any, note: Note) => any} */
export const noted = (shape, note) => (notes.set(shape, { ...noteOf(shape), ...note }), shape);

/**
 * The shapes that draw it, in the order in which they were made.
 * @param {any} shape
 * @returns {any[]}
 */
export function leavesOf(shape) {
  const { members, letters } = noteOf(shape);
  const inner = members ?? (kindOf(shape) === "group" ? shape.children : letters);
  if (!inner) return [shape];
  return inner
    .filter((/** @type {any} */ child) => !noteOf(child).members && child.visible)
    .flatMap(leavesOf);
}
