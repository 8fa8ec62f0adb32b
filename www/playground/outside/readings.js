// A follower's value, taken apart into what can glide and what can only jump.
import { THEMED } from "../inside/palette.js";
import { pathData, rounded } from "./path-data.js";
import { LISTS } from "./values.js";

/**
 * @typedef {object} Reading
 * @property {any} value As its track holds it.
 * @property {unknown} form Between two of the same form, the numbers glide.
 * @property {ArrayLike<number>} numbers
 * @property {(numbers: ArrayLike<number>, decimals: number) => string} [spell] The text of this form with other numbers.
 */

const MAX_CORNERS = 64;
const NUMBER = /-?\d[\d.]*(?:e[-+]?\d+)?/g;

/** @type {(run: import("./run.js").Run, type: string, value: any) => Reading} */
export function readingOf(run, type, value) {
  if (type === "number") return { value, form: "", numbers: [value] };
  if (type === "outline") {
    run.outlines.read(value);
    const form = run.outlines.commands();
    return {
      value,
      form,
      numbers: run.outlines.numbers(),
      spell: (numbers, decimals) => pathData(form, numbers, decimals),
    };
  }
  if (LISTS.includes(type)) {
    const form = value.replace(NUMBER, "#");
    /** @type {Reading["spell"]} */
    const spell = (numbers, decimals, at = 0) => form.replaceAll("#", () => rounded(numbers[at++], decimals));
    return { value, form, numbers: value.match(NUMBER)?.map(Number) ?? [], spell };
  }
  const colour = type === "paint" && !Object.hasOwn(THEMED, value) && run.recording.cast.builder.color(value);
  return colour
    ? { value, form: "colour", numbers: colour, spell: oklab }
    : { value, form: value, numbers: [] };
}

/** @param {ArrayLike<number>} premultiplied */
function oklab(premultiplied) {
  const [lightness, a, b, alpha] = Array.from(premultiplied);
  const parts = [lightness, a, b].map((part) => rounded(alpha > 0 ? part / alpha : 0, 4));
  return `oklab(${parts.join(" ")} / ${rounded(Math.min(Math.max(alpha, 0), 1), 4)})`;
}

/**
 * The most by which any of their numbers differ. For two forms that is infinity.
 * @type {(a: Reading, b: Reading) => number}
 */
export function distance(a, b) {
  if (a.form !== b.form) return Infinity;
  let most = 0;
  for (let at = 0; at < a.numbers.length; at++)
    most = Math.max(most, Math.abs(a.numbers[at] - b.numbers[at]));
  return most;
}

/**
 * The numbers at a place from 0 to 4, on the quartics through five readings at even steps.
 * @type {(five: Reading[], place: number) => number[]}
 */
export function interpolated(five, place) {
  const [a, b, c, d, e] = [place, place - 1, place - 2, place - 3, place - 4];
  const weights = [
    (b * c * d * e) / 24,
    (-a * c * d * e) / 6,
    (a * b * d * e) / 4,
    (-a * b * c * e) / 6,
    (a * b * c * d) / 24,
  ];
  const sums = [];
  for (let at = 0; at < five[0].numbers.length; at++) {
    let sum = 0;
    for (let node = 0; node < 5; node++) sum += weights[node] * five[node].numbers[at];
    sums.push(sum);
  }
  return sums;
}

/**
 * The places along those quartics, after the first, between which straight lines stay within a tolerance.
 * @type {(five: Reading[], tolerance: number) => number[]}
 */
export function cornersOf(five, tolerance) {
  let bend = 0;
  for (let at = 0; at < five[0].numbers.length; at++) {
    const [a, b, c, d, e] = five.map(({ numbers }) => numbers[at]);
    const [early, middle, late] = [a - 2 * b + c, b - 2 * c + d, c - 2 * d + e];
    // It may bend more at the ends than at any of the samples between.
    bend = Math.max(bend, Math.abs(middle), Math.abs(2 * early - middle), Math.abs(2 * late - middle));
  }
  const count = Math.min(Math.ceil(Math.sqrt((2 * bend) / tolerance)) || 1, MAX_CORNERS);
  return Array.from({ length: count }, (_, corner) => (4 * (corner + 1)) / count);
}
