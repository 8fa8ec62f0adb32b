// Attributes that are lists: outlines, corners and transforms. Any two of a kind can be mixed.
import { matchOutlines } from "../module.js";
import { mixText, rounded } from "../text.js";

/** @typedef {import("../internal.js").Mix} Mix */

/** Path data that draws nothing. */
const NOTHING = "M0 0";
const NUMBERS = /[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/gi;

/** @param {string} text */
const numbersIn = (text) => (text.match(NUMBERS) ?? []).map(Number);

/** Gives a function that mixes outlines, as contours of cubic curves. It pairs each two only once. */
function contourMixer() {
  /** @type {{ from: string, to: string, contours: ReturnType<typeof matchOutlines> } | undefined} */
  let matched;
  return (/** @type {Mix} */ { from, to, progress }) => {
    if (matched?.from !== from || matched.to !== to)
      matched = { from, to, contours: matchOutlines(from || NOTHING, to || NOTHING) };
    return matched.contours.map(({ starts, ends, isClosed }) => ({
      isClosed,
      numbers: starts.map((start, at) => rounded(start + (ends[at] - start) * progress)),
    }));
  };
}

/** For `d`. */
export function outlineMixer() {
  const mixContours = contourMixer();
  return (/** @type {Mix} */ mix) =>
    mixContours(mix)
      .map(
        ({ numbers: [x, y, ...curves], isClosed }) => `M${x} ${y}C${curves.join(" ")}${isClosed ? "Z" : ""}`,
      )
      .join("");
}

/**
 * For `points`.
 * @param {boolean} isClosed
 */
export function cornerMixer(isClosed) {
  const mixContours = contourMixer();
  /** @param {string} points */
  function outlineOf(points) {
    const numbers = numbersIn(points);
    const corners = numbers.slice(0, numbers.length & ~1);
    return corners.length > 0 ? `M${corners}${isClosed ? "Z" : ""}` : "";
  }
  return (/** @type {Mix} */ mix) => {
    const [{ numbers = [] } = {}] = mixContours({ ...mix, from: outlineOf(mix.from), to: outlineOf(mix.to) });
    // Each curve is straight, so its two controls say nothing.
    return numbers.filter((_, at) => at % 6 < 2).join(" ");
  };
}

/**
 * The functions of a `transform` attribute, each with all its numbers.
 * @param {string} text
 * @returns {{ name: string, numbers: number[] }[]}
 */
function functionsIn(text) {
  return Array.from(text.matchAll(/(\w+)\s*\(([^)]*)\)/g), ([, name, inside]) => {
    const numbers = numbersIn(inside);
    const defaults = { translate: [0, 0], scale: [1, numbers[0]], rotate: [0, 0, 0] }[name] ?? [];
    return { name, numbers: Object.assign(defaults, numbers) };
  });
}

/** @param {{ name: string, numbers: number[] }} step The same function, doing nothing. */
function idle({ name, numbers }) {
  const still = { scale: [1, 1], rotate: [0, ...numbers.slice(1)], matrix: [1, 0, 0, 1, 0, 0] }[name];
  return { name, numbers: still ?? numbers.map(() => 0) };
}

/**
 * For `transform`. From the first function that differs, those of one side fade as the other's grow.
 * @param {Mix} mix
 */
export function mixTransforms(mix) {
  const [starts, ends] = [functionsIn(mix.from), functionsIn(mix.to)];
  let shared = 0;
  while (shared < starts.length && starts[shared].name === ends[shared]?.name) shared++;
  const [from, to] = [
    [...starts, ...ends.slice(shared).map(idle)],
    [...ends.slice(0, shared), ...starts.slice(shared).map(idle), ...ends.slice(shared)],
  ].map((steps) => steps.map(({ name, numbers }) => `${name}(${numbers.join(" ")})`).join(" "));
  return mixText({ ...mix, from, to });
}
