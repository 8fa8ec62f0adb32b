// The path that a shape's centre leaves. It is saved as the whole path, and how much of it is drawn when.
import { toSeconds } from "../../../package/script/time.js";
import { middleOf } from "./box.js";
import { Follower } from "./follower.js";
import { spaceAround } from "./geometry.js";
import { pathData, rounded } from "./path-data.js";
import { cornersOf, distance, interpolated } from "./readings.js";
import { toleranceOf } from "./tolerance.js";
import { TrackWriter } from "./track-writer.js";

/** @import { Entry } from "./entry.js" */
/** @import { Reading } from "./readings.js" */
/** @import { Run } from "./run.js" */
/** @import { Moment } from "./track-writer.js" */

/**
 * @typedef {object} Corner
 * @property {number[]} point
 * @property {number} length Of the path up to it.
 * @property {number} ticks When it is reached.
 * @property {Moment} [start] When the pen sets out for it, if it had rested. For a jump that is also when it arrives.
 */

const DECIMALS = 3;

export class Trace extends Follower {
  /** @type {Corner[]} */
  #corners = [];
  /** @type {Reading | undefined} */
  #latest;
  #run;
  #track;

  /**
   * @param {Run} run
   * @param {Entry} path
   * @param {Entry} traced
   * @param {number | undefined} line
   */
  constructor(run, path, traced, line) {
    super(run, path, () => ({ centre: run.geometry.centre(traced, spaceAround(path)) }), true, line);
    this.#run = run;
    this.#track = new TrackWriter(run, path, "draw");
    this.names = new Set(["d", "draw"]);
    this.series.set("centre", {
      watchedUntil: 0,
      read: ({ centre }) => ({ value: centre, form: "", numbers: centre }),
      tolerance: (reading, magnification) => toleranceOf(path, "x", reading, magnification),
      writer: { jump: this.#jump, glide: this.#glide, close: () => this.#close() },
    });
  }

  compute() {
    return this.call();
  }

  claim() {
    return false;
  }

  /** @type {Follower["show"]} */
  show({ centre }, name, ticks) {
    if (name === "draw") return 1;
    const reached = this.#corners.filter((corner) => corner.ticks <= ticks).map(({ point }) => point);
    return lineThrough(centre ? [...reached, centre] : reached);
  }

  /** A jump is joined up too, as the steps of a simulation should be. @type {import("./sampling.js").Writer["jump"]} */
  #jump = (ticks, reading) => {
    if (!this.#latest || distance(reading, this.#latest) > 1e-9)
      this.#add(reading.value, ticks, this.#track.momentAt(ticks));
    this.#latest = reading;
  };

  /** @type {import("./sampling.js").Writer["glide"]} */
  #glide = (from, to, five, tolerance) => {
    if (five.every((reading) => distance(reading, five[0]) <= 1e-9)) return;
    const last = this.#corners[this.#corners.length - 1];
    const goesOn = last.ticks === Math.round(from) && last.start?.ticks !== last.ticks;
    cornersOf(five, tolerance).forEach((place, at) => {
      const start = at === 0 && !goesOn ? this.#track.momentAt(from) : undefined;
      this.#add(interpolated(five, place), from + ((to - from) * place) / 4, start);
    });
    this.#latest = five[4];
  };

  /** @type {(exact: number[], ticks: number, start: Moment | undefined) => void} */
  #add(exact, ticks, start) {
    const point = exact.map((part) => rounded(part, DECIMALS));
    const last = this.#corners.at(-1);
    const length = last ? last.length + Math.hypot(point[0] - last.point[0], point[1] - last.point[1]) : 0;
    this.#corners.push({ point, length, ticks: Math.round(ticks), start });
  }

  #close() {
    const [corners, { entry }, { shapes, outlines }] = [this.#corners, this, this.#run];
    if (corners.length === 0) return;
    shapes.setFirst(entry, "d", lineThrough(corners.map(({ point }) => point)));
    shapes.setFirst(entry, "draw", 0);
    if (!entry.tracks.has("x") && !entry.tracks.has("y")) {
      // Like any path, it turns and scales about its middle.
      outlines.read(entry.first.d);
      const [x, y] = middleOf(outlines.bounds() ?? [0, 0, 0, 0]);
      const place = { originX: x, originY: y, x: entry.first.x + x, y: entry.first.y + y };
      for (const [name, value] of Object.entries(place)) shapes.setFirst(entry, name, value);
    }
    const whole = corners[corners.length - 1].length || 1;
    const shareOf = (/** @type {Corner} */ { length }) =>
      rounded(length / whole, Math.ceil(Math.log10(whole + 1)) + DECIMALS);
    for (let first = 1, end = 2; first < corners.length; first = end++) {
      while (end < corners.length && !corners[end].start) end++;
      const start = /** @type {Moment} */ (corners[first].start);
      const keys = corners
        .slice(first, end)
        .map((corner) => ({ time: toSeconds(corner.ticks - start.ticks), value: shareOf(corner) }));
      for (const key of keys.slice(0, -1)) key.time = rounded(key.time, 6);
      if (keys.length === 1 && keys[0].time === 0) this.#track.set(start, keys[0].value);
      else this.#track.addKeys(start, [{ time: 0, value: shareOf(corners[first - 1]) }, ...keys], "linear");
    }
  }
}

/** @param {number[][]} points */
const lineThrough = (points) =>
  pathData(points.length > 0 ? "M".padEnd(points.length, "L") : "", points.flat(), DECIMALS);
