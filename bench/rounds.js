// Interleaved rounds, which spread a machine's changing load evenly over the entrants.

/** @typedef {{ median: number, low: number, high: number }} Spread With the quartiles. */
/** @typedef {{ warmUp: number, timed: number }} Rounds */

/**
 * Gives every entrant one turn in each round. The order rotates.
 * @template E, R
 * @param {E[]} entrants
 * @param {Rounds} rounds
 * @param {(entrant: E, round: number) => Promise<R>} turn
 * @returns {Promise<R[][]>} Each entrant's results, without those of the warm-up.
 */
export async function interleave(entrants, { warmUp, timed }, turn) {
  /** @type {R[][]} */
  const results = entrants.map(() => []);
  for (let round = 0; round < warmUp + timed; round++) {
    for (let place = 0; place < entrants.length; place++) {
      const index = (round + place) % entrants.length;
      results[index].push(await turn(entrants[index], round));
    }
  }
  return results.map((all) => all.slice(warmUp));
}

/**
 * @param {number[]} samples
 * @returns {Spread}
 */
export function spreadOf(samples) {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (/** @type {number} */ share) => sorted[Math.round(share * (sorted.length - 1))];
  return { median: at(0.5), low: at(0.25), high: at(0.75) };
}
