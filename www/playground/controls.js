// `stage.param`: checks what a script declares, and reads the value that the visitor gave it.
import { MAX_CONTROLS, MAX_TEXT_LENGTH } from "./limits.js";
import { withoutPunctuation } from "./link.js";

/** @import { ParameterInfo } from "../../pkg/gasket_motion.js" */
/** @typedef {number | string | boolean} Value */
/** @typedef {{ parameter: ParameterInfo, value: Value }} Control */

const MAX_NAME_LENGTH = 40;
const MAX_OPTIONS = 100;
const OPTIONS = ["min", "max", "step", "options", "label"];

/** The controls of one run. */
export class Controls {
  /** @type {Map<string, Control>} */
  #declared = new Map();
  #given;
  #warn;

  /**
   * @param {[name: string, text: string][]} values
   * @param {(message: string) => void} warn
   */
  constructor(values, warn) {
    this.#given = new Map(values);
    this.#warn = warn;
  }

  list() {
    return [...this.#declared.values()];
  }

  /**
   * Every argument comes from the script, and may be anything.
   * @param {unknown} name
   * @param {unknown} initial
   * @param {any} options
   */
  declare(name, initial, options) {
    if (typeof name !== "string" || name.trim() !== name || !name || name.length > MAX_NAME_LENGTH) {
      throw new Error(
        `a control's name must be text of 1 to ${MAX_NAME_LENGTH} characters, with no space at its ends`,
      );
    }
    const known = this.#declared.get(name);
    if (known) return known.value;
    if (this.#declared.size === MAX_CONTROLS) throw new Error(`there are more than ${MAX_CONTROLS} controls`);
    const parameter = describe(name, initial, options ?? {});
    let value = parameter.default;
    try {
      value = accept(parameter, this.#given.get(name) ?? value);
    } catch (refusal) {
      this.#warn(`${/** @type {Error} */ (refusal).message}, so it is ${value}`);
    }
    this.#declared.set(name, { parameter, value });
    return value;
  }
}

/**
 * @param {string} name
 * @param {any} initial
 * @param {any} options
 * @returns {ParameterInfo}
 */
function describe(name, initial, options) {
  if (typeof options !== "object" || Array.isArray(options))
    throw new Error(`the options of ${name} must be an object, such as { min: 0, max: 10 }`);
  const stray = Object.keys(options).find((key) => !OPTIONS.includes(key));
  if (stray) throw new Error(`a control has no option "${stray}". It has ${OPTIONS.join(", ")}`);
  // A single letter is a variable, whose case matters.
  const title = name.length > 1 ? name[0].toUpperCase() + name.slice(1) : name;
  const label = String(options.label ?? title).slice(0, MAX_NAME_LENGTH);
  const parameter = { name, label, default: initial, secondary: false, ...typeOf(name, initial, options) };
  accept(parameter, initial);
  return parameter;
}

/**
 * @param {string} name
 * @param {any} initial
 * @param {any} options
 * @returns {any}
 */
function typeOf(name, initial, options) {
  if (typeof initial === "boolean") return { type: "toggle" };
  if (typeof initial === "string") {
    const choices = options.options;
    if (choices === undefined) return { type: "text", maxLength: MAX_TEXT_LENGTH };
    const isWord = (/** @type {unknown} */ choice) =>
      typeof choice === "string" && choice.length <= MAX_NAME_LENGTH;
    if (Array.isArray(choices) && choices.length <= MAX_OPTIONS && choices.every(isWord)) {
      return { type: "choice", options: choices };
    }
    throw new Error(`the options of ${name} must be a list of at most ${MAX_OPTIONS} short texts`);
  }
  if (!Number.isFinite(initial))
    throw new Error(`${name} must start as a finite number, a text, true or false`);
  const reach = 2 * Math.abs(initial) || 1;
  const {
    min = Math.min(initial < 0 ? -reach : 0, initial),
    max = Math.max(initial < 0 ? 0 : reach, min + 1),
    step = 0,
  } = options;
  if (![min, max, step].every(Number.isFinite) || min >= max || step < 0) {
    throw new Error(`${name} needs a min below its max, and a step that is not negative`);
  }
  const whole = step > 0 && [min, step, initial].every(Number.isInteger);
  return { type: "number", min, max, step, whole, unit: "", logged: false, presets: [] };
}

/**
 * A value as its control takes it. A number goes to the nearest step.
 * @param {ParameterInfo} parameter
 * @param {Value} given
 * @returns {Value}
 */
export function accept(parameter, given) {
  const isVerbatim =
    parameter.type === "text" || (parameter.type === "choice" && parameter.options.includes(String(given)));
  const text = isVerbatim ? String(given) : withoutPunctuation(String(given));
  /** @param {string} wanted */
  const refuse = (wanted) => {
    throw new Error(
      `${parameter.name} must be ${wanted}, not ${JSON.stringify(text.slice(0, MAX_NAME_LENGTH))}`,
    );
  };
  switch (parameter.type) {
    case "toggle":
      return text === "true" || (text !== "false" && refuse("true or false"));
    case "choice":
      return parameter.options.includes(text) ? text : refuse(`one of ${parameter.options.join(", ")}`);
    case "text":
      return text.length <= parameter.maxLength ? text : refuse(`at most ${parameter.maxLength} characters`);
  }
  const { min, max, step } = parameter;
  const number = text.trim() === "" ? NaN : Number(text);
  if (!(number >= min && number <= max)) refuse(`a number from ${min} to ${max}`);
  if (!step || number === parameter.default) return number;
  const steps = Math.min(Math.round((number - min) / step), Math.floor((max - min) / step + 1e-9));
  return Number((min + steps * step).toPrecision(12));
}
