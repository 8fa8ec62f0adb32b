// Errors for bad input, which name what was given and what was wanted.

/** @param {unknown} value */
export function spelled(value) {
  if (typeof value === "string") return JSON.stringify(value.length > 80 ? `${value.slice(0, 80)}…` : value);
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "a list";
  return isObject(value) ? "an object" : String(value);
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export const isObject = (value) => typeof value === "object" && value !== null;

/** @type {(holds: unknown, what: string, wanted: string, given: unknown) => asserts holds} */
export const demand = (holds, what, wanted, given) => {
  if (!holds) throw new TypeError(`${what} must be ${wanted}, not ${spelled(given)}`);
};

/**
 * @param {string} what
 * @param {any} given
 * @returns {number}
 */
export function finite(what, given) {
  demand(Number.isFinite(given), what, "a finite number", given);
  return given;
}

/**
 * @param {string} what
 * @param {any} given
 * @returns {number}
 */
export function seconds(what, given) {
  demand(typeof given === "number" && given >= 0 && given <= 1e9, what, "from 0 to 1e9 seconds", given);
  return given;
}

/**
 * Refuses a key that is not one of `names`.
 * @param {string} what
 * @param {unknown} given
 * @param {string[]} names
 */
export function onlyOptions(what, given, names) {
  demand(isObject(given) && !Array.isArray(given), `the options of ${what}`, "an object", given);
  for (const name of Object.keys(given)) {
    if (!names.includes(name))
      throw new TypeError(`${what} has no option "${name}"; it has ${names.join(", ")}`);
  }
}

/**
 * The same error, with where it happened in front.
 * @param {string} place
 * @param {unknown} error
 */
export function located(place, error) {
  if (error instanceof Error) {
    const { message, stack } = error;
    error.message = `${place}: ${message}`;
    if (message) error.stack = stack?.replace(message, () => error.message);
  }
  return error;
}
