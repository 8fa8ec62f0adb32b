// Times one library, which has this page to itself.
import { makeWork, worstError } from "./work.js";

/** @import { Animation, Entrant, Plan, Work } from "./work.js" */

/** @type {{ prepare: Entrant, memory?: WebAssembly.Memory }} */
let entrant;
/** @type {Work} */
let work;
/** @type {Animation | undefined} */
let animation;
let time = 0;

/**
 * @param {string} name A file of `entrants/`.
 * @param {Plan} plan
 */
export async function load(name, plan) {
  entrant = await import(`./entrants/${name}.js`);
  work = makeWork(plan);
}

/**
 * Builds the animation afresh. Some libraries put work off until the first tick, so that counts.
 * @param {number} firstTime
 * @returns {Promise<number>} Milliseconds.
 */
export async function setUp(firstTime) {
  animation?.dispose?.();
  animation = undefined;
  const build = entrant.prepare(work);
  await window.gc?.({ type: "major", execution: "async" });
  const began = performance.now();
  animation = await build();
  animation.tick((time = firstTime));
  return performance.now() - began;
}

/**
 * Moves on by `seconds`, in equal ticks.
 * @param {number} seconds
 * @param {number} ticks
 * @returns {number} Milliseconds for each.
 */
export function advance(seconds, ticks) {
  const { tick } = /** @type {Animation} */ (animation);
  const [first, began] = [time, performance.now()];
  for (let done = 1; done <= ticks; done++) tick((time = first + (seconds * done) / ticks));
  return (performance.now() - began) / ticks;
}

/** The worst error now, as a share of the range. */
export const error = () => (animation?.value ? worstError(work, animation.value, time) : 0);

/** The bytes of WebAssembly memory, which the JavaScript heap's own count leaves out. */
export const wasmBytes = () => entrant.memory?.buffer.byteLength ?? 0;
