// Round places along an axis, and how they are printed.
import { demand } from "../../../../package/script/checks.js";

const MAX_TICKS = 200;
/** So that a tick at the very end of a range is not lost to a rounding error. */
const SLACK = 1e-9;
/** A number with more zeros than this is printed with an exponent. */
const MAX_ZEROS = 6;
const MINUS = "−";

/**
 * @param {string} name
 * @param {any} range
 * @returns {number[]}
 */
export function checkedRange(name, range) {
  const isList = Array.isArray(range) && [2, 3].includes(range.length) && range.every(Number.isFinite);
  demand(isList, name, "[min, max] or [min, max, step], of finite numbers", range);
  const [min, max, step = 1] = range;
  if (min >= max)
    throw new RangeError(`${name} must go from a smaller number to a larger, not from ${min} to ${max}`);
  demand(step > 0, `the step of ${name}`, "more than 0", step);
  return range;
}

/**
 * @param {string} name
 * @param {number[]} range
 * @param {number} most How many steps there is room for, if the range names no step.
 * @returns {{ value: number, text: string }[]}
 */
export function ticksOf(name, [min, max, given], most) {
  const step = given ?? roundStep((max - min) / Math.min(Math.max(most, 2), MAX_TICKS / 2));
  const first = Math.ceil(min / step - SLACK);
  const count = Math.floor(max / step + SLACK) - first + 1;
  if (count > MAX_TICKS + 1)
    throw new RangeError(
      `the step of ${name} makes ${count - 1} steps, and an axis has at most ${MAX_TICKS}`,
    );
  const print = printer(step);
  return Array.from({ length: count }, (_, i) => ({
    value: (first + i) * step,
    text: first + i === 0 ? "0" : print(first + i).replaceAll("-", MINUS),
  }));
}

/**
 * The smallest of 1, 2 and 5 times a power of ten that is no less than `least`.
 * @param {number} least
 */
function roundStep(least) {
  const power = Math.floor(Math.log10(least));
  const steps = [1, 2, 5, 10].map((digit) => Number(`${digit}e${power}`));
  return steps.find((step) => step >= least * (1 - SLACK)) ?? least;
}

/**
 * @param {number} step
 * @returns {(steps: number) => string}
 */
function printer(step) {
  const isWhole = (/** @type {number} */ value) => Math.abs(value - Math.round(value)) < SLACK * value;
  const parts = [1, 2, 3, 4, 6, 8, 12].find((parts) => step < 100 && isWhole((step / Math.PI) * parts));
  if (parts) return (steps) => ofPi(Math.round((steps * step * parts) / Math.PI), parts);
  const power = Math.floor(Math.log10(step) + SLACK);
  // A step such as a third has no last digit.
  const extra = [0, 1, 2, 3, 4].find((digits) => isWhole(step / 10 ** (power - digits))) ?? 1;
  const decimals = Math.max(extra - power, 0);
  if (Math.abs(power) < MAX_ZEROS) return (steps) => (steps * step).toFixed(decimals);
  return (steps) =>
    Number((steps * step).toPrecision(14))
      .toExponential()
      .replace("+", "");
}

/**
 * @param {number} over
 * @param {number} under
 */
function ofPi(over, under) {
  /** @type {(a: number, b: number) => number} */
  const divisor = (a, b) => (b === 0 ? a : divisor(b, a % b));
  const common = divisor(Math.abs(over), under);
  const times = `${over / common}π`.replace(/^(-?)1π/, "$1π");
  return under === common ? times : `${times}/${under / common}`;
}
