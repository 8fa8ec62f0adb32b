// Runs the functions that call themselves, as `../recursion.js` has rewritten them.
import { MAX_RECURSION_DEPTH } from "../limits.js";

/** What a call is given in place of a result, so that the error is made on its line. */
const TOO_DEEP = Symbol();

/** @param {Generator<Generator>} outermost Each call yields those that it makes. */
export function recurse(outermost) {
  const waiting = [outermost];
  let value;
  let hasThrown = false;
  while (waiting.length > 0) {
    const call = waiting[waiting.length - 1];
    try {
      /** @type {IteratorResult<any>} */
      const step = hasThrown ? call.throw(value) : call.next(value);
      hasThrown = false;
      value = step.value;
      if (step.done) waiting.pop();
      else if (waiting.length < MAX_RECURSION_DEPTH) waiting.push(value);
      else value = TOO_DEEP;
    } catch (error) {
      hasThrown = true;
      value = error;
      waiting.pop();
    }
  }
  if (hasThrown) throw value;
  return value;
}

/** @param {unknown} value */
export function result(value) {
  if (value === TOO_DEEP) throw new RangeError("stack overflow");
  return value;
}
