// The frames of a GIF or a video: when each is shown, and which picture of the scene it holds.

/**
 * @typedef {object} Run What an export must know of a scene.
 * @property {number} duration In seconds. It is infinite for a scene that repeats.
 * @property {number[]} pauses Their times, in order.
 */

/** @typedef {{ time: number, step?: number }} Position A time of the scene, and at a pause its number from 1. */
/** @typedef {Position & { start: number, end: number }} Frame Between two times of the file, in seconds. */

/**
 * @typedef {object} Range
 * @property {string} format
 * @property {number} from
 * @property {number} to
 * @property {number} fps
 * @property {number} [hold]
 * @property {number} [rate]
 */

/** Seconds: more than the rounding of a sum, and far less than a frame. */
const MOMENT = 1e-6;
/** Browsers show a GIF's frame for 0.1 s if it asks for less than this many seconds. */
const SHORTEST_GIF_FRAME = 0.02;

/**
 * The pauses within the range, in the order in which the file meets them.
 * @param {Range} range
 * @param {Run} run
 * @returns {(Position & { start: number })[]} With the time of the file at which each hold starts.
 */
function holdsOf({ from, to, hold = 0, rate = 1 }, { duration, pauses }) {
  const within = pauses
    .map((time, index) => ({ time, step: index + 1 }))
    .filter(({ time }) => time >= from && (time < to || to >= duration));
  if (rate < 0) within.reverse();
  const origin = rate < 0 ? to : from;
  return within.map((pause, index) => ({ ...pause, start: (pause.time - origin) / rate + index * hold }));
}

/**
 * Whether the file runs into an end of the scene, which then gets a frame of its own. Any other
 * range stops just short of its end, so that a loop does not show one picture twice.
 * @param {Range} range
 * @param {Run} run
 */
function showsEnd({ from, to, rate = 1 }, { duration }) {
  return rate < 0 ? from === 0 && Number.isFinite(duration) : to >= duration;
}

/**
 * The seconds that the motion and the holds take, and how many frames fill them.
 * @param {Range} range
 * @param {Run} run
 */
function measure(range, run) {
  const { format, from, to, fps, hold = 0, rate = 1 } = range;
  const length = (to - from) / Math.abs(rate) + hold * holdsOf(range, run).length;
  const count = Math.round(length * fps);
  const isLastTooShort = format === "gif" && length - (count - 1) / fps < SHORTEST_GIF_FRAME - MOMENT;
  return { length, count: isLastTooShort ? count - 1 : count };
}

/**
 * @param {Range} range
 * @param {Run} run
 */
export function countFrames(range, run) {
  return measure(range, run).count + Number(showsEnd(range, run));
}

/**
 * How long the file lasts, in seconds.
 * @param {Range} range
 * @param {Run} run
 */
export function lengthOf(range, run) {
  return measure(range, run).length + Number(showsEnd(range, run)) / range.fps;
}

/**
 * The frames are 1/fps apart, and the last of the motion takes up what is left.
 * @param {Range} range
 * @param {Run} run
 * @returns {Generator<Frame>}
 */
export function* framesOf(range, run) {
  const { from, to, fps, hold = 0, rate = 1 } = range;
  const { length, count } = measure(range, run);
  const holds = holdsOf(range, run);
  let passed = 0;
  for (let index = 0; index < count; index++) {
    const [start, end] = [index / fps, index + 1 < count ? (index + 1) / fps : length];
    while (passed < holds.length && holds[passed].start + hold <= start + MOMENT) passed++;
    const [before, next] = [holds[passed - 1], holds[passed]];
    if (next && next.start <= start + MOMENT) yield { ...next, start, end };
    else {
      const time = (rate < 0 ? to : from) + (start - passed * hold) * rate;
      // The time of a pause would show its step again, and not what follows it.
      yield {
        time: before && rate > 0 ? Math.max(time, before.time + MOMENT) : Math.max(time, 0),
        start,
        end,
      };
    }
  }
  if (showsEnd(range, run)) yield { time: rate < 0 ? from : to, start: length, end: length + 1 / fps };
}
