// Numbers inside text.

const NUMBER = String.raw`[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?`;
const DIMENSION = new RegExp(`^(${NUMBER})([a-z]*|%)$`, "i");
// The digits of a name such as `translate3d` or `#f00` are not numbers.
const NUMBERS = new RegExp(`(?<![#\\w.])(${NUMBER})`, "gi");

/**
 * `"12px"` as `[12, "px"]`.
 * @param {string} text
 * @returns {[number, string] | undefined}
 */
export function dimension(text) {
  const match = DIMENSION.exec(text.trim());
  return match ? [Number(match[1]), match[2].toLowerCase()] : undefined;
}

/**
 * Short to print, and finer than a screen can show.
 * @param {number} number
 */
export const rounded = (number) => Math.round(number * 1e5) / 1e5;

/**
 * Mixes two texts that differ only in their numbers. Any others change halfway.
 * @param {import("./internal.js").Mix} mix
 */
export function mixText({ from, to, progress }) {
  const [starts, ends] = [from.split(NUMBERS), to.split(NUMBERS)];
  const wording = (/** @type {string} */ piece) => piece.replace(/[\s,]/g, "");
  const isAlike =
    starts.length === ends.length &&
    starts.every((piece, at) => at % 2 || wording(piece) === wording(ends[at]));
  if (!isAlike) return progress < 0.5 ? from : to;
  return ends
    .map((end, at) => (at % 2 ? rounded(+starts[at] + (+end - +starts[at]) * progress) : end))
    .join("");
}
