// The functions of shapes that follow. `../outside/followers.js` decides when to call them.
import { demand, spelled } from "../../../package/script/checks.js";
import { change } from "./bridge.js";
import { linesNow } from "./errors.js";
import { asFollower } from "./reading.js";
import { STATE, indexOf, isShape } from "./state.js";
import { announce } from "./watchers.js";
import { sent } from "./wire.js";

/** @type {(() => unknown)[]} */
const functions = [];

/**
 * From now on the shape shows what the function gives.
 * @param {any} shape
 * @param {(() => unknown) | null} values Null ends all that it follows.
 * @param {{ pure?: boolean }} [options] A pure function reads no variable that changes, so it is only
 *   called again when a shape that it has read moves.
 */
export function follow(shape, values, { pure = false } = {}) {
  const index = indexOf(shape);
  if (values === null) change("unfollow", index);
  else {
    const wanted = "a function that gives properties, such as () => ({ x: dot.x }), or null";
    demand(typeof values === "function", "what a shape follows", wanted, values);
    // JavaScript reads `() => { x: 1 }` as a block, which gives nothing.
    if (/^\(\)\s*=>\s*\{\s*\w+\s*:(?!\s*(for|while)\b)/.test(String(values)))
      throw new TypeError("a follower's properties need round brackets too, as in () => ({ x: 100 })");
    announce([shape], () => Object.keys(asFollower(values) ?? {}), true);
    shape[STATE].hasFollowed = true;
    change("follow", index, functions.push(values) - 1, pure, linesNow()[0]);
  }
  return shape;
}

/** @param {number} id */
export function evaluate(id) {
  const values = asFollower(functions[id]) ?? {};
  if (values.constructor === Object && !isShape(values)) return sent(values);
  const given = isShape(values) ? String(values) : values instanceof Promise ? "a promise" : spelled(values);
  throw new TypeError(`a follower must give properties, as () => ({ x: 100 }) does, not ${given}`);
}
