// Turns a function into curves: as fine as its bends need, cut at the edge of a box, and broken
// wherever it jumps or is undefined.
import { TOLERANCE, distance, pointOn, straight, through } from "./cubics.js";

/** @import { Cubic, Point } from "./cubics.js" */
/** @typedef {{ left: number, right: number, top: number, bottom: number }} Box */
/** @typedef {Point & { t: number, zone: number }} Sample `zone` says which edges of the box it is beyond. */
/** @typedef {{ cubics: Cubic[], samples: Sample[] }} Stroke One unbroken piece. */

const INSIDE = 0;
const UNDEFINED = -1;
/** A curve that only touches an edge is not cut by a rounding error. */
const SLACK = 1e-6;
/** Each has six samples, so that a plot as wide as the field has one every few units. */
const FIRST_SPANS = 32;
/** A span is not halved once it is this share of the range. */
const FINEST = 1 / 2048;
/** How often so fine a span may still be broken, since some functions break without end. */
const FINE_BREAKS = 3;
/** Enough halvings to use up a number's digits. */
const HALVINGS = 48;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/**
 * @param {(t: number) => Point} at NaN where it is undefined.
 * @param {number[]} range
 * @param {Box} box
 * @returns {Stroke[]}
 */
export function strokesOf(at, [low, high], box) {
  const sampler = new Sampler(at, box, (high - low) * FINEST);
  let start = sampler.sample(low);
  for (let i = 1; i <= FIRST_SPANS; i++) {
    // Uneven spans, so that no wave can hide between the samples.
    const share = i === FIRST_SPANS ? 1 : (i + (((i * GOLDEN) % 1) - 0.5) / 2) / FIRST_SPANS;
    const end = sampler.sample(share === 1 ? high : low + (high - low) * share);
    sampler.span(start, end, 0);
    start = end;
  }
  return sampler.strokes
    .filter(({ samples }) => samples.some((sample) => distance(sample, samples[0]) > TOLERANCE / 10))
    .map((stroke) => ({ ...stroke, cubics: sampler.evenly(stroke) ?? stroke.cubics }));
}

/**
 * @param {Point} point
 * @param {Box} box
 * @param {number} slack
 */
function zoneOf({ x, y }, { left, right, top, bottom }, slack = SLACK) {
  if (Number.isNaN(x) || Number.isNaN(y)) return UNDEFINED;
  const across = x < left - slack ? 1 : x > right + slack ? 2 : 0;
  return across + (y < top - slack ? 4 : y > bottom + slack ? 8 : 0);
}

class Sampler {
  /** @type {Stroke[]} */
  strokes = [];

  /**
   * @param {(t: number) => Point} at
   * @param {Box} box
   * @param {number} finest
   */
  constructor(at, box, finest) {
    this.at = at;
    this.box = box;
    this.finest = finest;
  }

  /** @type {(t: number) => Sample} */
  sample(t) {
    const point = this.at(t);
    return { t, x: point.x, y: point.y, zone: zoneOf(point, this.box) };
  }

  /** @type {(a: Sample, b: Sample, share?: number) => Sample} */
  within(a, b, share = 0.5) {
    return this.sample(a.t + (b.t - a.t) * share);
  }

  /** @type {(a: Sample, d: Sample, fineBreaks: number) => void} */
  span(a, d, fineBreaks) {
    if (a.t < d.t) this.fit(a, this.within(a, d, 1 / 3), this.within(a, d, 2 / 3), d, fineBreaks);
  }

  /**
   * Tests the cubic through four samples against three more, which then serve its halves.
   * @type {(a: Sample, b: Sample, c: Sample, d: Sample, fineBreaks: number) => void}
   */
  fit(a, b, c, d, fineBreaks) {
    const seven = [a, this.within(a, b), b, this.within(b, c), c, this.within(c, d), d];
    const isFine = d.t - a.t < this.finest;
    const change = seven.findIndex(({ zone }) => zone !== a.zone);
    if (change < 0 && a.zone !== INSIDE) return;
    const cubic = through(a, b, c, d);
    const isClose = (/** @type {number} */ i) => distance(pointOn(cubic, i / 6), seven[i]) < TOLERANCE;
    if (change < 0 && isClose(1) && isClose(3) && isClose(5)) return this.add([cubic], seven);

    const gap = change < 0 ? this.jump(seven, isFine) : this.edge(seven[change - 1], seven[change]);
    if (gap) {
      if (isFine && ++fineBreaks > FINE_BREAKS) return;
      this.span(a, gap[0], fineBreaks);
      this.span(gap[1], d, fineBreaks);
    } else if (isFine) {
      this.add(
        seven.slice(1).map((end, i) => straight(seven[i], end)),
        seven,
      );
    } else {
      this.fit(a, seven[1], b, seven[3], fineBreaks);
      this.fit(seven[3], c, seven[5], d, fineBreaks);
    }
  }

  /**
   * The last sample in the zone of `a`, and the first beyond it.
   * @type {(a: Sample, b: Sample) => Sample[]}
   */
  edge(a, b) {
    for (let i = 0; i < HALVINGS && !(distance(a, b) < TOLERANCE / 100); i++) {
      const middle = this.within(a, b);
      if (middle.zone === a.zone) a = middle;
      else b = middle;
    }
    return [a, b];
  }

  /**
   * The two sides of a jump: a step that stays wide however often it is halved.
   * @type {(samples: Sample[], isLastChance: boolean) => Sample[] | undefined}
   */
  jump(samples, isLastChance) {
    const steps = samples.slice(1).map((sample, i) => distance(samples[i], sample));
    const widest = Math.max(...steps);
    if (!isLastChance && 2 * widest < steps.reduce((sum, step) => sum + step)) return undefined;
    let [a, b] = samples.slice(steps.indexOf(widest));
    for (let i = 0; i < HALVINGS; i++) {
      if (distance(a, b) < TOLERANCE) return undefined;
      const middle = this.within(a, b);
      if (middle.zone !== INSIDE) return this.edge(a, middle);
      if (distance(a, middle) > distance(middle, b)) b = middle;
      else a = middle;
    }
    return [a, b];
  }

  /** @type {(cubics: Cubic[], samples: Sample[]) => void} */
  add(cubics, samples) {
    const last = this.strokes.at(-1);
    if (last?.samples.at(-1) !== samples[0]) return void this.strokes.push({ cubics, samples });
    last.cubics.push(...cubics);
    last.samples.push(...samples.slice(1));
  }

  /**
   * The same stroke as 1, 2, 4, … cubics of equal span, if so few pass all its samples. Their number
   * seldom changes while the function does, so a plot that follows a value can glide.
   * @type {(stroke: Stroke) => Cubic[] | undefined}
   */
  evenly({ cubics, samples }) {
    const [first, last] = [samples[0], samples[samples.length - 1]];
    for (let count = 1; count <= 2 * cubics.length; count *= 2) {
      /** @type {Cubic[]} */
      const even = [];
      const node = (/** @type {number} */ place) =>
        place === count ? last : this.within(first, last, place / count);
      const passes = (/** @type {Sample} */ sample) => {
        const place = (count * (sample.t - first.t)) / (last.t - first.t);
        const index = Math.min(Math.floor(place), count - 1);
        for (let i = even.length; i <= index; i++)
          even.push(through(even[i - 1]?.[3] ?? first, node(i + 1 / 3), node(i + 2 / 3), node(i + 1)));
        return distance(pointOn(even[index], place - index), sample) < TOLERANCE;
      };
      if (samples.every(passes)) return even;
    }
    return undefined;
  }
}
