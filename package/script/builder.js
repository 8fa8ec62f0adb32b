// The engine's score builder, with plain lists and objects on this side of it.
import { WIDTHS } from "./codes.js";

/** @typedef {number | number[]} Value */
/** @typedef {Pick<typeof import("../../.tools/modules/script.js"), "Score" | "parseColor" | "toRgb">} Engine */

const MOTIONS = /** @type {const} */ (["tween", "spring", "keyframes", "path"]);

/**
 * The glue copies from any list, and a typed one is slow to make.
 * @type {(value: Value) => Float64Array}
 */
const sent = (value) => /** @type {any} */ (typeof value === "number" ? [value] : value);

/** @param {Float64Array | Float32Array} view */
function received(view) {
  const numbers = [];
  // Adding zero turns -0, which JSON cannot hold, into 0.
  for (let at = 0; at < view.length; at++) numbers.push(view[at] + 0);
  return numbers;
}

/** JSON has no infinity, so "never" is null. */
const orNull = (/** @type {number} */ time) => (time === Infinity ? null : time);

/** Times are in ticks. Tracks and moves are numbered from 0, in the order of adding. */
export class Builder {
  #engine;
  #memory;
  #isFreed = false;
  #easing = "";
  #width = 0;
  #framePlace = 0;
  /** @type {Float64Array} */
  #frame = new Float64Array();

  /**
   * @param {Engine} engine The exports of a running module that holds crates/script.
   * @param {WebAssembly.Memory} memory That module's.
   */
  constructor(engine, memory) {
    this.#engine = engine;
    this.#memory = memory;
    this.score = new engine.Score();
  }

  /**
   * @param {number} kind
   * @param {Value} initial
   */
  track(kind, initial) {
    const track = this.score.track(kind, sent(initial));
    this.#width += WIDTHS[kind];
    return track;
  }

  /**
   * Sets what the next moves share.
   * @param {import("./internal.js").MoveSettings} settings
   */
  configure({ duration, ease, passes, pingPong = false, repeatDelay = 0, spring, path, saved }) {
    const { score } = this;
    score.configure(duration, passes === "forever" ? Infinity : passes, pingPong, repeatDelay);
    this.#ease(ease);
    if (typeof spring === "string") score.parseSpring(spring);
    else if (Array.isArray(spring)) score.setSpring(spring[0], spring[1], spring[2]);
    else if (spring) score.setTimedSpring(spring.duration, spring.bounce);
    if (saved) score.setSaved(saved.step, saved.stop, sent(saved.velocity));
    if (typeof path === "string") score.setPath(path);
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
    this.score.travel(track, start, from === null ? null : sent(from), sent(to), flags);
  }

  /**
   * Adds many tracks of one number, each with a tween, and gives the first.
   * @param {Float64Array} rows Each is a start, and then `width` pairs of an initial value and a goal.
   * @param {number} width
   * @returns {number}
   */
  addTable(rows, width) {
    const first = this.score.addTable(rows, width);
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
    const shared = this.#easing;
    for (const { time, value, easing } of keys) {
      this.#ease(easing);
      this.score.key(time, sent(value));
    }
    this.score.keyframes(track, start, interpolation, flags);
    if (shared) this.#ease(shared);
  }

  /** @type {(track: number, start: number, part: number, flags: number) => void} */
  follow(track, start, part, flags) {
    this.score.follow(track, start, part, flags);
  }

  /**
   * Copies what another score's track does from `now` on, except moves that start after `until`.
   * Both are times on this score's clock, which is `ahead` of the other's.
   * @type {(track: number, other: Builder, otherTrack: number, now: number, until: number, ahead?: number) => void}
   */
  adopt(track, other, otherTrack, now, until, ahead = 0) {
    this.score.adopt(track, other.score, otherTrack, now, until, ahead);
  }

  /** @type {(time: number, pauses: boolean) => void} */
  mark(time, pauses) {
    this.score.mark(time, pauses);
  }

  /** @type {(first: number, end: number, time: number) => void} */
  stop(first, end, time) {
    this.score.stop(first, end, time);
  }

  /** @type {(first: number, end: number) => [end: number, last: number, time: number | null]} */
  settles(first, end) {
    const [realEnd, last, time] = received(this.score.settles(first, end));
    return [realEnd, last, orNull(time)];
  }

  /** The moves that may settle at another time than before, each followed by that time. */
  changed() {
    return received(this.score.changed()).map(orNull);
  }

  /** @type {(track: number, time: number) => number[]} */
  value(track, time) {
    return received(this.score.value(track, time));
  }

  /** @param {string} text */
  color(text) {
    const color = this.#engine.parseColor(text);
    return color ? received(color) : null;
  }

  /** @type {(color: number[], isLinear: boolean) => number[]} */
  rgb(color, isLinear) {
    return received(this.#engine.toRgb(sent(color), isLinear));
  }

  /**
   * A track's moves, with their starts resolved. The values of keyframes are each a time and then a key.
   * @param {number} track
   */
  describe(track) {
    const numbers = received(this.score.describe(track));
    let at = 0;
    const take = (count = 4) => numbers.slice(at, (at += count));
    const initial = take();
    const moves = [];
    while (at < numbers.length) {
      const [id, start, stop, step, sort, length] = take(6);
      moves.push({
        id,
        start,
        stop: orNull(stop),
        step,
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
    return orNull(this.score.finish(end));
  }

  /**
   * @param {number} seconds
   * @param {number} [pause] The index of a marker at this time, whose later steps are left out.
   */
  sample(seconds, pause) {
    this.#framePlace = this.score.sample(seconds, pause);
    return this.frame();
  }

  /** Every track's value at the latest sample. The view is emptied if the module's memory grows. */
  frame() {
    if (this.#frame.length < this.#width)
      this.#frame = new Float64Array(this.#memory.buffer, this.#framePlace, this.#width);
    return this.#frame;
  }

  free() {
    if (!this.#isFreed) this.score.free();
    this.#isFreed = true;
  }

  /** @param {string} easing */
  #ease(easing) {
    if (easing !== this.#easing || !easing) this.score.setEasing(easing);
    this.#easing = easing;
  }
}
