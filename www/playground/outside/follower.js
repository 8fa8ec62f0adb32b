// One function that a shape follows, and what it has been seen to read.
import { KeyWriter } from "./key-writer.js";
import { readingOf } from "./readings.js";
import { toleranceOf } from "./tolerance.js";
import { held, movingProperty } from "./values.js";

/** @import { Entry, Input } from "./entry.js" */
/** @import { Run } from "./run.js" */
/** @import { Series } from "./sampling.js" */
/** @typedef {Record<string, any>} Values As tracks hold them. */

export class Follower {
  /** @type {Set<string>} The properties that it has ever given. */
  names = new Set();
  /** @type {Map<string, Series>} What is sampled and written for it. */
  series = new Map();
  /** @type {Set<Input>} All that it has read, also through other followers. */
  inputs = new Set();
  usesClock = false;
  /** Whether an input has been given a new move or value since it was last sampled. */
  isStale = true;
  /** Unless it is stale, no input moves before this tick. */
  restsUntil = 0;
  /** @type {Values} What it gave last. While its function runs, that is what the function sees of its own shape. */
  latest = {};
  /** @type {Map<number, Values>} By tick, for as long as the script stands still. */
  known = new Map();
  /** @type {Map<Follower, number>} The followers that it has read, and how many inputs each had then. */
  sources = new Map();
  /** Whether another follower has read it. */
  isSource = false;
  /** @type {Set<string> | undefined} While its function runs: which of its own values that has read. */
  ownReads;
  /** @type {Values} What a property shows whenever the function leaves it out. */
  #resting = {};
  #run;

  /**
   * @param {Run} run
   * @param {Entry} entry
   * @param {() => any} call Its function.
   * @param {boolean} isPure Whether that reads nothing but shapes and the clock.
   * @param {number | undefined} line Where the script started it.
   */
  constructor(run, entry, call, isPure, line) {
    this.#run = run;
    this.entry = entry;
    this.call = call;
    this.isPure = isPure;
    this.line = line;
  }

  /** Calls its function once, and checks what that gives. @returns {Values} */
  compute() {
    const given = this.call();
    const { entry } = this;
    /** @type {Values} */
    const values = {};
    for (const name in given) {
      const property = movingProperty(entry, name);
      if (given[name] !== undefined) values[name] = held(this.#run, entry.kind, name, property, given[name]);
    }
    if (typeof values.text === "number") [values.count, values.text] = [values.text, false];
    else if (values.text && entry.first.width) {
      const size = values.size ?? this.#run.tracks.value(entry, "size");
      values.text = this.#run.lettering.wrapped(entry, values.text, size);
    }
    return values;
  }

  /**
   * Takes charge of the properties that it gives for the first time, and says whether there were any.
   * @param {Values} values
   */
  claim(values) {
    const count = this.names.size;
    for (const name in values) if (!this.names.has(name)) this.#claim(name, values[name]);
    return this.names.size > count;
  }

  /** @type {(values: Values, name: string, ticks: number) => any} What a property shows, when its function gave these. */
  show(values, name) {
    return values[name] ?? this.#resting[name];
  }

  /** Writes all that it has yet to. */
  close() {
    for (const { writer } of this.series.values()) writer.close();
  }

  /** @type {(name: string, value: unknown) => void} */
  #claim(name, value) {
    const [run, { entry }] = [this.#run, this];
    run.followers.release(entry, [name]);
    const type = entry.property(name)?.type ?? "";
    this.#resting[name] = run.tracks.stored(entry, name, run.recording.ticks);
    this.names.add(name);
    entry.touch(name);
    // Its outlines are all drawn the same way, so they mix point by point.
    if (type === "outline" || type === "corners") run.shapes.setFirst(entry, "paired", true);
    const isCounting = name === "text" && value === false;
    this.series.set(name, {
      watchedUntil: readingOf(run, type, value).numbers.length > 0 || isCounting ? 0 : Infinity,
      read: (values) => readingOf(run, type, this.show(values, name, 0)),
      tolerance: (reading, magnification) => toleranceOf(entry, name, reading, magnification),
      writer: new KeyWriter(run, entry, name, readingOf(run, type, this.#resting[name])),
    });
  }
}
