// Properties and options on their way out. What JSON would lose goes as `{ $: its sort, … }`, which
// `../outside/wire.js` reads, so that an error can name what the script really gave.
import { STATE } from "./state.js";

const { isFinite } = Number;
/** A longer list holds points or colours, and not keyframes, and is not worth looking through. */
const MAX_KEYFRAMES = 1000;

/** @param {unknown} value */
const isPlain = (value) => isFinite(value) || typeof value === "string" || typeof value === "boolean";

/**
 * The same object, unless one of its members needs another form.
 * @param {any} members
 */
export function sent(members) {
  if (typeof members !== "object" || members === null || Array.isArray(members)) return sentValue(members);
  let copy;
  for (const name in members) {
    const value = members[name];
    if (!isPlain(value)) (copy ??= { ...members })[name] = sentValue(value);
  }
  return copy ?? members;
}

/**
 * @param {any} value
 * @returns {unknown}
 */
export function sentValue(value) {
  if (isPlain(value) || value === null) return value;
  if (value?.[STATE]) return { $: "shape", index: value[STATE].index };
  if (typeof value === "number") return { $: "number", text: String(value) };
  if (typeof value !== "object") return { $: typeof value };
  if (ArrayBuffer.isView(value)) return Array.from(/** @type {Float64Array} */ (value));
  if (!Array.isArray(value)) return sent(value);
  if (value.length > MAX_KEYFRAMES) return value;
  return value.map((member) => (Array.isArray(member) ? member : sentValue(member)));
}
