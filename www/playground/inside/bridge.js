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
export const ask = (...request) => answerTo(request);

/** @type {typeof ask} The same, for a service that may. */
export function change(...request) {
  try {
    return answerTo(request);
  } finally {
    changes++;
  }
}

/** @param {unknown[]} request */
function answerTo(request) {
  requests++;
  const answer = parse(call(stringify(request)));
  if (answer.message === undefined) return answer[0];
  throw errorFrom(answer);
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
 * The way in, which answers as the way out does. The commonest message is only the number of a promise that is
 * resolved with nothing, and has no answer.
 * @param {Record<string, (...values: any[]) => unknown>} handlers
 * @returns {(json: string | number) => string | void}
 */
export const receiver = (handlers) => (json) => {
  changes++;
  if (typeof json === "number") return void handlers.resolve(json);
  const message = parse(json);
  try {
    return stringify([handlers[message[0]](message[1], message[2])]);
  } catch (error) {
    return stringify(described(error));
  } finally {
    changes++;
  }
};
