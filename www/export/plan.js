// What an export may be, and the frames that it then has.

/** @typedef {"png" | "gif" | "webm" | "mp4"} Format */

/**
 * @typedef {object} Plan A PNG is the frame at `from`, and has no use for `to`, `fps` and `rate`.
 * @property {Format} format
 * @property {number} width In pixels.
 * @property {number} height
 * @property {number} from In seconds.
 * @property {number} to
 * @property {number} fps
 * @property {number} [rate] Seconds of the scene to a second of the file: 1 unless given. Below zero,
 *   the file runs from `to` back to `from`.
 */

/** @typedef {Exclude<keyof Plan, "format" | "rate">} Field */

/**
 * @typedef {object} Frame
 * @property {number} start Seconds from the start of the file.
 * @property {number} end
 */

const MIN_SIDE = 16;
export const MAX_FRAMES = 10_000;
/** The file is put together in memory. */
export const MAX_MEGABYTES = 500;
/** Browsers show a GIF's frame for 0.1 s if it asks for less than this many seconds. */
const SHORTEST_GIF_FRAME = 0.02;
/** The latest time that a player reaches. */
const MAX_TIME = 1e9;

/** @type {Record<Format, { label: string, maxSide: number, maxFps: number }>} */
export const FORMATS = {
  png: { label: "PNG", maxSide: 4096, maxFps: 0 },
  gif: { label: "GIF", maxSide: 2048, maxFps: 1 / SHORTEST_GIF_FRAME },
  webm: { label: "WebM", maxSide: 4096, maxFps: 120 },
  mp4: { label: "MP4", maxSide: 4096, maxFps: 120 },
};

/**
 * What is wrong with each field of a plan. Nothing is, if the result is empty.
 * @param {Plan} plan
 * @param {number} duration The scene's.
 * @returns {Map<Field, string>}
 */
export function findFaults(plan, duration) {
  const { label, maxSide, maxFps } = FORMATS[plan.format];
  /** @type {Map<Field, string>} */
  const faults = new Map();
  /** @type {(field: Field, holds: boolean, message: string) => void} */
  const need = (field, holds, message) => void (holds || faults.has(field) || faults.set(field, message));
  /** @type {(field: Field, least: number, most: number) => boolean} */
  const within = (field, least, most) =>
    Number.isFinite(plan[field]) && plan[field] >= least && plan[field] <= most;

  for (const side of /** @type {const} */ (["width", "height"])) {
    const fits = Number.isInteger(plan[side]) && within(side, MIN_SIDE, maxSide);
    need(side, fits, `For ${label}, the ${side} must be a whole number from ${MIN_SIDE} to ${maxSide}.`);
    need(side, plan.format !== "mp4" || plan[side] % 2 === 0, `For MP4, the ${side} must be even.`);
  }
  const end = lastTime(duration);
  need("from", within("from", 0, end), `The start must be from 0 to ${end} s.`);
  if (plan.format === "png") return faults;

  need("to", within("to", 0, end), `The end must be from 0 to ${end} s.`);
  need("fps", within("fps", 1, maxFps), `For ${label}, the frame rate must be from 1 to ${maxFps}.`);
  if (faults.has("from") || faults.has("to") || faults.has("fps")) return faults;
  const count = countFrames(plan);
  need("to", count >= 1, "The end must be at least one frame after the start.");
  need("to", count <= MAX_FRAMES, `That makes ${count} frames, and the limit is ${MAX_FRAMES}.`);
  return faults;
}

/**
 * The latest time to ask for: a scene's end, rounded up to a millisecond so that it can be typed.
 * @param {number} duration
 */
export function lastTime(duration) {
  return Math.min(Math.ceil(duration * 1000 - 1e-6) / 1000, MAX_TIME);
}

/**
 * How long the file lasts, in seconds.
 * @param {Plan} plan
 */
export function lengthOf({ from, to, rate = 1 }) {
  return (to - from) / Math.abs(rate);
}

/**
 * The scene's time that the file shows when it has run for `seconds`.
 * @param {Plan} plan
 * @param {number} seconds
 */
export function timeOf({ format, from, to, rate = 1 }, seconds) {
  return (rate < 0 && format !== "png" ? to : from) + seconds * rate;
}

/** @param {Plan} plan */
export function countFrames(plan) {
  const { format, fps } = plan;
  const count = Math.round(lengthOf(plan) * fps);
  const last = lengthOf(plan) - (count - 1) / fps;
  return format === "gif" && last < SHORTEST_GIF_FRAME - 1e-6 ? count - 1 : count;
}

/**
 * The frames are 1/fps apart, and the last takes up what is left. None shows the end itself, so
 * a loop does not show the same picture twice.
 * @param {Plan} plan
 * @returns {Frame[]}
 */
export function listFrames(plan) {
  const length = countFrames(plan);
  return Array.from({ length }, (_, index) => ({
    start: index / plan.fps,
    end: index + 1 < length ? (index + 1) / plan.fps : lengthOf(plan),
  }));
}

/** @param {number} bytes What an encoder has written so far. */
export function checkFileSize(bytes) {
  if (bytes <= MAX_MEGABYTES * 1e6) return;
  throw new Error(`the file would pass the limit of ${MAX_MEGABYTES} MB; choose a smaller size or range`);
}
