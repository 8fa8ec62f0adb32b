// Plain objects as targets. Quaternions and colours are known by their shape, as three.js makes them.
import { demand, isObject, spelled } from "./checks.js";
import { isTurn } from "./linked-turns.js";
import { dimension, exactGoals, mixText } from "./text.js";

/** @typedef {import("./internal.js").Port} Port */

const AXES = ["x", "y", "z", "w"];
const PRIMARIES = ["r", "g", "b"];

/** @param {any} value */
function isRotation(value) {
  if (typeof value?.w !== "number" || value.isVector4) return false;
  return value.isQuaternion || Math.abs(Math.hypot(value.x, value.y, value.z, value.w) - 1) < 1e-3;
}

/**
 * Whether a target's numbers may each be read and written directly.
 * @param {any} target
 */
export const isPlain = (target) =>
  target.nodeType !== 1 &&
  !target.isColor &&
  !isTurn(target) &&
  !isRotation(target) &&
  Object.isExtensible(target);

/** @type {import("./internal.js").Kind} */
export const objects = {
  accepts: () => true,

  describe({ name, id }) {
    const label = [name, id].find((text) => text && typeof text === "string");
    return label ? spelled(label) : "the object";
  },

  inner: (target, property) => (isObject(target[property]) ? target[property] : undefined),

  membersOf(target, values) {
    if (typeof values === "number" && (target.isVector2 || target.isVector3))
      return Object.fromEntries(AXES.filter((axis) => axis in target).map((axis) => [axis, values]));
    // An Euler keeps its angles under other names than those that it is read by, and in its own order.
    if (!values?.isEuler) return undefined;
    const { x, y, z } =
      target.order && values.order !== target.order ? values.clone().reorder(target.order) : values;
    return { x, y, z };
  },

  takesWhole(target, values) {
    if (target.isColor)
      return !isObject(values) || Array.isArray(values) || PRIMARIES.every((name) => name in values);
    return isRotation(target) && (target.isQuaternion || [values].flat().every(isRotation));
  },

  open(target, property, occasion) {
    const isLoading = occasion === "loading";
    if (property === "") return whole(target, isLoading);
    const initial = target[property];
    if (initial === undefined && !isLoading) throw new TypeError("there is no such property");
    checkWritable(target, property);
    if (typeof initial !== "number") return other(target, property);
    demand(Number.isFinite(initial), "its present value", "finite", initial);
    return isLoading ? other(target, property) : initial;
  },

  openAsText: (target, property, initial) => ({ ...other(target, property, initial), type: "any" }),
};

/**
 * @param {object} target
 * @param {string} property
 */
function checkWritable(target, property) {
  for (let owner = target; owner; owner = Object.getPrototypeOf(owner)) {
    const found = Object.getOwnPropertyDescriptor(owner, property);
    if (found?.writable || found?.set) return;
    if (found) throw new TypeError("it is read-only");
  }
}

/**
 * A property that holds text or a boolean; or one that a saved score decides the kind of.
 * @param {any} target
 * @param {string} property
 * @returns {Port}
 */
function other(target, property, initial = target[property]) {
  demand(typeof initial !== "function", "its present value", "a number, text or a boolean", initial);
  const isText = typeof initial === "string";
  const [amount, unit = ""] = (isText && dimension(initial)) || [];
  const { note, shorten } = exactGoals();
  note(initial);
  const present = (/** @type {unknown} */ value) =>
    isText && typeof value === "number" ? shorten(value) + unit : value;
  const existed = property in target;
  return {
    type: isText ? "any" : "step",
    initial,
    unit,
    takesFormulas: amount !== undefined,
    adoptsUnits: typeof initial === "number" || (amount !== undefined && !unit),
    shorten,
    accept(value) {
      demand(["number", "string", "boolean"].includes(typeof value), "the value", "a number or text", value);
      note(value);
      return value;
    },
    present,
    write: (value) => (target[property] = value?.progress === undefined ? present(value) : mixText(value)),
    restore: () => (existed ? (target[property] = initial) : delete target[property]),
  };
}

/**
 * An object that moves as one value.
 * @param {any} target
 * @param {boolean} [isLoading] A saved score may also hold vectors.
 * @returns {Port}
 */
function whole(target, isLoading) {
  const { isColor } = target;
  if (!isColor && !isLoading && !isRotation(target))
    throw new TypeError("it is an object: name one of its properties");
  const isList = typeof target.length === "number";
  const names = isColor ? PRIMARIES : isList ? [...target.keys()] : AXES.filter((axis) => axis in target);
  const saved = names.map((name) => target[name]);
  const write = (/** @type {number[]} */ numbers) =>
    names.forEach((name, at) => (target[name] = numbers[at]));
  const accept = isColor ? colorText : quaternion;
  return {
    type: isColor ? "color" : "rotation",
    initial: isLoading ? undefined : accept(target),
    colors: "linear",
    accept,
    // A colour is text only until its first move.
    present: (value) =>
      Object.fromEntries(names.map((name, at) => [name, (Array.isArray(value) ? value : saved)[at]])),
    write,
    restore: () => write(saved),
  };
}

/** @param {any} value Text, a number such as `0xff8800`, or linear `{ r, g, b }`. */
function colorText(value) {
  if (typeof value === "string") return value;
  if (Number.isInteger(value) && value >= 0 && value <= 0xffffff)
    return `#${value.toString(16).padStart(6, "0")}`;
  const primaries = PRIMARIES.map((name) => value?.[name]);
  demand(primaries.every(Number.isFinite), "the value", "a colour", value);
  return `color(srgb-linear ${primaries.join(" ")})`;
}

/** @param {any} value */
function quaternion(value) {
  const numbers = AXES.map((axis) => value?.[axis]);
  const length = Math.hypot(...numbers);
  demand(numbers.every(Number.isFinite) && length > 0, "the value", "a quaternion { x, y, z, w }", value);
  return numbers.map((number) => number / length);
}
