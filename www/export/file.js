// Makes a picture, GIF or video of a player's run. It needs no dialog, so the command uses it too.
import { hostOf } from "../../package/shared/host.js";
import { download } from "../download.js";
import { webVtt } from "./captions.js";
import { inMemory, onDisk } from "./destination.js";
import { FrameCanvas } from "./frame-canvas.js";
import { countFrames, framesOf } from "./frames.js";
import { FORMATS, findFaults } from "./plan.js";

/** @import { HostedPlayer } from "../../package/shared/host-types.js" */
/** @import { Position, Run } from "./frames.js" */
/** @import { Plan } from "./plan.js" */

/**
 * @typedef {object} Options
 * @property {AbortSignal} [signal] Cancels the export, which then rejects with the reason.
 * @property {FrameCanvas} [canvas] The one that the player draws on already, as it has only one.
 * @property {import("./destination.js").Destination} [destination] Where a video is written.
 * @property {(done: number, total: number) => void} [onProgress]
 */

/** A video of more frames than this is written to the disk as it is made. */
const MOST_FRAMES_IN_MEMORY = 3600;

/**
 * @param {HostedPlayer} player
 * @returns {Run}
 */
export function runOf({ duration, steps }) {
  return { duration, pauses: steps.filter(({ isPause }) => isPause).map(({ time }) => time) };
}

/**
 * A plan for the still of each step. A scene without pauses has one step, which is its end.
 * @param {HostedPlayer} player
 * @param {Plan} plan
 * @returns {Plan[]}
 */
export function stillsOfSteps({ duration, steps }, plan) {
  if (steps.length === 0) return [{ ...plan, from: duration, step: undefined }];
  return steps.map(({ time }, index) => ({ ...plan, from: time, step: index + 1 }));
}

/**
 * The WebVTT file that goes with a video. A still or a GIF has its captions in the picture.
 * @param {HostedPlayer} player
 * @param {Plan} plan
 */
export function captionsOf(player, plan) {
  if (!isVideo(plan)) return undefined;
  return webVtt(framesOf(plan, runOf(player)), ({ time, step }) => hostOf(player).captionAt(time, step));
}

/** @param {Plan} plan */
const isVideo = ({ format }) => format === "mp4" || format === "webm";

/**
 * How a plan's frames are painted.
 * @param {Plan} plan
 */
export const lookOf = (plan) => ({ transparent: Boolean(plan.transparent), captions: !isVideo(plan) });

/**
 * Each frame is drawn for its exact time, however long that takes.
 * @param {HostedPlayer} player It is left as it was.
 * @param {Plan} plan
 * @param {Options} [options]
 * @returns {Promise<Blob>}
 */
export async function exportFile(player, plan, options = {}) {
  check(player, plan);
  const { format, width, height, from, step } = plan;
  if (format === "svg") {
    const { svgOf } = await download(() => import("../../package/shared/document.js"));
    const svg = await svgOf(player, from, step, { width, height, ...lookOf(plan) });
    return new Blob([svg], { type: "image/svg+xml" });
  }
  const canvas = options.canvas ?? new FrameCanvas(player);
  try {
    canvas.resize(plan);
    if (format !== "png") return await film(runOf(player), plan, { ...options, canvas });
    canvas.draw({ time: from, step }, lookOf(plan));
    return await pngOf(canvas.canvas);
  } finally {
    if (!options.canvas) canvas.close();
  }
}

/**
 * @param {HostedPlayer} player
 * @param {Plan} plan
 */
function check(player, plan) {
  if (!Object.hasOwn(FORMATS, plan.format))
    throw new Error(`unknown format "${plan.format}": the formats are ${Object.keys(FORMATS).join(", ")}`);
  const { label, hasAlpha } = FORMATS[plan.format];
  if (plan.transparent && !hasAlpha) throw new Error(`${label} has no transparency; WebM and PNG have`);
  const faults = findFaults(plan, runOf(player));
  if (faults.size > 0) throw new Error([...faults.values()].join(" "));
}

/**
 * @param {Run} run
 * @param {Plan} plan
 * @param {Options & { canvas: FrameCanvas }} options
 */
async function film(run, plan, { signal, canvas, destination, onProgress }) {
  const [total, look] = [countFrames(plan, run), lookOf(plan)];
  /** @type {(position: Position, skipUnchanged?: boolean) => Promise<boolean>} */
  const draw = async (position, skipUnchanged = false) => {
    await nextTask();
    signal?.throwIfAborted();
    return canvas.draw(position, { ...look, skipUnchanged });
  };
  const start = async () => {
    if (plan.format === "gif") {
      const { startGif } = await download(() => import("./gif.js"));
      return startGif(canvas, { frames: [...framesOf(plan, run)], draw, ...look, duration: run.duration });
    }
    const { startVideo } = await download(() => import("./video.js"));
    destination ??= total > MOST_FRAMES_IN_MEMORY ? await onDisk() : inMemory();
    return startVideo(canvas.canvas, plan, total, destination);
  };
  const encoder = await start();
  try {
    let done = 0;
    for (const frame of framesOf(plan, run)) {
      await encoder.add(frame, await draw(frame, done > 0));
      done++;
      onProgress?.(done, total);
    }
    return await encoder.finish();
  } catch (error) {
    // An encoder that has failed may fail again here, which would hide the cause.
    await encoder.abandon?.().catch(() => {});
    throw error;
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {Promise<Blob>}
 */
async function pngOf(canvas) {
  const png = await new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
  if (!png) throw new Error("the browser could not make a PNG of this size");
  return png;
}

/** Lets the page paint and hear a click. A timer would crawl in a background tab. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}
