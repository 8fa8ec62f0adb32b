// What one would write by hand for exactly this work: typed arrays, and the cubic inlined.

/** @type {import("../work.js").Entrant} */
export const prepare =
  ({ count, from, to, start, duration }) =>
  () => {
    const values = new Float32Array(from.length);
    const change = to.map((value, index) => value - from[index]);
    return {
      tick: (time) => fill(values, from, change, start, 1 / duration, time),
      value: (object, channel) => values[channel * count + object],
    };
  };

/**
 * @param {Float32Array} values
 * @param {Float32Array} from
 * @param {Float32Array} change
 * @param {Float32Array} start
 * @param {number} rate
 * @param {number} time
 */
function fill(values, from, change, start, rate, time) {
  const count = start.length;
  for (let x = 0, y = count, rotation = 2 * count; x < count; x++, y++, rotation++) {
    const progress = (time - start[x]) * rate;
    const left = 1 - progress;
    let amount;
    if (progress < 0.5) amount = progress > 0 ? 4 * progress * progress * progress : 0;
    else amount = left > 0 ? 1 - 4 * left * left * left : 1;
    values[x] = from[x] + change[x] * amount;
    values[y] = from[y] + change[y] * amount;
    values[rotation] = from[rotation] + change[rotation] * amount;
  }
}
