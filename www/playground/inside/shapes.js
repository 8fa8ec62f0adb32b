// The shapes that a script makes, and what the executor needs to know to move them.
import { isObject, spelled } from "../../../package/script/checks.js";
import { MAX_SHAPES } from "../limits.js";
import { FACTORS, FOREIGN, KINDS, SUBJECTS } from "./kinds.js";
import { DARK, called, entryFor, inTheme, stored, unknownProperty } from "./making.js";
import { THEMED } from "./palette.js";
import { onTracks } from "./tracks.js";

/** @typedef {import("./making.js").Entry} Entry */

/** A theme's colour is read back by its name. */
const NAME_OF = new Map(Object.entries(THEMED).map(([name, [light]]) => [light, name]));
/** Each property that only the document has, and the one that a script knows it by. */
const HIDDEN = /** @type {Record<string, string>} */ ({
  darkFill: "fill",
  darkStroke: "stroke",
  count: "text",
});

/** Making shapes needs nothing from outside, which would take the silence for an endless loop. */
const SHAPES_PER_WORD = 1000;

/** What is known of a shape. A script may keep anything of its own on the shape itself. */
const STATE = Symbol("state");

/**
 * @typedef {object} Shape
 * @property {() => void} remove
 */
/** @typedef {{ index: number, entry: Entry, opened: Record<string, true | undefined> }} State */

/** @type {(shape: any) => State | undefined} */
const stateOf = (shape) => shape?.[STATE];

export class Shapes {
  /** @type {any[]} */
  #made = [];
  /** @type {Map<string, object>} */
  #prototypes = new Map();
  /** @type {Shape | undefined} */
  #camera;
  #outside;
  #root;
  #makers = this.#createMakers();

  /**
   * @param {import("./run.js").Outside} outside
   * @param {() => any} root The script's outermost stage.
   */
  constructor(outside, root) {
    this.#outside = outside;
    this.#root = root;
  }

  toJSON() {
    return this.#made.map((shape) => stored(shape[STATE].entry));
  }

  /** The executor's kind of target. */
  kind = {
    accepts: (/** @type {unknown} */ target) => stateOf(target) !== undefined,
    name: (/** @type {any} */ shape) => shape[STATE].entry.kind + shape[STATE].index,
    open: (/** @type {any} */ shape, /** @type {string} */ property) => open(shape[STATE], property),
  };

  /**
   * Gives a stage its shapes, and teaches it the properties that take two tracks.
   * @param {any} stage
   */
  extend(stage) {
    const { to, set, get } = stage;
    /** @type {(targets: any, values: any) => unknown} */
    const tracked = (targets, values) => {
      if (values?.fill === undefined && values?.stroke === undefined && values?.text === undefined)
        return values;
      const list = stateOf(targets)
        ? [targets]
        : targets instanceof Set
          ? [...targets]
          : [targets].flat(Infinity);
      return list.every(stateOf) ? onTracks(list, values, set, showsWords) : values;
    };
    Object.assign(stage, this.#makers);
    const named = (/** @type {unknown} */ target) => (target === stage.camera ? stage.camera() : target);
    /** @type {(targets: unknown, values: unknown, options: unknown) => unknown} */
    stage.to = (targets, values, options) => to(named(targets), tracked(targets, values), options);
    /** @type {(targets: unknown, values: unknown) => unknown} */
    stage.set = (targets, values) => set(named(targets), tracked(targets, values));
    /** @type {(target: unknown, property: string) => unknown} */
    stage.get = (target, property) =>
      stateOf((target = named(target))) ? read(get, target, property) : get(target, property);
  }

  #createMakers() {
    /** @type {Record<string, (first?: unknown, rest?: unknown) => Shape>} */
    const makers = {};
    for (const kind in KINDS) makers[kind] = (first, rest) => this.#make(kind, optionsOf(kind, first, rest));
    // There is one camera, so `stage.camera` also stands for it.
    makers.camera = (options) => {
      if (this.#camera && options) this.#root().set(this.#camera, options);
      return (this.#camera ??= this.#make("camera", optionsOf("camera", options)));
    };
    for (const name of KINDS.camera.moving) Object.defineProperty(makers.camera, name, this.#moving(name));
    return makers;
  }

  /**
   * @param {string} kind
   * @param {any} options
   * @returns {Shape}
   */
  #make(kind, options) {
    const index = this.#made.length;
    if (index === MAX_SHAPES)
      throw new RangeError(`the script was stopped: it made more than ${MAX_SHAPES} shapes`);
    if ((index + 1) % SHAPES_PER_WORD === 0) this.#outside.busy();
    const entry = entryFor(kind, options, this.#outside);
    const shape = Object.create(this.#prototypeOf(kind));
    shape[STATE] = { index, entry, opened: {} };
    const { parent, children } = options;
    if (parent !== undefined) {
      if (stateOf(parent)?.entry.kind !== "group")
        throw new TypeError(`parent must be a group, not ${spelled(parent)}`);
      entry.parent = parent[STATE].index;
    }
    if (children !== undefined) adopt(shape, children);
    // What a group holds may have been there before it.
    const { now } = this.#root();
    if (now > 0 && kind !== "group") entry.from = now;
    this.#made.push(shape);
    return shape;
  }

  /**
   * A property that is read and set at the script's time.
   * @param {string} name
   * @returns {PropertyDescriptor}
   */
  #moving(name) {
    const root = () => this.#root();
    return {
      get() {
        return root().get(this, name);
      },
      set(value) {
        root().set(this, { [name]: value });
      },
    };
  }

  /** @param {string} kind */
  #prototypeOf(kind) {
    const known = this.#prototypes.get(kind);
    if (known) return known;
    const [root, made] = [this.#root, this.#made];
    /** @type {Record<string | symbol, any>} */
    const prototype = {
      remove() {
        this[STATE].entry.until ??= root().now;
      },
      toString() {
        return called(kind);
      },
      toJSON() {
        const told = Object.keys(this[STATE].entry).filter((name) => KINDS[kind].moving.includes(name));
        return { kind, ...Object.fromEntries(told.map((name) => [name, this[name]])), ...this };
      },
    };
    if (kind === "group") {
      prototype.add = function (/** @type {unknown[]} */ ...children) {
        adopt(this, children.flat());
        return this;
      };
    }
    for (const name of KINDS[kind].moving) Object.defineProperty(prototype, name, this.#moving(name));
    // Assigning one of these would otherwise do nothing, and say nothing.
    for (const name in FOREIGN) {
      Object.defineProperty(prototype, name, {
        set() {
          throw unknownProperty(kind, name);
        },
      });
    }
    for (const name of KINDS[kind].fixed) {
      Object.defineProperty(prototype, name, {
        get() {
          const value = this[STATE].entry[name];
          if (name === "children") return made.filter((shape) => shape.parent === this);
          return name === "parent" ? made[value] : value;
        },
        set() {
          throw cannotChange(name);
        },
      });
    }
    this.#prototypes.set(kind, prototype);
    return prototype;
  }
}

/**
 * @param {string} kind
 * @param {unknown} first The options, or the shape's subject with the options after it.
 * @param {unknown} [rest]
 */
function optionsOf(kind, first = {}, rest) {
  const areOptions = (/** @type {unknown} */ given) =>
    isObject(given) && !Array.isArray(given) && !stateOf(given);
  const subject = SUBJECTS[kind];
  // `list.map(stage.circle)` passes an index too.
  if (areOptions(first) && !isObject(rest)) return first;
  if (subject && !areOptions(first) && areOptions(rest ?? {}))
    return Object.assign({ [subject]: first }, rest);
  const where = subject ? `, with its ${subject} in it or before it` : "";
  throw new TypeError(`stage.${kind} takes one object of properties, such as { x: 100 }${where}`);
}

/**
 * @param {any} group
 * @param {unknown} children
 */
function adopt(group, children) {
  let outermost = group;
  while (outermost.parent) outermost = outermost.parent;
  const isLoose = (/** @type {any} */ child) => child !== outermost && stateOf(child) && !child.parent;
  if (!Array.isArray(children) || !children.every(isLoose))
    throw new TypeError("a group takes in a list of other shapes that are in no group yet");
  for (const child of children) child[STATE].entry.parent = group[STATE].index;
}

/**
 * Whether a text is not a count just now. Reading a track is slow, and most counts never have words.
 * @param {any} shape
 */
function showsWords(shape) {
  const { entry, opened } = shape[STATE];
  return typeof (opened.text ? shape.text : entry.text) !== "number";
}

/** @param {string} name */
const cannotChange = (name) => new TypeError(`${name} cannot change once a shape has been made`);

/**
 * @param {Entry} entry
 * @param {string} property
 */
function initial(entry, property) {
  return entry[property] ?? (property in DARK ? "none" : FACTORS.includes(property) ? 1 : 0);
}

/**
 * @param {State} state
 * @param {string} property
 * @returns {number | import("../../../package/script/internal.js").Port}
 */
function open({ entry, opened }, property) {
  const known = HIDDEN[property] ?? property;
  const { moving, fixed } = KINDS[entry.kind];
  if (!moving.includes(known))
    throw fixed.includes(known) ? cannotChange(known) : unknownProperty(entry.kind, known);
  opened[property] = true;
  const value = initial(entry, known);
  if (known in DARK) return { type: "color", initial: inTheme(value, known === property ? 0 : 1) };
  if (property === "text") return { type: "step", initial: typeof value === "string" && value };
  return typeof value === "number" ? value : 0;
}

/**
 * @param {(target: unknown, property: string) => any} get The executor's.
 * @param {any} shape
 * @param {string} property
 */
function read(get, shape, property) {
  const { entry, opened } = shape[STATE];
  // What has never moved needs no track.
  if (property === "text" && !opened.text && opened.count) return get(shape, "count");
  if (!opened[property] && KINDS[entry.kind].moving.includes(property)) return initial(entry, property);
  const value = get(shape, property);
  if (property === "text") return value === false ? get(shape, "count") : value;
  return property in DARK ? (NAME_OF.get(value) ?? value) : value;
}
