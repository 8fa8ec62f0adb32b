// Makes a picture, GIF or video of a player's run. It needs no dialog, so a script can call it.
import { download } from "../download.js";
import { FrameCanvas } from "./frame-canvas.js";
import { FORMATS, findFaults, listFrames, timeOf } from "./plan.js";

/** @import { HostedPlayer } from "../../package/shared/host-types.js" */
/** @import { Frame, Plan } from "./plan.js" */

/**
 * @typedef {object} Encoder
 * @property {(frame: Frame) => void | Promise<void>} add Takes what is on the canvas.
 * @property {() => Blob | Promise<Blob>} finish
 * @property {() => Promise<void>} [abandon]
 */

/**
 * Each frame is drawn for its exact time, however long that takes.
 * @param {HostedPlayer} player It is left as it was.
 * @param {Plan} plan
 * @param {object} [options]
 * @param {AbortSignal} [options.signal] Cancels the export, which then rejects with the reason.
 * @param {FrameCanvas} [options.canvas] The one that the player draws on already, as it has only one.
 * @param {(done: number, total: number, frame: HTMLCanvasElement) => void} [options.onProgress]
 * @returns {Promise<Blob>}
 */
export async function exportFile(player, plan, { signal, canvas, onProgress } = {}) {
  if (!Object.hasOwn(FORMATS, plan.format)) {
    throw new Error(`unknown format "${plan.format}": the formats are ${Object.keys(FORMATS).join(", ")}`);
  }
  const faults = findFaults(plan, player.duration);
  if (faults.size > 0) throw new Error([...faults.values()].join(" "));

  const target = canvas ?? new FrameCanvas(player);
  target.resize(plan);
  /** @param {Pick<Frame, "start">} frame */
  const draw = async ({ start }) => {
    await nextTask();
    signal?.throwIfAborted();
    target.draw(timeOf(plan, start));
  };
  /** @type {Encoder | undefined} */
  let encoder;
  try {
    if (plan.format === "png") {
      await draw({ start: 0 });
      return await pngOf(target.canvas);
    }
    const frames = listFrames(plan);
    encoder = await (plan.format === "gif"
      ? (await download(() => import("./gif.js"))).startGif(target, frames, draw)
      : (await download(() => import("./video.js"))).startVideo(target.canvas, plan));
    for (const [index, frame] of frames.entries()) {
      await draw(frame);
      await encoder.add(frame);
      onProgress?.(index + 1, frames.length, target.canvas);
    }
    return await encoder.finish();
  } catch (error) {
    // An encoder that has failed may fail again here, which would hide the cause.
    await encoder?.abandon?.().catch(() => {});
    throw error;
  } finally {
    if (!canvas) target.close();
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
