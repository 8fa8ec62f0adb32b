// The one way out of the sandbox, and the one way in. Only JSON crosses.
import { described, errorFrom } from "./errors.js";

const { parse, stringify } = JSON;

/** @type {(json: string) => string} */
let call;
/** Counts the moments at which a shape may have changed, so that a value that was read can be kept until then. */
export let changes = 0;
let requests = 0;

/** @param {typeof call} wayOut Takes `[name, ...values]`, and answers `[result]` or an error's description. */
export function connect(wayOut) {
  call = wayOut;
}

/**
 * Calls a service of `../outside/services.js` that changes no shape.
 * @param {[name: string, ...values: unknown[]]} request
 * @returns {any}
 */
export function ask(...request) {
  requests++;
  const answer = parse(call(stringify(request)));
  if (answer.message === undefined) return answer[0];
  throw errorFrom(answer);
}

/** @type {typeof ask} The same, for a service that may. */
export function change(...request) {
  try {
    return ask(...request);
  } finally {
    changes++;
  }
}

/**
 * What a function gives, and whether it has read a shape or the clock for that.
 * @template T
 * @param {() => T} work
 */
export function observed(work) {
  // No value that was read before may be used again unseen.
  changes++;
  const before = requests;
  return { result: work(), hasRead: requests > before };
}

/**
 * The way in, which answers as the way out does.
 * @param {Record<string, (...values: any[]) => unknown>} handlers
 * @returns {(json: string) => string}
 */
export const receiver = (handlers) => (json) => {
  const [name, first, second, third] = parse(json);
  changes++;
  try {
    return stringify([handlers[name](first, second, third)]);
  } catch (error) {
    return stringify(described(error));
  } finally {
    changes++;
  }
};
