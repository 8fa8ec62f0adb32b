// The handles by which a script holds its shapes. The shapes themselves are outside.
import { isObject, spelled } from "../../../package/script/checks.js";
import { ask, change } from "./bridge.js";
import { FOREIGN, KINDS, SUBJECTS, called, cannotChange, unknownProperty } from "./kinds.js";
import { ROOT_SCOPE, set } from "./moves.js";
import { read } from "./reading.js";
import { STATE, indexOf, isShape, kindOf } from "./state.js";
import { sent, sentValue } from "./wire.js";

export { addNumber } from "./moves.js";
export { isShape, kindOf };

/** Fixed properties whose names a script may well choose for something of its own. */
const COMMON_NAMES = ["label", "fixed"];
/** The options that hold a shape. */
const REFERENCES = ["clip", "frame"];

/** @type {any[]} By index. */
const handles = [];
/** @type {Record<string, object | undefined>} */
const prototypes = {};

/** What every shape can do. `extendShapes` adds the words. @type {any} */
const common = {
  remove() {
    change("remove", this[STATE].index);
  },
  toString() {
    return called(this[STATE].kind);
  },
  toJSON() {
    const { kind, index } = this[STATE];
    return { kind, ...ask("describe", index), ...this };
  },
};

/**
 * @param {Record<string, (shape: any, ...values: any[]) => unknown>} words
 * @param {Record<string, (shape: any) => unknown>} readings
 */
export function extendShapes(words, readings) {
  for (const [name, word] of Object.entries(words)) {
    common[name] = function (/** @type {unknown[]} */ ...values) {
      return word(this, ...values);
    };
  }
  for (const [name, reading] of Object.entries(readings)) defineReading(common, name, reading, true);
}

/**
 * @param {string} kind
 * @param {unknown} [first] The options, or the shape's subject with the options after it.
 * @param {unknown} [rest]
 */
export function make(kind, first, rest) {
  const handle = Object.create(prototypeOf(kind));
  handle[STATE] = register(handle, kind, optionsOf(kind, first, rest));
  for (const child of handle[STATE].children ?? []) child[STATE].parent = handle;
  return handle;
}

/**
 * The one shape of its kind, which is made when it is first used. Calling it sets its properties.
 * @param {string} kind
 */
export function single(kind) {
  /** @type {import("./state.js").State | undefined} */
  let state;
  /** @param {unknown} [options] */
  const handle = (options) => {
    if (!state) state = register(handle, kind, optionsOf(kind, options));
    else if (options) set(ROOT_SCOPE, handle, options);
    return handle;
  };
  Object.setPrototypeOf(handle, prototypeOf(kind));
  return Object.defineProperty(handle, STATE, { get: () => state ?? (handle(), state) });
}

/**
 * Changes what a script cannot, such as `paired`, `label` or `parent`. It holds for the whole scene.
 * @param {any} shape
 * @param {string} name
 * @param {any} value
 */
export function setFixed(shape, name, value) {
  change("setFixed", indexOf(shape), name, sentValue(value));
  if (name !== "parent") return;
  const siblings = shape[STATE].parent?.[STATE].children;
  siblings?.splice(siblings.indexOf(shape), 1);
  (value[STATE].children ??= []).push(shape);
  shape[STATE].parent = value;
}

/**
 * Says where the line lies on which a shape stands in a row, in its own coordinates.
 * @type {(shape: any, y: number) => void}
 */
export const setBaseline = (shape, y) => change("setBaseline", indexOf(shape), y);

/**
 * Hides a shape from when it was made, unless it has moved or is part of another.
 * @param {any} shape
 */
export const hideIfUnused = (shape) => change("hideIfUnused", indexOf(shape));

/** @type {(handle: unknown, kind: string, options: any) => import("./state.js").State} */
function register(handle, kind, options) {
  const { parent, children } = options;
  const given = sent(options);
  if (Array.isArray(children)) given.children = children.map(sentValue);
  const index = change("make", kind, given);
  handles[index] = handle;
  if (parent) (parent[STATE].children ??= []).push(handle);
  return {
    index,
    kind,
    parent,
    children: children?.slice(),
    known: undefined,
    knownAt: -1,
    hasFollowed: false,
  };
}

/**
 * @param {string} kind
 * @param {unknown} first
 * @param {unknown} [rest]
 */
function optionsOf(kind, first = {}, rest) {
  // `list.map(stage.circle)` passes an index too.
  if (areOptions(first) && !isObject(rest)) return first;
  const subject = SUBJECTS[kind];
  if (subject && !areOptions(first) && (!isObject(rest) || areOptions(rest)))
    return Object.assign({ [subject]: first }, isObject(rest) ? rest : undefined);
  const where = subject ? `, with its ${subject} in it or before it` : "";
  throw new TypeError(`stage.${kind} takes one object of properties, such as { x: 100 }${where}`);
}

/** @param {unknown} given */
const areOptions = (given) => isObject(given) && !Array.isArray(given) && !isShape(given);

/** @param {string} kind */
function prototypeOf(kind) {
  const known = prototypes[kind];
  if (known) return known;
  const prototype = (prototypes[kind] = Object.create(common));
  if (kind === "group") prototype.add = add;
  if (kind === "value") prototype.valueOf = refuseArithmetic;
  for (const name of KINDS[kind].moving) {
    Object.defineProperty(prototype, name, {
      get() {
        return read(this, name);
      },
      set(value) {
        set(ROOT_SCOPE, this, { [name]: value });
      },
    });
  }
  // Assigning one of these would otherwise do nothing, and say nothing.
  for (const name in FOREIGN) {
    Object.defineProperty(prototype, name, {
      set() {
        throw unknownProperty(kind, name);
      },
    });
  }
  for (const name of KINDS[kind].fixed)
    defineReading(prototype, name, (shape) => fixedValue(shape, name), COMMON_NAMES.includes(name));
  return prototype;
}

/** @type {(shape: any, name: string) => unknown} */
function fixedValue(shape, name) {
  if (name === "parent") return shape[STATE].parent;
  if (name === "children") return [...(shape[STATE].children ?? [])].sort((a, b) => indexOf(a) - indexOf(b));
  return REFERENCES.includes(name) ? handles[read(shape, name)] : read(shape, name);
}

/**
 * @param {object} prototype
 * @param {string} name
 * @param {(shape: any) => unknown} reading
 * @param {boolean} givesWay Whether a script may put a value of its own in its place.
 */
function defineReading(prototype, name, reading, givesWay) {
  Object.defineProperty(prototype, name, {
    get() {
      return reading(this);
    },
    set(value) {
      if (!givesWay) throw cannotChange(name);
      Object.defineProperty(this, name, { value, writable: true, enumerable: true, configurable: true });
    },
  });
}

function refuseArithmetic() {
  throw new TypeError("a value is not itself a number. Read the number that it has, as in a.value");
}

/**
 * @this {any}
 * @param {any[]} shapes
 */
function add(...shapes) {
  for (const child of shapes.flat()) {
    if (!isShape(child) || child[STATE].parent)
      throw new TypeError(`a group takes in shapes that are in no group yet, not ${spelled(child)}`);
    setFixed(child, "parent", this);
  }
  return this;
}
