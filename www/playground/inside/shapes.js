// The shapes that a script makes, and what the executor needs to know to move them.
import { MAX_SHAPES } from "../limits.js";
import { FACTORS, KINDS } from "./kinds.js";
import { DARK, entryFor, inTheme, shown, stored, unknownProperty } from "./making.js";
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
  /** @type {Entry[]} */
  #entries = [];
  /** @type {Map<string, object>} */
  #prototypes = new Map();
  /** @type {Shape | undefined} */
  #camera;
  #outside;
  #root;

  /**
   * @param {import("./run.js").Outside} outside
   * @param {() => any} root The script's outermost stage.
   */
  constructor(outside, root) {
    [this.#outside, this.#root] = [outside, root];
  }

  toJSON() {
    return this.#entries.map(stored);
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
      return list.every(stateOf) ? onTracks(list, values, set) : values;
    };
    for (const kind in KINDS) stage[kind] = (/** @type {unknown} */ options) => this.#make(kind, options);
    stage.camera = (/** @type {unknown} */ options) => {
      if (this.#camera && options) stage.set(this.#camera, options);
      return (this.#camera ??= this.#make("camera", options));
    };
    /** @type {(targets: unknown, values: unknown, options: unknown) => unknown} */
    stage.to = (targets, values, options) => to(targets, tracked(targets, values), options);
    /** @type {(targets: unknown, values: unknown) => unknown} */
    stage.set = (targets, values) => set(targets, tracked(targets, values));
    /** @type {(target: unknown, property: string) => unknown} */
    stage.get = (target, property) => (stateOf(target) ? read(get, target, property) : get(target, property));
  }

  /**
   * @param {string} kind
   * @param {any} options
   * @returns {Shape}
   */
  #make(kind, options = {}) {
    if (typeof options !== "object" || options === null || Array.isArray(options)) {
      throw new TypeError(
        `stage.${kind} takes an object of properties, such as { x: 100 }, not ${shown(options)}`,
      );
    }
    const index = this.#entries.length;
    if (index === MAX_SHAPES)
      throw new RangeError(`the script was stopped: it made more than ${MAX_SHAPES} shapes`);
    const entry = entryFor(kind, options, this.#outside);
    const { parent, children } = options;
    if (parent !== undefined) {
      if (stateOf(parent)?.entry.kind !== "group")
        throw new TypeError(`parent must be a group, not ${shown(parent)}`);
      entry.parent = parent[STATE].index;
    }
    if (children !== undefined) {
      const isLoose = (/** @type {any} */ child) =>
        child !== parent && stateOf(child) && child[STATE].entry.parent === undefined;
      if (!Array.isArray(children) || !children.every(isLoose)) {
        throw new TypeError("children must be a list of shapes that are in no group yet");
      }
      for (const child of children) child[STATE].entry.parent = index;
    }
    // What a group holds may have been there before it.
    const { now } = this.#root();
    if (now > 0 && kind !== "group") entry.from = now;
    this.#entries.push(entry);
    const shape = Object.create(this.#prototypeOf(kind));
    shape[STATE] = { index, entry, opened: {} };
    return shape;
  }

  /** @param {string} kind */
  #prototypeOf(kind) {
    const known = this.#prototypes.get(kind);
    if (known) return known;
    const root = this.#root;
    /** @type {Record<string | symbol, any>} */
    const prototype = {
      remove() {
        this[STATE].entry.until ??= root().now;
      },
      toString() {
        return `a ${kind}`;
      },
      toJSON() {
        const told = Object.keys(this[STATE].entry).filter((name) => KINDS[kind].moving.includes(name));
        return { kind, ...Object.fromEntries(told.map((name) => [name, this[name]])), ...this };
      },
    };
    for (const name of KINDS[kind].moving) {
      Object.defineProperty(prototype, name, {
        get() {
          return root().get(this, name);
        },
        set(value) {
          root().set(this, { [name]: value });
        },
      });
    }
    for (const name of KINDS[kind].fixed) {
      Object.defineProperty(prototype, name, {
        get() {
          return name === "parent" ? undefined : this[STATE].entry[name];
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
