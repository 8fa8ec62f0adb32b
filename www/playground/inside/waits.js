// The script's side of the promises that the executor settles outside.
import { errorFrom } from "./errors.js";

/** As it was before `escapes.js` watched it. The stage's promises need no watching. */
const NativePromise = Promise;

/** @type {Map<number, [resolve: (value: unknown) => void, reject: (error: unknown) => void]>} */
const waiting = new Map();
/** @type {Map<number, unknown>} What each inner script gave or threw, by its scope, until that is passed on. */
export const results = new Map();

/**
 * @param {number} id As the outside has numbered it.
 * @returns {Promise<any>}
 */
export const promised = (id) =>
  new NativePromise((resolve, reject) => void waiting.set(id, [resolve, reject]));

/**
 * @param {number} id
 * @param {number | string | null} value A number is the scope whose result it is.
 */
export function resolve(id, value) {
  waiting.get(id)?.[0](typeof value === "number" ? taken(value) : (value ?? undefined));
  waiting.delete(id);
}

/**
 * @param {number} id
 * @param {import("./errors.js").Described & { scope?: number }} error
 */
export function reject(id, error) {
  waiting.get(id)?.[1](error.scope === undefined ? errorFrom(error) : taken(error.scope));
  waiting.delete(id);
}

/** @param {number} scope */
function taken(scope) {
  const result = results.get(scope);
  results.delete(scope);
  return result;
}
