// What an export may be.
import { countFrames } from "./frames.js";

/** @typedef {"png" | "svg" | "gif" | "webm" | "mp4"} Format */

/**
 * @typedef {object} Plan A still is the frame at `from`, and has no use for `to`, `fps`, `hold` and `rate`.
 * @property {Format} format
 * @property {number} width In pixels.
 * @property {number} height
 * @property {number} from In seconds.
 * @property {number} to
 * @property {number} fps
 * @property {number} [step] For a still at a time that several steps share: which one, from 1.
 * @property {number} [hold] The seconds for which the file rests at each pause: 0 unless given.
 * @property {boolean} [transparent] Leaves the background out.
 * @property {number} [rate] Seconds of the scene to a second of the file: 1 unless given. Below zero,
 *   the file runs from `to` back to `from`.
 */

/** @typedef {"width" | "height" | "from" | "to" | "fps" | "hold"} Field */

export const USUAL_FPS = 30;
export const USUAL_HOLD = 2;
const MAX_HOLD = 600;
/** A GIF is put together in memory. */
const MAX_GIF_MEGABYTES = 500;
const MIN_SIDE = 16;
/** The latest time that a player reaches. */
const MAX_TIME = 1e9;

const STILL = { isStill: true, hasAlpha: true, maxSide: 4096, maxFps: 0, maxFrames: 1 };
const VIDEO = { isStill: false, hasAlpha: true, maxSide: 4096, maxFps: 120, maxFrames: 1_000_000 };

/** @type {Record<Format, typeof STILL & { label: string }>} */
export const FORMATS = {
  png: { ...STILL, label: "PNG" },
  svg: { ...STILL, label: "SVG" },
  // Browsers show a GIF's frame for 0.1 s if it asks for less than 0.02.
  gif: { ...VIDEO, label: "GIF", maxSide: 2048, maxFps: 50, maxFrames: 10_000 },
  webm: { ...VIDEO, label: "WebM" },
  mp4: { ...VIDEO, label: "MP4", hasAlpha: false },
};

/**
 * What is wrong with each field of a plan. Nothing is, if the result is empty.
 * @param {Plan} plan
 * @param {import("./frames.js").Run} run
 * @returns {Map<Field, string>}
 */
export function findFaults(plan, run) {
  const { label, isStill, maxSide, maxFps, maxFrames } = FORMATS[plan.format];
  /** @type {Map<Field, string>} */
  const faults = new Map();
  /** @type {(field: Field, holds: boolean, message: string) => void} */
  const need = (field, holds, message) => void (holds || faults.has(field) || faults.set(field, message));
  /** @type {(field: Field, least: number, most: number) => boolean} */
  const within = (field, least, most) => (plan[field] ?? 0) >= least && (plan[field] ?? 0) <= most;

  for (const side of /** @type {const} */ (["width", "height"])) {
    const fits = Number.isInteger(plan[side]) && within(side, MIN_SIDE, maxSide);
    need(side, fits, `For ${label}, the ${side} must be a whole number from ${MIN_SIDE} to ${maxSide}.`);
    need(side, plan.format !== "mp4" || plan[side] % 2 === 0, `For MP4, the ${side} must be even.`);
  }
  const end = lastTime(run.duration);
  need("from", within("from", 0, end), `The ${isStill ? "time" : "start"} must be from 0 to ${end} s.`);
  if (isStill) return faults;

  need("to", within("to", 0, end), `The end must be from 0 to ${end} s.`);
  need("fps", within("fps", 1, maxFps), `For ${label}, the frame rate must be from 1 to ${maxFps}.`);
  need("hold", within("hold", 0, MAX_HOLD), `The hold at a pause must be from 0 to ${MAX_HOLD} s.`);
  if ([...faults.keys()].some((field) => field !== "width" && field !== "height")) return faults;
  const count = countFrames(plan, run);
  need("to", plan.to >= plan.from && count >= 1, "The end must be at least one frame after the start.");
  need("to", count <= maxFrames, `That makes ${count} frames, and the limit for ${label} is ${maxFrames}.`);
  return faults;
}

/**
 * The latest time to ask for: a scene's end, rounded up to a millisecond so that it can be typed.
 * @param {number} duration
 */
export function lastTime(duration) {
  return Math.min(Math.max(Math.ceil(duration * 1000 - 1e-6), 0) / 1000, MAX_TIME);
}

/** @param {number} bytes What has been written so far. */
export function checkGifSize(bytes) {
  if (bytes <= MAX_GIF_MEGABYTES * 1e6) return;
  throw new Error(`the GIF would pass the limit of ${MAX_GIF_MEGABYTES} MB; choose a smaller size or range`);
}
