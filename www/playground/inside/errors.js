// Where in the script something happens, and errors as they cross to and from the outside.

/** @typedef {{ name: string, message: string, line?: number }} Described */

/** A frame of the visitor's script, which the sandbox names so. */
const FRAME = /\bvisitor\.js:(\d+)/g;
const TYPES = /** @type {Record<string, ErrorConstructor | undefined>} */ ({ TypeError, RangeError });

/** @type {Map<string, number[]>} By the text of a call stack. */
const knownLines = new Map();
/** @type {WeakMap<Error, number>} For an error that began on another call stack than its own. */
const origins = new WeakMap();

/** @param {string} stack */
const linesIn = (stack) => [...new Set(Array.from(stack.matchAll(FRAME), ([, line]) => Number(line)))];

/** The script's lines on the call stack, the innermost first. */
export function linesNow() {
  const { stack = "" } = new Error();
  let lines = knownLines.get(stack);
  if (!lines) knownLines.set(stack, (lines = linesIn(stack)));
  return lines;
}

/**
 * @param {any} error Whatever was thrown.
 * @returns {Described}
 */
export function described(error) {
  // With no memory left for an error, the interpreter throws null.
  if (!(error instanceof Error))
    return { name: "Error", message: error === null ? "out of memory" : printed(error) };
  const stacks = [error.stack, /** @type {any} */ (error.cause)?.stack].join("\n");
  return { name: error.name, message: String(error.message), line: origins.get(error) ?? linesIn(stacks)[0] };
}

/** @param {string} command Of TeX, with its backslash. */
export const lostBackslash = (command) =>
  `JavaScript took the backslash of ${command}. Write \\${command}, or use String.raw\`…\``;

/** @param {Described} description */
export function errorFrom({ name, message, line }) {
  const error = new (TYPES[name] ?? Error)(message);
  if (error.name !== name) error.name = name;
  if (line) origins.set(error, line);
  return error;
}

/**
 * A value as the console shows it.
 * @param {any} value
 * @returns {string}
 */
export function printed(value) {
  const isData = typeof value === "object" ? value !== null && !(value instanceof Error) : value?.toJSON;
  if (!isData) return String(value);
  /** @type {(key: string, member: unknown) => unknown} */
  const listed = (_, member) => (member instanceof Map || member instanceof Set ? [...member] : member);
  try {
    return JSON.stringify(value, listed);
  } catch {
    return String(value);
  }
}
