// The shapes that a script has made, and the groups that they are in.
import { demand, isObject } from "../../../package/script/checks.js";
import { toSeconds } from "../../../package/script/time.js";
import { KINDS, SINGLES, unknownProperty } from "../inside/kinds.js";
import { LIMITS } from "../limits.js";
import { Entry, GEOMETRY } from "./entry.js";
import { complete } from "./making.js";
import { LISTS, checkedNumber, held } from "./values.js";

/** @import { Run } from "./run.js" */

/** These exist for the whole scene. What a group holds may have been there before it. */
const TIMELESS = ["group", "value", ...SINGLES];

export class Shapes {
  /** @type {Entry[]} */
  #all = [];
  /** @type {Entry[]} */
  lenses = [];
  /** Until the script makes the view, this holds the followers that would read it. */
  view = new Entry(-1, "view", {}, { ticks: 0, step: 0 });
  #solids = 0;
  #run;

  /** @param {Run} run */
  constructor(run) {
    this.#run = run;
  }

  get count() {
    return this.#all.length;
  }

  /** @param {unknown} index */
  at(index) {
    const entry = typeof index === "number" && this.#all[index];
    if (!entry) throw new TypeError("there is no such shape");
    return entry;
  }

  /**
   * @param {string} kind
   * @param {Record<string, any>} options
   */
  make(kind, options) {
    demand(Object.hasOwn(KINDS, kind) && isObject(options), "a shape's properties", "an object", options);
    const { parent, children = [] } = options;
    this.#checkRoom(kind);
    const first = this.#firstValues(kind, options);
    const { ticks, step } = this.#run.recording;
    const entry = new Entry(this.#all.length, kind, first, { ticks, step });
    checkFamily(entry, parent, children);
    complete(this.#run, kind, first, parent === undefined);
    if (kind === "text") {
      if (typeof first.text === "number") [first.count, first.text] = [first.text, false];
      else if (first.text) first.text = this.#run.lettering.wrapped(entry, first.text, entry.initial("size"));
    }
    const from = TIMELESS.includes(kind) ? {} : { from: toSeconds(ticks), fromStep: step };
    this.#run.drawing.add(entryJson(entry, { kind, parent: parent?.index, ...from }));

    this.#all.push(entry);
    if (KINDS[kind].solid) this.#solids++;
    if (kind === "lens") this.lenses.push(entry);
    if (kind === "view") [entry.inputs, this.view] = [this.view.inputs, entry];
    entry.touch(GEOMETRY);
    if (parent) link(entry, parent);
    for (const child of children) this.#reparent(child, entry);
    // A clip lies in its group's coordinates, and is measured there.
    if (options.clip && !options.clip.parent) this.setFixed(options.clip, "parent", entry);
    return entry;
  }

  /** @param {Entry} entry */
  remove(entry) {
    if (entry.isRemoved) return;
    const { now, step } = this.#run.recording;
    this.#run.drawing.set(entry.index, "until", `${now}`);
    this.#run.drawing.set(entry.index, "untilStep", `${step}`);
    entry.isRemoved = true;
    entry.parent?.touch(GEOMETRY);
  }

  /**
   * Changes what no track can, for the whole scene.
   * @type {(entry: Entry, name: string, value: any) => void}
   */
  setFixed(entry, name, value) {
    if (name === "parent") {
      checkParent(entry, value, heightOf(entry));
      return this.#reparent(entry, value);
    }
    const property = entry.property(name);
    if (!property || entry.tracks.has(name)) throw unknownProperty(entry.kind, name);
    this.setFirst(entry, name, held(this.#run, entry.kind, name, property, value));
  }

  /**
   * Changes the first value of a property that has no track.
   * @type {(entry: Entry, name: string, value: any) => void}
   */
  setFirst(entry, name, value) {
    entry.first[name] = value;
    entry.touch(name);
    if (entry.ownNumbers?.has(name)) return;
    // A file says that a text counts by giving it a number.
    const counts = name === "text" && value === false;
    this.#run.drawing.set(entry.index, name, counts ? `${entry.initial("count")}` : valueJson(entry, name));
  }

  /** @type {(entry: Entry, name: string, initial: unknown) => void} */
  addNumber(entry, name, initial) {
    entry.first[name] = checkedNumber(name, KINDS.value.properties.value, initial);
    (entry.ownNumbers ??= new Set()).add(name);
  }

  /** @type {(entry: Entry, parent: Entry) => void} */
  #reparent(entry, parent) {
    this.#run.drawing.set(entry.index, "parent", `${parent.index}`);
    entry.parent?.children.splice(entry.parent.children.indexOf(entry), 1);
    entry.parent?.touch(GEOMETRY);
    link(entry, parent);
  }

  /** @param {string} kind */
  #checkRoom(kind) {
    /** @type {(count: number, limit: number, things: string) => void} */
    const within = (count, limit, things) => {
      if (count >= limit)
        throw new RangeError(`the script was stopped: it made more than ${limit} ${things}`);
    };
    within(this.#all.length, LIMITS.shapes, "shapes");
    if (KINDS[kind].solid) within(this.#solids, LIMITS.solids, "solids");
    if (kind === "lens") within(this.lenses.length, LIMITS.lenses, "lenses");
  }

  /** @type {(kind: string, options: Record<string, any>) => Record<string, any>} */
  #firstValues(kind, options) {
    const { properties, moving, fixed } = KINDS[kind];
    /** @type {Record<string, any>} */
    const first = {};
    for (const name of Object.keys(options)) {
      if (!moving.includes(name) && !fixed.includes(name)) throw unknownProperty(kind, name);
      const value = options[name];
      if (value === undefined || name === "parent" || name === "children") continue;
      first[name] = properties[name] ? held(this.#run, kind, name, properties[name], value) : value;
    }
    return first;
  }
}

/** @type {(entry: Entry, name: string) => string} */
function valueJson(entry, name) {
  const value = entry.first[name];
  return LISTS.includes(entry.property(name)?.type ?? "") ? value : JSON.stringify(value);
}

/** @type {(entry: Entry, heading: object) => string} */
function entryJson(entry, heading) {
  let json = JSON.stringify(heading).slice(0, -1);
  for (const name in entry.first) {
    if (name === "count") json += `,"text":${entry.first.count}`;
    else if (entry.property(name) && entry.first[name] !== false)
      json += `,"${name}":${valueJson(entry, name)}`;
    else if (name === "visible") json += ',"visible":false';
  }
  return `${json}}`;
}

/** @type {(entry: Entry, parent: Entry) => void} */
function link(entry, parent) {
  entry.parent = parent;
  parent.children.push(entry);
  entry.touch(GEOMETRY);
  parent.touch(GEOMETRY);
  for (let group = entry.parent; group; group = /** @type {Entry} */ (group.parent)) {
    group.isSolid ||= entry.isSolid;
    if ((entry.born.ticks - group.born.ticks || entry.born.step - group.born.step) < 0)
      group.born = entry.born;
  }
}

/** How many groups deep it is, with itself. @type {(entry: Entry) => number} */
const heightOf = ({ kind, children }) =>
  Number(kind === "group") + children.reduce((most, child) => Math.max(most, heightOf(child)), 0);

/** @type {(entry: Entry, parent: unknown, children: any) => void} */
function checkFamily(entry, parent, children) {
  const isLoose = (/** @type {unknown} */ child) => child instanceof Entry && !child.parent;
  if (!Array.isArray(children) || !children.every(isLoose) || new Set(children).size < children.length)
    throw new TypeError("a group takes in a list of other shapes that are in no group yet");
  if (parent !== undefined) checkParent(entry, parent, Number(entry.kind === "group"));
  const holder = Object.assign(Object.create(entry), { parent });
  for (const child of children) checkParent(child, holder, heightOf(child));
}

/** @type {(entry: Entry, parent: any, height: number) => void} */
function checkParent(entry, parent, height) {
  const holdsLetters = parent?.kind === "text" && (entry.kind === "text" || entry.kind === "group");
  demand(parent instanceof Entry && (parent.kind === "group" || holdsLetters), "parent", "a group", parent);
  if (!KINDS[entry.kind].fixed.includes("parent")) throw new TypeError(`${entry} cannot be in a group`);
  let depth = height;
  for (let group = parent; group; group = /** @type {Entry} */ (group.parent)) {
    if (group === entry) throw new TypeError("a group cannot be in itself, or in a group that it holds");
    if (group.kind === "group") depth++;
  }
  if (depth > LIMITS.depth) throw new RangeError(`groups can be at most ${LIMITS.depth} deep`);
}
