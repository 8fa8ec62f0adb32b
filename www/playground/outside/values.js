// A script's values, checked, and in the form that tracks hold: a list is its JSON, and a text that is a
// number is the count.
import { demand, isObject, spelled } from "../../../package/script/checks.js";
import { MOVE_OPTIONS } from "../../../package/script/options.js";
import { KINDS, cannotChange, unknownProperty } from "../inside/kinds.js";
import { MAX_TEXT_LENGTH } from "../limits.js";
import { wellFormed } from "../unicode.js";
import { Entry } from "./entry.js";

/** @import { Run } from "./run.js" */

/** The types of property whose value is a list. */
export const LISTS = ["corners", "vertices", "pair"];

/** Texts up to this long are remembered once they have passed their check. */
const SHORT_TEXT = 100;

/**
 * The description of a property that a script may move.
 * @param {Entry} entry
 * @param {string} name
 */
export function movingProperty(entry, name) {
  const property = entry.property(name);
  // Any outline can be bent, which gives it a `d`.
  if (property?.moves && (!property.hidden || name === "d")) return property;
  if (MOVE_OPTIONS.includes(name))
    throw new TypeError(
      `${name} is not a property, but an option. Options are the third argument of stage.to`,
    );
  throw KINDS[entry.kind].fixed.includes(name) ? cannotChange(name) : unknownProperty(entry.kind, name);
}

/**
 * One value of a property.
 * @param {Run} run
 * @param {string} kind
 * @param {string} name
 * @param {import("../inside/kinds.js").Property} property
 * @param {any} value
 * @returns {any}
 */
export function held(run, kind, name, property, value) {
  switch (property.type) {
    case "number":
      return checkedNumber(name, property, value);
    case "flag":
      demand(typeof value === "boolean", name, "true or false", value);
      return value;
    case "choice":
      return checkedChoice(name, property.options ?? [], value === "centre" ? "center" : value);
    case "shape":
      demand(value instanceof Entry, name, "a shape", value);
      return value.index;
    case "text":
      if (name === "text" && typeof value === "number")
        return checkedNumber(name, KINDS.text.properties.count, value);
      demand(typeof value === "string", name, name === "text" ? "a number or text" : "text", value);
      if (value.length > MAX_TEXT_LENGTH && [...value].length > MAX_TEXT_LENGTH)
        throw new RangeError(`${name} must have at most ${MAX_TEXT_LENGTH} characters`);
      return wellFormed(value);
    case "source":
      return value;
    case "paint":
      demand(typeof value === "string", name, 'a colour, such as "tomato"', value);
      return checkedText(run, kind, name, value);
    case "outline":
      demand(typeof value === "string", name, "SVG path data", value);
      return checkedText(run, kind, name, value);
  }
  const list = name === "dash" && typeof value === "number" ? [value, value] : value;
  demand(
    Array.isArray(list),
    name,
    property.type === "pair" ? "two numbers in a list" : "a list of points",
    value,
  );
  return checkedText(
    run,
    kind,
    name,
    JSON.stringify(property.type === "corners" ? list.map((point) => cornerOf(run, point)) : list),
  );
}

/**
 * Whether a move's value is a list of keyframes, and not one value that is a list.
 * @param {string} type
 * @param {unknown} value
 * @returns {value is any[]}
 */
export function isKeyframes(type, value) {
  if (!Array.isArray(value)) return false;
  if (!LISTS.includes(type)) return true;
  return value.some((key) => Array.isArray(key) && (type === "pair" || isObject(key[0])));
}

/** @type {(name: string, range: { min?: number, max?: number, whole?: boolean }, value: any) => number} */
export function checkedNumber(name, { min = -Infinity, max = Infinity, whole }, value) {
  if (value instanceof Entry) {
    const advice = value.kind === "value" ? ". Read its number, as in a.value" : "";
    throw new TypeError(`${name} must be a finite number, not ${value}${advice}`);
  }
  demand(Number.isFinite(value), name, "a finite number", value);
  if (value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
  const [low, high] = [min, max].map((end) => end.toLocaleString("en"));
  throw new RangeError(
    `${name} must be a ${whole ? "whole " : ""}number from ${low} to ${high}, not ${value}`,
  );
}

/** @type {(name: string, options: string[], value: any) => string} */
function checkedChoice(name, options, value) {
  if (options.includes(value)) return value;
  if (name !== "face")
    throw new TypeError(`${name} must be one of ${options.join(", ")}, not ${spelled(value)}`);
  const examples = '"dots-1", "bamboo-3", "characters-9", "wind-east" and "dragon-red"';
  throw new TypeError(`no tile has the face ${spelled(value)}. Faces have names such as ${examples}`);
}

/** @type {(run: Run, kind: string, name: string, text: string) => string} */
export function checkedText(run, kind, name, text) {
  const key = text.length <= SHORT_TEXT ? `${name} ${text}` : undefined;
  if (key && run.checked.has(key)) return text;
  run.rust.checkText(kind, name, text);
  if (key) run.checked.add(key);
  return text;
}

/** @type {(run: Run, point: any) => number[]} */
function cornerOf({ tracks }, point) {
  if (point instanceof Entry) return [tracks.read(point, "x"), tracks.read(point, "y")];
  const pair = Array.isArray(point) ? point : [point?.x, point?.y];
  if (pair.length === 2 && pair.every(Number.isFinite)) return pair;
  throw new TypeError("points must be a list of [x, y] pairs of finite numbers");
}
