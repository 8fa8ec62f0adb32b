// One shape of the document that is being recorded.
import { KINDS, called } from "../inside/kinds.js";

/** @import { Follower } from "./follower.js" */

/**
 * @typedef {object} Input One property of one shape, or all that place it, with the followers that have read it.
 * @property {Entry} entry
 * @property {string} name
 * @property {Set<Follower>} readers
 * @property {number} firstSampling The number of the first sampling that depends on it.
 */

/** The name of the input that stands for all the properties that place a shape. */
export const GEOMETRY = "";

const LOOKS = new Set(
  "fill stroke checker strokeWidth fillOpacity opacity draw dash dashOffset order visible value".split(" "),
);

export class Entry {
  /** @type {Entry | undefined} */
  parent;
  /** @type {Entry[]} */
  children = [];
  /** @type {Map<string, number>} The track of each property that has moved. */
  tracks = new Map();
  /** @type {Follower[]} */
  followers = [];
  /** @type {Map<string, Input> | undefined} */
  inputs;
  /** @type {Set<string> | undefined} The numbers that it has besides its kind's, which are not saved. */
  ownNumbers;
  /** @type {number | undefined} Where it stands on a line of text, in its own coordinates. */
  baseline;
  /** @type {Entry[] | undefined} The shapes that take its fill and stroke, if they are not those that it holds. */
  paints;
  isRemoved = false;
  /** Whether it is a solid or holds one, so that its units are not the field's. */
  isSolid;

  /**
   * @param {number} index
   * @param {string} kind
   * @param {Record<string, any>} first The first values that it was given, as tracks hold them.
   * @param {{ ticks: number, step: number }} born When it, or the oldest shape in it, appeared.
   */
  constructor(index, kind, first, born) {
    this.index = index;
    this.kind = kind;
    this.first = first;
    this.born = born;
    this.isSolid = !KINDS[kind].flat && kind !== "view";
  }

  /** Whether it ignores the view. @returns {boolean} */
  get isFixed() {
    return this.first.fixed === true || (this.parent?.isFixed ?? false);
  }

  toString() {
    return called(this.kind);
  }

  /**
   * @param {string} name
   * @returns {import("../inside/kinds.js").Property | undefined}
   */
  property(name) {
    if (this.ownNumbers?.has(name)) return KINDS.value.properties.value;
    const { properties } = KINDS[this.kind];
    return Object.hasOwn(properties, name) ? properties[name] : undefined;
  }

  /**
   * A property's value until it moves, as its track would hold it.
   * @param {string} name
   */
  initial(name) {
    const value = Object.hasOwn(this.first, name) ? this.first[name] : this.property(name)?.default;
    return Array.isArray(value) && this.property(name)?.moves ? JSON.stringify(value) : value;
  }

  /** Whether a property has a say in where it lies. @param {string} name */
  isPlacedBy(name) {
    return !LOOKS.has(name) && !this.ownNumbers?.has(name);
  }

  /** @type {(name: string, firstSampling: number) => Input} */
  input(name, firstSampling) {
    let input = (this.inputs ??= new Map()).get(name);
    if (!input) this.inputs.set(name, (input = { entry: this, name, readers: new Set(), firstSampling }));
    return /** @type {Input} */ (input);
  }

  /**
   * Tells the followers that have read a property that it may have changed.
   * @param {string} name
   */
  touch(name) {
    if (!this.inputs) return;
    for (const reader of this.inputs.get(name)?.readers ?? []) reader.isStale = true;
    if (name !== GEOMETRY && this.isPlacedBy(name)) this.touch(GEOMETRY);
  }
}
