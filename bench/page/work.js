// The tweens that every library is given, and the values that they should produce.

/**
 * @typedef {object} Plan
 * @property {number} count Objects, each with x, y and rotation.
 * @property {"cubic" | "bezier"} easing Cubic in-out, or {@link BEZIER}.
 * @property {number} stagger Seconds over which the starts are spread.
 * @property {boolean} [isShuffled] Whether they come in random order, and not ascending.
 * @property {number} duration Seconds that each object moves for.
 */

/** @typedef {Plan & { from: Float32Array, to: Float32Array, start: Float32Array }} Work Channel-major. */
/** @typedef {{ x: number, y: number, rotation: number }} Target */

/**
 * @typedef {object} Animation
 * @property {(seconds: number) => void} tick Time only goes forwards.
 * @property {(object: number, channel: number) => number} [value] Absent if it does not animate.
 * @property {() => void} [dispose]
 */

/** @typedef {(work: Work) => () => Animation | Promise<Animation>} Entrant Only the function that it returns is timed. */

export const CHANNELS = /** @type {const} */ (["x", "y", "rotation"]);
export const BEZIER = /** @type {const} */ ([0.25, 0.1, 0.25, 1]);
const SPANS = [800, 600, 2 * Math.PI];

/**
 * @param {Plan} plan
 * @returns {Work}
 */
export function makeWork(plan) {
  const { count, stagger, isShuffled } = plan;
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const span = (/** @type {number} */ index) => SPANS[Math.floor(index / count)];
  const from = Float32Array.from({ length: CHANNELS.length * count }, (_, index) => span(index) * random());
  const to = from.map((value, index) => (value + span(index) * (0.1 + 0.8 * random())) % span(index));
  const start = Float32Array.from(
    { length: count },
    (_, object) => stagger * (isShuffled ? random() : object / count),
  );
  return { ...plan, from, to, start };
}

/** A literal would share its hidden class with any `{ x, y, rotation }` of functions, which boxes its numbers. */
class Sprite {
  /** @param {number} x @param {number} y @param {number} rotation */
  constructor(x, y, rotation) {
    this.x = x;
    this.y = y;
    this.rotation = rotation;
  }
}

/**
 * Channel-major values as plain objects, which is what the peers animate.
 * @param {ArrayLike<number>} values
 * @param {number} count
 * @returns {Target[]}
 */
export function asObjects(values, count) {
  return Array.from(
    { length: count },
    (_, object) => new Sprite(values[object], values[count + object], values[2 * count + object]),
  );
}

/** @param {Target[]} targets */
export function valueOf(targets) {
  return (/** @type {number} */ object, /** @type {number} */ channel) => targets[object][CHANNELS[channel]];
}

/** The easings from their definitions, with no library's help. */
const EXACT = {
  cubic: (/** @type {number} */ x) => (x < 0.5 ? 4 * x ** 3 : 1 - 4 * (1 - x) ** 3),
  bezier(/** @type {number} */ x) {
    /** @type {(a: number, b: number, t: number) => number} */
    const along = (a, b, t) => 3 * a * t * (1 - t) ** 2 + 3 * b * t ** 2 * (1 - t) + t ** 3;
    let t = 0.5;
    for (let step = 0.25; step > 1e-9; step /= 2) t += along(BEZIER[0], BEZIER[2], t) < x ? step : -step;
    return along(BEZIER[1], BEZIER[3], t);
  },
};

/**
 * The largest error of any value, as a share of its range. It is NaN if any value is.
 * @param {Work} work
 * @param {NonNullable<Animation["value"]>} value
 * @param {number} time
 */
export function worstError({ count, easing, duration, from, to, start }, value, time) {
  let worst = 0;
  for (let object = 0; object < count; object++) {
    const amount = EXACT[easing](Math.min(1, Math.max(0, (time - start[object]) / duration)));
    for (let channel = 0; channel < CHANNELS.length; channel++) {
      const index = channel * count + object;
      const found = (value(object, channel) - from[index]) / (to[index] - from[index]);
      worst = Math.max(worst, Math.abs(found - amount));
    }
  }
  return worst;
}
