// Writes SVG path data.

const NUMBERS_TAKEN = /** @type {Record<string, number>} */ ({ M: 2, L: 2, C: 6, Z: 0 });

/** @type {(number: number, decimals: number) => number} */
export const rounded = (number, decimals) => Math.round(number * 10 ** decimals) / 10 ** decimals + 0;

/**
 * @param {string} commands A letter for each.
 * @param {ArrayLike<number>} numbers Their coordinates.
 * @param {number} decimals
 */
export function pathData(commands, numbers, decimals) {
  let [data, at] = ["", 0];
  for (const command of commands) {
    data += command;
    for (let left = NUMBERS_TAKEN[command]; left > 0; left--)
      data += rounded(numbers[at++], decimals) + (left > 1 ? " " : "");
  }
  return data;
}
