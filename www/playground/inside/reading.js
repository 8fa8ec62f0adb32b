// Reads values at the script's time, or at the time for which a follower is asked.
import { ask, changes } from "./bridge.js";
import { STATE } from "./state.js";

/** @import { State } from "./state.js" */

/** How many followers' functions are running, one inside another. */
let followersRunning = 0;
/** It stands in for a shape, so that the time is read and kept as a property is. */
const CLOCK = { [STATE]: { index: -1, known: undefined, knownAt: -1, hasFollowed: false } };

/**
 * @param {any} shape
 * @param {string} name
 * @returns {any}
 */
export function read(shape, name) {
  /** @type {State} */
  const state = shape[STATE];
  // A follower may show a variable, which the script can change at any moment.
  if (state.hasFollowed && followersRunning === 0) return ask("get", state.index, name);
  let known = state.known;
  if (state.knownAt !== changes || !known) known = undefined;
  else if (known[name] !== undefined) return known[name];
  const value = shape === CLOCK ? ask("now") : ask("get", state.index, name);
  // A list is the reader's own, to change as it likes.
  if (typeof value !== "object") {
    state.known = known ??= Object.create(null);
    state.knownAt = changes;
    /** @type {any} */ (known)[name] = value;
  }
  return value ?? undefined;
}

/** @returns {number} In seconds. */
export const now = () => read(CLOCK, "now");

export const isInFollower = () => followersRunning > 0;

/**
 * @template T
 * @param {() => T} follower
 */
export function asFollower(follower) {
  followersRunning++;
  try {
    return follower();
  } finally {
    followersRunning--;
  }
}

/**
 * Asks only once for something that one call of a follower's function needs many times.
 * @template T
 * @param {() => T} reading
 */
export function keptInFollower(reading) {
  /** @type {{ value: T, at: number } | undefined} */
  let kept;
  return () => {
    if (!isInFollower()) return reading();
    if (kept?.at !== changes) kept = { value: reading(), at: changes };
    return kept.value;
  };
}
