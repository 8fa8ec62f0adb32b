// Finds out how a follower's values run through a stretch of time, with few calls of its function: as pieces
// that a quartic through five samples describes, and as jumps between them.
import { TICKS_PER_SECOND } from "../../../package/script/time.js";
import { distance, interpolated } from "./readings.js";

/** @import { Values } from "./follower.js" */
/** @import { Reading } from "./readings.js" */

/**
 * @typedef {object} Writer
 * @property {(ticks: number, reading: Reading) => void} jump It does nothing if the value is the same as before.
 * @property {(from: number, to: number, five: Reading[], tolerance: number) => void} glide
 * @property {() => void} close
 */

/**
 * @typedef {object} Series One value of a follower, through time.
 * @property {(values: Values) => Reading} read
 * @property {(reading: Reading, magnification: number) => number} tolerance
 * @property {Writer} writer
 * @property {number} watchedUntil Up to this tick it is looked at in every frame, since what jumps can jump back.
 */

/** @typedef {{ valuesAt: (ticks: number) => Values, magnificationAt: (ticks: number) => number }} Probe */

const LONGEST_PIECE = TICKS_PER_SECOND / 4;
const SHORTEST_PIECE = TICKS_PER_SECOND / 2000;
const JUMP_PRECISION = TICKS_PER_SECOND / 100_000;
/** A frame of any usual rate falls on a multiple of this. */
const FRAME_GRID = TICKS_PER_SECOND / 600;
const FRAME = TICKS_PER_SECOND / 60;
const WATCH_AFTER_JUMP = TICKS_PER_SECOND;
/** Where a piece is checked, from 0 to 4: near its ends, where a quartic strays most, and in step with no rhythm. */
const CHECKS = [0.382, 3.586];
/** The share of a tolerance that sampling takes. Choosing keys takes the rest. */
const SHARE = 0.3;

/**
 * @param {Map<string, Series>} all More may join while it is sampled.
 * @param {number} start In ticks. The writers have been given the values there.
 * @param {number} end
 * @param {Probe} probe
 */
export function sampleStretch(all, start, end, { valuesAt, magnificationAt }) {
  const count = Math.ceil((end - start) / LONGEST_PIECE);
  let before = magnificationAt(start);
  for (let piece = 0; piece < count; piece++) {
    const [from, to] = [piece, piece + 1].map((edge) => start + (end - start) * (edge / count));
    const after = magnificationAt(to);
    // A function that has given nothing so far may begin to.
    if (all.size === 0) for (const step of [1, 2, 3, 4]) valuesAt(from + ((to - from) * step) / 4);
    for (const series of all.values()) new Sampler(series, valuesAt, Math.max(before, after)).piece(from, to);
    before = after;
  }
}

class Sampler {
  /** @type {Map<number, Reading>} */
  #known = new Map();
  #series;
  #valuesAt;
  #magnification;

  /**
   * @param {Series} series
   * @param {Probe["valuesAt"]} valuesAt
   * @param {number} magnification
   */
  constructor(series, valuesAt, magnification) {
    this.#series = series;
    this.#valuesAt = valuesAt;
    this.#magnification = magnification;
  }

  /** @type {(from: number, to: number) => void} */
  piece(from, to) {
    if (to <= from) return;
    const { writer, tolerance: toleranceOf } = this.#series;
    const middle = (from + to) / 2;
    const times = [from, (from + middle) / 2, middle, (middle + to) / 2, to];
    const five = times.map((ticks) => this.#at(ticks));
    if (five.every(({ numbers }) => numbers.length === 0)) {
      const ends = [...this.#watchedFrames(from, to), to];
      ends.forEach((ticks, at) => this.#steps(ends[at - 1] ?? from, ticks));
      return;
    }
    const tolerance = toleranceOf(five[2], this.#magnification);
    const isOneForm = five.every(({ form }) => form === five[0].form);
    if (isOneForm && this.#isSmooth(from, to, five, SHARE * tolerance))
      return writer.glide(from, to, five, (1 - SHARE) * tolerance);

    const jump = this.#jumpAmong(times, five, SHARE * tolerance);
    if (jump) {
      this.#watchAfter(jump[1]);
      this.piece(from, jump[0]);
      writer.jump(jump[1], this.#at(jump[1]));
      this.piece(jump[1], to);
    } else if (to - from > SHORTEST_PIECE) {
      this.piece(from, middle);
      this.piece(middle, to);
    } else writer.glide(from, to, five, (1 - SHARE) * tolerance);
  }

  /** @param {number} ticks */
  #at(ticks) {
    let reading = this.#known.get(ticks);
    if (!reading) this.#known.set(ticks, (reading = this.#series.read(this.#valuesAt(ticks))));
    return reading;
  }

  /** @param {number} ticks */
  #watchAfter(ticks) {
    this.#series.watchedUntil = Math.max(this.#series.watchedUntil, ticks + WATCH_AFTER_JUMP);
  }

  /** @type {(from: number, to: number) => number[]} */
  #watchedFrames(from, to) {
    const end = Math.min(to, this.#series.watchedUntil);
    const frames = [];
    for (let frame = Math.floor(from / FRAME) + 1; frame * FRAME < end; frame++) frames.push(frame * FRAME);
    return frames;
  }

  /** @type {(from: number, to: number, five: Reading[], tolerance: number) => boolean} */
  #isSmooth(from, to, five, tolerance) {
    // A large fourth difference says that it is not, with no more calls.
    for (let at = 0; at < five[0].numbers.length; at++) {
      const [a, b, c, d, e] = five.map(({ numbers }) => numbers[at]);
      if (Math.abs(a - 4 * b + 6 * c - 4 * d + e) > 150 * tolerance) return false;
    }
    const checks = CHECKS.map((place) => from + ((to - from) * place) / 4);
    return [...checks, ...this.#watchedFrames(from, to)].every((ticks) => {
      const expected = { ...five[0], numbers: interpolated(five, (4 * (ticks - from)) / (to - from)) };
      return distance(this.#at(ticks), expected) <= tolerance;
    });
  }

  /**
   * The times just before and after a jump, if one step between the samples stands out and holds one.
   * @type {(times: number[], five: Reading[], tolerance: number) => number[] | undefined}
   */
  #jumpAmong(times, five, tolerance) {
    const steps = [0, 1, 2, 3].map((step) => distance(five[step], five[step + 1]));
    const largest = Math.max(...steps);
    const step = steps.indexOf(largest);
    if (largest <= tolerance || steps.every((size) => size > largest / 3)) return undefined;
    let [before, after, size] = [times[step], times[step + 1], largest];
    while (after - before > JUMP_PRECISION) {
      const middle = halfway(before, after);
      const [early, late] = [
        distance(this.#at(before), this.#at(middle)),
        distance(this.#at(middle), this.#at(after)),
      ];
      [before, after] = early >= late ? [before, middle] : [middle, after];
      // What is only steep shrinks as it is looked at more closely.
      if (Math.max(early, late) < 0.4 * size) return undefined;
      size = Math.max(size, early, late);
    }
    return distance(this.#at(before), this.#at(after)) >= Math.max(tolerance, 0.4 * size)
      ? [before, after]
      : undefined;
  }

  /**
   * Finds each change of a value that cannot glide, such as a text.
   * @type {(from: number, to: number) => void}
   */
  #steps(from, to) {
    /** @type {(ticks: number) => boolean} */
    const hasChanged = (ticks) => this.#at(ticks).form !== this.#at(from).form;
    for (let isBusy = false; hasChanged(to); isBusy = true) {
      let [before, after] = [from, to];
      // One that changes all the time is only looked at where a frame can fall.
      const nextFrame = Math.min((Math.floor(from / FRAME_GRID) + 1) * FRAME_GRID, to);
      if (isBusy && hasChanged(nextFrame)) before = after = nextFrame;
      while (after - before > JUMP_PRECISION) {
        const middle = halfway(before, after);
        [before, after] = hasChanged(middle) ? [before, middle] : [middle, after];
      }
      this.#series.writer.jump(after, this.#at(after));
      this.#watchAfter(after);
      from = after;
    }
  }
}

/**
 * Where a frame can fall, if one can, so that a jump is on the right side of every frame.
 * @type {(before: number, after: number) => number}
 */
function halfway(before, after) {
  const middle = (before + after) / 2;
  const frame = Math.round(middle / FRAME_GRID) * FRAME_GRID;
  return before < frame && frame < after ? frame : middle;
}
