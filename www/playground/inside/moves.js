// `stage.to`, `stage.set` and `stage.get`: what has to be worked out in the sandbox before they go outside.
import { isObject, spelled } from "../../../package/script/checks.js";
import { change } from "./bridge.js";
import { linesNow } from "./errors.js";
import { read } from "./reading.js";
import { STATE, isShape } from "./state.js";
import { promised } from "./waits.js";
import { announce } from "./watchers.js";
import { sent, sentValue } from "./wire.js";

export const ROOT_SCOPE = 0;

/** These functions are called for every shape before any other is, which decides what random gives each. */
const CALLED_FIRST = ["fill", "stroke", "text"];

/** @type {WeakMap<object, any>} For each plain object that has been moved, the value that holds its numbers. */
const standIns = new WeakMap();

/** @type {(scope: number, targets: unknown, values: any, options?: any) => Promise<void>} */
export function to(scope, targets, values, options = {}) {
  const list = listOf(targets);
  const indices = indicesOf(list, values);
  announce(list, () => Object.keys({ ...values, ...(options?.path && { x: 0, y: 0 }) }));
  const { goals, timing } = forEachTarget(list, values, options);
  return promised(change("to", scope, indices, goals, timing, linesNow()));
}

/** @type {(scope: number, targets: unknown, values: any) => void} */
export function set(scope, targets, values) {
  const list = listOf(targets);
  const indices = indicesOf(list, values);
  announce(list, () => Object.keys({ ...values }));
  const lines = linesNow();
  const { goals: first, names: rest } = splitFunctions(list, values);
  if (rest.length === 0) return change("set", scope, indices, first, lines);
  // A function may read what the shapes before its own have just been given.
  list.forEach((target, at) => {
    const own = { ...first };
    for (const name in own) if (own[name]?.$ === "each") own[name] = own[name].values[at];
    for (const name of rest) own[name] = sentValue(values[name](at, target));
    change("set", scope, [indices[at]], own, lines);
  });
}

/** @type {(target: any, name: string) => any} */
export function get(target, name) {
  const [first] = listOf(target);
  if (!first) throw new TypeError(`cannot read ${name} of ${spelled(target)}: there is no such target`);
  return isShape(first) ? read(first, String(name)) : first[name];
}

/**
 * Gives a shape a number that can move like its other properties, but is neither drawn nor saved.
 * @param {any} shape
 * @param {string} name
 * @param {number} initial
 * @param {object} owner What gets the property.
 */
export function addNumber(shape, name, initial, owner = shape) {
  change("addNumber", shape[STATE].index, name, sentValue(initial));
  Object.defineProperty(owner, name, {
    get: () => read(shape, name),
    set(value) {
      set(ROOT_SCOPE, shape, { [name]: value });
    },
  });
}

/**
 * @param {any} targets
 * @returns {any[]}
 */
function listOf(targets) {
  if (targets?.[STATE]) return [targets];
  if (!isObject(targets))
    throw new TypeError(`a target must be a shape or a list of them, not ${spelled(targets)}`);
  if (!(Symbol.iterator in targets) || ArrayBuffer.isView(targets)) return [targets];
  const list = Array.from(/** @type {Iterable<unknown>} */ (targets));
  return list.every(isShape) ? list : list.flatMap(listOf);
}

/** @type {(list: any[], values: unknown) => number[]} */
function indicesOf(list, values) {
  const indices = [];
  for (let at = 0; at < list.length; at++) indices.push((list[at][STATE] ?? standIn(list[at], values)).index);
  return indices;
}

/**
 * Makes a plain object's numbers read as they move.
 * @param {any} object
 * @param {any} values
 */
function standIn(object, values) {
  const holder = standIns.get(object) ?? { [STATE]: { index: change("make", "value", {}) }, names: [] };
  standIns.set(object, holder);
  for (const name in values) {
    if (holder.names.includes(name)) continue;
    const { value, configurable } = Object.getOwnPropertyDescriptor(object, name) ?? {};
    if (typeof value !== "number" || !configurable)
      throw new TypeError(`cannot move ${name} of an object that is not a shape. Use stage.value(number)`);
    addNumber(holder, name, value, object);
    holder.names.push(name);
  }
  return holder[STATE];
}

/**
 * The values as they are sent, with the functions of `CALLED_FIRST` called; and the names of the other functions.
 * @type {(list: any[], values: any) => { goals: any, names: string[] }}
 */
function splitFunctions(list, values) {
  const goals = sent(values);
  if (goals === values || !isObject(values)) return { goals, names: [] };
  const names = Object.keys(values).filter((name) => typeof values[name] === "function");
  for (const name of CALLED_FIRST) {
    if (names.includes(name))
      goals[name] = { $: "each", values: list.map((target, at) => sentValue(values[name](at, target))) };
  }
  return { goals, names: names.filter((name) => !CALLED_FIRST.includes(name)) };
}

/**
 * The values and the options as they are sent, with each function called for each target.
 * @type {(list: any[], values: any, options: any) => { goals: unknown, timing: unknown }}
 */
function forEachTarget(list, values, options) {
  const { goals, names } = splitFunctions(list, values);
  const timing = sent(options);
  const isDelayed = typeof options?.delay === "function";
  if (names.length === 0 && !isDelayed) return { goals, timing };
  const calls = names.map((name) => [values[name], (goals[name] = { $: "each", values: [] }).values]);
  if (isDelayed) calls.unshift([options.delay, (timing.delay = { $: "each", values: [] }).values]);
  for (let at = 0; at < list.length; at++) {
    for (let call = 0; call < calls.length; call++)
      calls[call][1].push(sentValue(calls[call][0](at, list[at])));
  }
  return { goals, timing };
}
