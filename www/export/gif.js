// GIF, through gifenc. One palette serves the whole file, so colours do not flicker, and each
// frame holds only the pixels that changed.
import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";
import { checkFileSize } from "./plan.js";

/** @import { FrameCanvas } from "./frame-canvas.js" */
/** @import { Frame } from "./plan.js" */

/** The palette's last entry, which lets the frame before show through. */
const UNCHANGED = 255;
/** The disposal method that leaves a frame in place for the next to draw over. */
const KEEP_FRAME = 1;
/** How many frames the palette is chosen from, and about how many pixels of each. */
const SAMPLED_FRAMES = 16;
const SAMPLED_PIXELS = 100_000;

/**
 * @param {FrameCanvas} target
 * @param {Frame[]} frames
 * @param {(frame: Frame) => Promise<void>} draw Puts a frame on the canvas.
 * @returns {Promise<import("./file.js").Encoder>}
 */
export async function startGif(target, frames, draw) {
  const { width, height } = target.canvas;
  const colors = quantize(await samplePixels(target, frames, draw), UNCHANGED);
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, index) => colors[index] ?? [0, 0, 0]);
  const indexOf = matcherFor(colors);
  const shown = new Uint8Array(width * height).fill(UNCHANGED);
  const changes = new Uint8Array(width * height);
  const gif = GIFEncoder();
  return {
    add({ start, end }) {
      const pixels = target.pixels();
      for (let at = 0; at < shown.length; at++) {
        const index = indexOf(pixels[4 * at], pixels[4 * at + 1], pixels[4 * at + 2]);
        changes[at] = index === shown[at] ? UNCHANGED : index;
        shown[at] = index;
      }
      gif.writeFrame(changes, width, height, {
        palette: start === 0 ? palette : undefined,
        // Delays are whole hundredths. Rounding the times, not the lengths, keeps the total right.
        delay: 10 * (Math.round(100 * end) - Math.round(100 * start)),
        transparent: start > 0,
        transparentIndex: UNCHANGED,
        dispose: KEEP_FRAME,
      });
      checkFileSize(gif.bytesView().length);
    },
    finish() {
      gif.finish();
      return new Blob([gif.bytesView()], { type: "image/gif" });
    },
  };
}

/**
 * RGBA pixels from all over the picture and the range.
 * @param {FrameCanvas} target
 * @param {Frame[]} frames
 * @param {(frame: Frame) => Promise<void>} draw
 */
async function samplePixels(target, frames, draw) {
  const count = Math.min(SAMPLED_FRAMES, frames.length);
  const area = target.canvas.width * target.canvas.height;
  const each = Math.min(SAMPLED_PIXELS, area);
  const samples = new Uint32Array(count * each);
  for (let sampled = 0; sampled < count; sampled++) {
    await draw(frames[Math.round((sampled * (frames.length - 1)) / Math.max(count - 1, 1))]);
    const pixels = new Uint32Array(target.pixels().buffer);
    for (let at = 0; at < each; at++) samples[sampled * each + at] = pixels[Math.floor((at * area) / each)];
  }
  return new Uint8Array(samples.buffer);
}

/**
 * Finds a colour's nearest in the palette. gifenc's own mapping forgets its choices between
 * frames, which makes still areas shimmer.
 * @param {number[][]} colors
 * @returns {(red: number, green: number, blue: number) => number}
 */
function matcherFor(colors) {
  const known = new Int16Array(1 << 18).fill(-1);
  return (red, green, blue) => {
    const key = ((red >> 2) << 12) | ((green >> 2) << 6) | (blue >> 2);
    if (known[key] < 0) known[key] = nearestColorIndex(colors, [red, green, blue]);
    return known[key];
  };
}
