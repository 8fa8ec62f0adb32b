// Numbers and colours inside text.

const NUMBER = String.raw`[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?`;
const DIMENSION = new RegExp(`^(${NUMBER})([a-z]*|%)$`, "i");
const COLOR = String.raw`(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\([^()]*\)|#[\da-f]{3,8}\b`;
// The digits of a name such as `translate3d` are not numbers.
const VALUES = new RegExp(
  String.raw`(url\([^)]*\)|(?<![#\w.])(?:${COLOR}|${NUMBER}(?:[a-z]+|%)?|[a-z]+(?![\w(-])))`,
  "gi",
);
const CSS_UNIT = /^(px|%|r?em|v[wh]|deg|rad|turn)$/;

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
 * Splits at the separators that are in no parentheses.
 * @param {string} text
 * @param {string} separator One character.
 */
export function splitOutside(text, separator) {
  const parts = [""];
  let depth = 0;
  for (const letter of text) {
    depth += Number(letter === "(") - Number(letter === ")");
    if (letter === separator && depth === 0) parts.push("");
    else parts[parts.length - 1] += letter;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/**
 * Short to print, and finer than a screen can show.
 * @param {number} number
 */
export const rounded = (number) => Math.round(number * 1e5) / 1e5;

/**
 * The same for a number of any scale: a small one keeps four digits.
 * @param {number} number
 */
export const shortened = (number) => (Math.abs(number) < 0.01 ? +number.toPrecision(4) : rounded(number));

/**
 * Gives a function that prints a number to a thousandth, by way of whole numbers, which print much quicker.
 * @param {string} unit
 * @returns {(value: number | string) => string}
 */
function printer(unit) {
  /** @type {string[]} Such as ".250px", each once it has been needed. */
  const endings = Array(1000);
  return (value) => {
    if (typeof value !== "number") return value;
    const thousandths = Math.round(Math.abs(value) * 1000);
    const whole = Math.floor(thousandths / 1000);
    const rest = (thousandths - 1000 * whole) | 0;
    const text = whole + (endings[rest] ??= (rest / 1000).toFixed(3).slice(1) + unit);
    return value < 0 ? `-${text}` : text;
  };
}
export const [inPixels, inDegrees] = [printer("px"), printer("deg")];

/** Shortens numbers, except those that a script has named. */
export function exactGoals() {
  const goals = new Set();
  return {
    /** @param {unknown} value */
    note: (value) => void goals.add(typeof value === "string" ? dimension(value)?.[0] : value),
    /** @param {number} number */
    shorten: (number) => (goals.has(number) ? number : shortened(number)),
  };
}

/**
 * Mixes two texts that differ only in their numbers and colours. Any others change halfway.
 * @param {import("./internal.js").Mix} mix
 */
export const mixText = (mix) => mixAlike(mix) ?? (mix.progress < 0.5 ? mix.from : mix.to);

/**
 * The same, but it gives nothing for any others.
 * @param {import("./internal.js").Mix} mix
 * @param {"oklab"} [form] How colours are written, if not as `rgb()`.
 */
export function mixAlike({ from, to, progress, literals }, form) {
  const [starts, ends] = [from.split(VALUES), to.split(VALUES)];
  if (starts.length !== ends.length) return undefined;
  const wording = (/** @type {string} */ piece) => piece.replace(/[\s,]/g, "");
  // In plain words, "red" is more likely a name than a colour.
  const mayHoldColors = /[\d(#]/.test(from);
  const pieces = ends.map((end, at) => {
    const start = starts[at];
    if (wording(start) === wording(end) && (at % 2 === 0 || start === end)) return end;
    if (at % 2 === 0) return undefined;
    return (
      mixDimensions(start, end, progress) ??
      (mayHoldColors ? literals?.mixColors(start, end, progress, form) : undefined)
    );
  });
  return pieces.includes(undefined) ? undefined : pieces.join("");
}

/** @type {(from: string, to: string, progress: number) => string | undefined} */
function mixDimensions(from, to, progress) {
  const [[start, startUnit = ""] = [], [end, endUnit = ""] = []] = [dimension(from), dimension(to)];
  if (start === undefined || end === undefined) return undefined;
  const isBareZero = (start === 0 && !startUnit) || (end === 0 && !endUnit);
  // The unit is taken as it was spelt, since the text may not be CSS.
  const unit = endUnit ? to.slice(-endUnit.length) : startUnit;
  if (startUnit === endUnit || isBareZero) return shortened(start + (end - start) * progress) + unit;
  if (!CSS_UNIT.test(startUnit) || !CSS_UNIT.test(endUnit)) return undefined;
  return `calc(${shortened(start * (1 - progress))}${startUnit} + ${shortened(end * progress)}${endUnit})`;
}
