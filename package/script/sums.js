// A length as an amount of each unit, such as `calc(50% + 10px)`. A formula or `auto` counts as a unit.
import { NUMBER } from "./codes.js";
import { dimension, shortened } from "./text.js";

/** @typedef {import("./internal.js").Port} Port */
/** @typedef {Record<string, number>} Sum Amounts by unit; `""` is the property's own unit. */

const FORMULA = /^(?:calc|min|max|clamp|var|env)\([^]*\)$/i;

/** @param {string} unit */
const isUnit = (unit) => unit !== "auto" && !unit.includes("(");

/**
 * @param {Port | undefined} port
 * @param {unknown} value
 * @returns {Sum | undefined}
 */
export function sumOf(port, value) {
  if (typeof value === "number") return { "": value };
  if (typeof value !== "string") return undefined;
  if (value === "" && port?.startsEmpty) return {};
  const [amount, unit] = dimension(value) ?? [];
  if (amount === undefined || !Number.isFinite(amount)) {
    const isFormula = port?.takesFormulas && FORMULA.test(value) && !/\)\s+[^-+*/)\s]/.test(value);
    return isFormula || (value === "auto" && port?.measureAuto) ? { [value]: 1 } : undefined;
  }
  if (!unit || unit === port?.unit) return { "": amount };
  return port?.unit === undefined ? undefined : { [unit]: amount };
}

/**
 * Whether these units can be added. A line height of 2 cannot be added to a length, nor `1fr` to pixels.
 * @param {Port} port
 * @param {string[]} units
 */
export function canAdd(port, units) {
  if (new Set(units).size < 2) return true;
  const named = units.map((unit) => (unit && isUnit(unit) ? unit : (port.unit ?? "")));
  return port.adds?.(named) ?? !named.includes("");
}

/**
 * A number in the property's own unit if that will do, or else text.
 * @param {Port} port
 * @param {Record<number, number>} frame
 * @param {import("./internal.js").Part[]} parts
 */
export function sumIn({ unit: ownUnit = "", auto, shorten = shortened }, frame, parts) {
  if (parts.length === 1 && !parts[0].unit) return frame[parts[0].at];
  const terms = parts.filter(({ kind, at }) => kind === NUMBER && frame[at] !== 0);
  if (terms.length === 0) {
    const { unit = "" } = parts.findLast(({ kind, unit }) => kind === NUMBER && isUnit(unit)) ?? {};
    return unit ? `0${unit}` : 0;
  }
  const [{ at, unit }] = terms;
  if (terms.length === 1 && (isUnit(unit) || frame[at] === 1))
    return !unit ? frame[at] : isUnit(unit) ? shorten(frame[at]) + unit : unit;
  const texts = terms.map(({ at, unit }) =>
    isUnit(unit)
      ? shorten(frame[at]) + (unit || ownUnit)
      : `${shorten(frame[at])} * ${unit === "auto" ? auto : unit}`,
  );
  return `calc(${texts.join(" + ")})`;
}
