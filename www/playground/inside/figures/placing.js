// What the words that make a whole figure share: its group, and the poses of its pieces.
import { demand, onlyOptions } from "../../../../package/script/checks.js";
import { optionsOf } from "../../vocabulary/properties.js";
import { isShape } from "../shapes.js";
import { watchMoves } from "../watchers.js";

/** @import { Matrix } from "../../outside/matrix.js" */
/** @typedef {Record<string, any>} Options */

const FIELD_CENTRE = { x: 400, y: 225 };

/**
 * Like a shape, a figure starts in the middle of the field, or of its parent.
 * @param {any} stage
 * @param {Options} options A group's.
 */
export function figure(stage, { x, y, ...options }) {
  const centre = options.parent ? { x: 0, y: 0 } : FIELD_CENTRE;
  return stage.group({ x: x ?? centre.x, y: y ?? centre.y, ...options });
}

/**
 * Lets a script read what a figure was made from, and tells it that this cannot change.
 * @param {any} group
 * @param {Options} values
 */
export function madeFrom(group, values) {
  /** @param {string} name */
  const refuse = (name) => {
    throw new TypeError(
      `${name} cannot change once a figure has been made. Make another, and use stage.morph`,
    );
  };
  for (const [name, value] of Object.entries(values))
    Object.defineProperty(group, name, {
      get: () => value,
      set() {
        refuse(name);
      },
    });
  watchMoves(group, (names) => names.filter((name) => name in values).forEach(refuse));
}

/**
 * @param {string} word As a script calls it, such as "stage.axes".
 * @param {unknown} options
 * @param {string} [like] The word or kind whose options it takes, if they are not its own.
 */
export function checkOptions(word, options, like = word.split(".")[1]) {
  onlyOptions(word, options, Object.keys(optionsOf(like) ?? {}));
}

/** @type {(what: string, given: unknown) => void} */
export const checkShape = (what, given) =>
  demand(isShape(given), what, Array.isArray(given) ? 'one shape, such as find("x")[0]' : "a shape", given);

/** @type {(what: string, given: any) => void} */
export const checkPositive = (what, given) =>
  demand(Number.isFinite(given) && given > 0, what, "a number more than 0", given);

/**
 * The properties that give a shape this matrix, but for any skew.
 * @param {Matrix} matrix
 */
export function poseOf([a, b, c, d, x, y]) {
  const scaleX = Math.hypot(a, b);
  const scaleY = scaleX === 0 ? Math.hypot(c, d) : (a * d - b * c) / scaleX;
  return { x, y, rotate: (Math.atan2(b, a) * 180) / Math.PI, scaleX, scaleY };
}

/**
 * How much a matrix enlarges a length, on average.
 * @param {Matrix} matrix
 */
export const scaleOf = ([a, b, c, d]) => Math.sqrt(Math.abs(a * d - b * c));
