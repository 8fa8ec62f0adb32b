// Saves one property of a follower as moves: a spline or a row of keys for each run of change, and a set for
// each jump. While nothing changes, it writes nothing.
import { toSeconds } from "../../../package/script/time.js";
import { rounded } from "./path-data.js";
import { cornersOf, distance, interpolated } from "./readings.js";
import { TrackWriter } from "./track-writer.js";

/** @import { Entry } from "./entry.js" */
/** @import { Reading } from "./readings.js" */
/** @import { Run } from "./run.js" */
/** @import { Moment } from "./track-writer.js" */
/** @typedef {{ from: number, to: number, five: Reading[], tolerance: number }} Piece */

/** A smaller change is only the noise of arithmetic. */
const NOISE = 1e-9;
const MAX_PIECES = 1000;
/** Of a value that rests, as it may until the view comes much closer. */
const RESTING_DECIMALS = 5;
/** A spline needs more keys to turn a corner than a new move costs, if it would be this many seconds early at it. */
const CORNER_SECONDS = 0.005;

export class KeyWriter {
  /** @type {(Moment & { pieces: Piece[] }) | undefined} A run of change that may go on. */
  #run;
  /** @type {(Moment & { reading: Reading }) | undefined} A jump that the start of a run may make needless. */
  #jump;
  #latest;
  #track;
  #fit;

  /**
   * @param {Run} run
   * @param {Entry} entry
   * @param {string} name
   * @param {Reading} shown What the property shows so far.
   */
  constructor(run, entry, name, shown) {
    this.#track = new TrackWriter(run, entry, name);
    this.#track.takeOver(shown.value);
    this.#latest = shown;
    this.#fit = run.rust.fitSpline;
  }

  /** @type {import("./sampling.js").Writer["jump"]} */
  jump(ticks, reading) {
    if (
      distance(reading, this.#latest) <= NOISE &&
      (reading.form !== "colour" || reading.value === this.#latest.value || this.#run)
    )
      return;
    const moment = this.#track.momentAt(ticks);
    this.#closeBefore(moment);
    this.#jump = { ...moment, reading };
    this.#latest = reading;
  }

  /** @type {import("./sampling.js").Writer["glide"]} */
  glide(from, to, five, tolerance) {
    if (five.every((reading) => distance(reading, this.#latest) <= NOISE)) return;
    const piece = { from, to, five, tolerance };
    const pieces = this.#run?.pieces;
    if (pieces && pieces.length < MAX_PIECES && continues(pieces[pieces.length - 1], piece))
      pieces.push(piece);
    else {
      const moment = this.#track.momentAt(from);
      this.#closeBefore(moment, true);
      this.#run = { ...moment, pieces: [piece] };
    }
    this.#latest = five[4];
  }

  close() {
    this.#closeBefore(undefined);
  }

  /**
   * Writes what is under way, but for a jump that something else replaces at the same moment.
   * @type {(next: Moment | undefined, glides?: boolean) => void}
   */
  #closeBefore(next, glides = false) {
    const [run, jump] = [this.#run, this.#jump];
    this.#run = this.#jump = undefined;
    if (run?.pieces[0].five[0].spell) this.#track.addKeys(run, textKeys(run.pieces), "linear");
    else if (run) this.#track.addKeys(run, this.#numberKeys(run.pieces), "spline");
    if (!jump) return;
    const isReplaced = jump.ticks === next?.ticks && jump.step === next.step;
    if (!isReplaced || (glides && this.#track.isFirstValue(jump)))
      this.#track.set(jump, restingValue(jump.reading));
  }

  /** @param {Piece[]} pieces */
  #numberKeys(pieces) {
    const start = Math.round(pieces[0].from);
    const rows = pieces.flatMap(({ from, to, five }) => [
      toSeconds(Math.round(from) - start),
      toSeconds(Math.round(to) - start),
      ...five.map(({ value }) => value),
    ]);
    const fitted = this.#fit(Float64Array.from(rows), Math.min(...pieces.map(({ tolerance }) => tolerance)));
    return Array.from({ length: fitted.length / 2 }, (_, key) => ({
      time: fitted[2 * key],
      value: fitted[2 * key + 1],
    }));
  }
}

/** @param {Reading} reading */
const restingValue = ({ value, form, numbers, spell }) =>
  spell && form !== "colour" ? spell(numbers, RESTING_DECIMALS) : value;

/** @type {(last: Piece, next: Piece) => boolean} */
function continues(last, next) {
  if (last.to !== next.from) return false;
  if (next.five[0].spell) return true;
  /** In units a second, at the first of five readings. @type {(five: Reading[], ticks: number) => number} */
  const slope = (five, ticks) =>
    [-25, 48, -36, 16, -3].reduce((sum, weight, at) => sum + weight * five[at].value, 0) /
    3 /
    toSeconds(ticks);
  const turn = slope(next.five, next.to - next.from) - slope(last.five.toReversed(), last.from - last.to);
  return (
    Math.abs(turn) *
      Math.min(CORNER_SECONDS, toSeconds(Math.min(last.to - last.from, next.to - next.from)) / 10) <
    next.tolerance
  );
}

/**
 * An outline, a list or a colour goes straight from one key to the next.
 * @param {Piece[]} pieces
 */
function textKeys(pieces) {
  const start = Math.round(pieces[0].from);
  const keys = [{ time: 0, value: restingValue(pieces[0].five[0]) }];
  for (const { from, to, five, tolerance } of pieces) {
    const decimals = Math.ceil(-Math.log10(tolerance / 2));
    for (const place of cornersOf(five, 0.8 * tolerance)) {
      const time = rounded(toSeconds(from + ((to - from) * place) / 4 - start), 6);
      keys.push({ time, value: five[0].spell?.(interpolated(five, place), decimals) });
    }
  }
  const { to, five } = pieces[pieces.length - 1];
  keys[keys.length - 1] = { time: toSeconds(Math.round(to) - start), value: restingValue(five[4]) };
  return keys;
}
