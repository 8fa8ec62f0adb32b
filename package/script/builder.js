// The engine's score builder, which crates/script exports as plain numbers.
import { WIDTHS } from "./codes.js";
import { readColor } from "./color.js";
import { instantiate } from "./module.js";

export { BUILDER_METHODS } from "./codes.js";

/** @typedef {number | number[]} Value */

const NAMES_START = 4;
const MOTIONS = /** @type {const} */ (["tween", "spring", "keyframes", "path"]);

/** @type {any} The module's exports, once something has needed them. */
let engine;

/** @param {string} text */
function send(text) {
  const bytes = new TextEncoder().encode(text);
  const place = engine.text_room(bytes.length) >>> 0;
  new Uint8Array(engine.memory.buffer, place).set(bytes);
  return bytes.length;
}

/** @param {number} result */
function checked(result) {
  if (result >= 0) return result;
  const length = engine.text_length();
  const place = engine.text_room(length) >>> 0;
  const message = new TextDecoder().decode(new Uint8Array(engine.memory.buffer, place, length));
  // The engine gives a number as its bits between two NULs, which spares it the code that prints floats.
  const printed = (/** @type {string} */ bits) => new Float64Array(BigUint64Array.of(BigInt(bits)).buffer)[0];
  throw new RangeError(message.replace(/\0(\d+)\0/g, (_, bits) => `${printed(bits)}`));
}

/** @param {number} count */
function received(count) {
  const numbers = [];
  if (count > 0) {
    const view = new Float64Array(engine.memory.buffer, engine.numbers() >>> 0, count);
    // Adding zero turns -0, which JSON cannot hold, into 0.
    for (let at = 0; at < count; at++) numbers.push(view[at] + 0);
  }
  return numbers;
}

/** @param {Value} value */
function four(value) {
  const [a, b = 0, c = 0, d = 0] = typeof value === "number" ? [value] : value;
  return [a, b, c, d];
}

/** JSON has no infinity, so "never" is null. */
const orNull = (/** @type {number} */ time) => (time === Infinity ? null : time);

/** Times are in ticks. Tracks and moves are numbered from 0, in the order of adding. */
export class Builder {
  #handle = (engine ??= instantiate()).create();
  #easing = "";
  #width = 0;
  #framePlace = 0;
  /** @type {Float64Array} */
  #frame = new Float64Array();

  /**
   * @param {number} kind
   * @param {Value} initial
   */
  track(kind, initial) {
    const track =
      typeof initial === "number"
        ? engine.track(this.#handle, kind, initial, 0, 0, 0)
        : engine.track(this.#handle, kind, ...four(initial));
    checked(track);
    this.#width += WIDTHS[kind];
    return /** @type {number} */ (track);
  }

  /**
   * Sets what the next moves share.
   * @param {import("./internal.js").MoveSettings} settings
   */
  configure({ duration, ease, passes, pingPong, spring, path, velocity, stop }) {
    const handle = this.#handle;
    engine.manner(handle, duration, passes === "forever" ? Infinity : passes, pingPong ? 1 : 0, stop ?? -1);
    this.#ease(ease);
    if (typeof spring === "string") this.#read(engine.spring_text, spring);
    else if (spring) engine.spring(handle, ...spring);
    if (velocity) engine.velocity(handle, ...four(velocity));
    if (typeof path === "string") this.#read(engine.path_text, path);
  }

  /**
   * Adds a tween or a spring.
   * @param {number} track
   * @param {number} start
   * @param {Value | null} from Null is wherever the track is.
   * @param {Value} to
   * @param {number} flags
   */
  move(track, start, from, to, flags) {
    if (from === null && typeof to === "number")
      checked(engine.travel(this.#handle, track, start, flags, to, 0, 0, 0, 0, 0, 0, 0));
    else {
      const all = from === null ? flags : flags | NAMES_START;
      checked(engine.travel(this.#handle, track, start, all, ...four(to), ...four(from ?? 0)));
    }
  }

  /**
   * Adds many tracks of one number, each with a tween, and gives the first.
   * @param {Float64Array} rows Each is a start, and then `width` pairs of an initial value and a goal.
   * @param {number} width
   * @returns {number}
   */
  addTable(rows, width) {
    const place = engine.numbers_room(rows.length) >>> 0;
    new Float64Array(engine.memory.buffer, place, rows.length).set(rows);
    const first = checked(engine.crowd(this.#handle, width));
    this.#width += (rows.length / (1 + 2 * width)) * width;
    return first;
  }

  /**
   * @param {number} track
   * @param {number} start
   * @param {{ time: number, value: Value, easing: string }[]} keys
   * @param {number} interpolation
   * @param {number} flags
   */
  keys(track, start, keys, interpolation, flags) {
    for (const { time, value, easing } of keys) {
      this.#ease(easing);
      engine.key(this.#handle, time, ...four(value));
    }
    checked(engine.keyframes(this.#handle, track, start, flags, interpolation));
  }

  /** @type {(track: number, start: number, part: number, flags: number) => void} */
  follow(track, start, part, flags) {
    checked(engine.follow(this.#handle, track, start, flags, part));
  }

  /**
   * Copies what another score's track does from `now` on, except moves that start after `until`.
   * @type {(track: number, other: Builder, otherTrack: number, now: number, until: number) => void}
   */
  adopt(track, other, otherTrack, now, until) {
    checked(engine.adopt(this.#handle, track, other.#handle, otherTrack, now, until));
  }

  /** @type {(first: number, end: number, time: number) => void} */
  stop(first, end, time) {
    engine.stop(this.#handle, first, end, time);
  }

  /** @type {(first: number, end: number) => [end: number, last: number, time: number | null]} */
  settles(first, end) {
    const [realEnd, last, time] = received(engine.settles(this.#handle, first, end));
    return [realEnd, last, orNull(time)];
  }

  /** The moves that may settle at another time than before, each followed by that time. */
  changed() {
    return received(engine.changed(this.#handle)).map(orNull);
  }

  /** @type {(track: number, time: number) => number[]} */
  value(track, time) {
    return received(engine.value(this.#handle, track, time));
  }

  /** @param {string} text */
  color(text) {
    const parts = readColor(text);
    return parts ? received(engine.color(...parts)) : null;
  }

  /** @type {(color: number[], isLinear: boolean) => number[]} */
  rgb(color, isLinear) {
    return received(engine.rgb(isLinear ? 1 : 0, ...color));
  }

  /**
   * A track's moves, with their starts resolved.
   * @param {number} track
   */
  describe(track) {
    const numbers = received(engine.describe(this.#handle, track));
    let at = 0;
    const take = (count = 4) => numbers.slice(at, (at += count));
    const initial = take();
    const moves = [];
    while (at < numbers.length) {
      const [id, start, stop, sort, length] = take(5);
      moves.push({
        id,
        start,
        stop: orNull(stop),
        motion: MOTIONS[sort],
        values: Array.from({ length }, () => take()),
      });
    }
    return { initial, moves };
  }

  /**
   * Ends the building, and gives the duration in seconds.
   * @param {number} end When the script ended.
   */
  finish(end) {
    return orNull(engine.finish(this.#handle, end));
  }

  /** @param {number} seconds */
  sample(seconds) {
    this.#framePlace = engine.sample(this.#handle, seconds) >>> 0;
    return this.frame();
  }

  /** Every track's value at the latest sample. The view is emptied if the module's memory grows. */
  frame() {
    if (this.#frame.length < this.#width)
      this.#frame = new Float64Array(engine.memory.buffer, this.#framePlace, this.#width);
    return this.#frame;
  }

  free() {
    if (this.#handle >= 0) engine.release(this.#handle);
    this.#handle = -1;
  }

  /** @param {string} easing */
  #ease(easing) {
    if (easing !== this.#easing || !easing) this.#read(engine.easing_text, easing);
    this.#easing = easing;
  }

  /** @type {(reader: (handle: number) => number, text: string) => void} */
  #read(reader, text) {
    send(text);
    checked(reader(this.#handle));
  }
}

export const createBuilder = () => new Builder();

/**
 * Redraws two outlines as the same number of figures and curves.
 * @param {string} from
 * @param {string} to
 */
export function matchOutlines(from, to) {
  const split = send(from);
  send(from + to);
  const numbers = received(checked(engine.match_outlines(split)));
  const figures = [];
  for (let at = 0; at < numbers.length;) {
    const [count, isClosed] = numbers.slice(at, (at += 2));
    figures.push({
      isClosed,
      starts: numbers.slice(at, (at += count)),
      ends: numbers.slice(at, (at += count)),
    });
  }
  return figures;
}
