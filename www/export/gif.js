// GIF, through gifenc. One palette serves the whole file, so colours do not flicker, and each
// frame holds only the pixels that changed.
import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";
import { checkGifSize } from "./plan.js";

/** @import { FrameCanvas } from "./frame-canvas.js" */
/** @import { Frame } from "./frames.js" */

/** The palette's last entry, which lets what is behind a frame show through. */
const CLEAR = 255;
/** A GIF's pixel is either clear or not. */
const LEAST_ALPHA = 128;
/** What becomes of a frame when the next is drawn. */
const DISPOSAL = { keep: 1, clear: 2 };
/** A frame's delay is stored in 16 bits, as hundredths of a second. */
const LONGEST_FRAME = 600;
/** How many frames the palette is chosen from, and about how many pixels of each. */
const SAMPLED_FRAMES = 16;
const SAMPLED_PIXELS = 100_000;

/**
 * @param {FrameCanvas} target
 * @param {object} film
 * @param {Frame[]} film.frames
 * @param {(frame: Frame) => Promise<unknown>} film.draw Puts a frame on the canvas.
 * @param {boolean} film.transparent
 * @param {number} film.duration The scene's.
 * @returns {Promise<import("./encoder.js").Encoder>}
 */
export async function startGif(target, { frames, draw, transparent, duration }) {
  const { width, height } = target.canvas;
  const colors = quantize(await samplePixels(target, frames, draw), CLEAR);
  const palette = Array.from({ length: CLEAR + 1 }, (_, index) => colors[index] ?? [0, 0, 0]);
  const indexOf = matcherFor(colors);
  const gif = GIFEncoder();
  /** The picture that waits to be written until it is known how long it stays. */
  let waiting = { start: 0, end: 0, indices: new Uint8Array() };
  let [first, written] = [waiting.indices, waiting.indices];

  function indexed() {
    const pixels = target.pixels();
    const indices = new Uint8Array(width * height);
    for (let at = 0, byte = 0; at < indices.length; at++, byte += 4) {
      const isClear = pixels[byte + 3] < LEAST_ALPHA;
      indices[at] = isClear ? CLEAR : indexOf(pixels[byte], pixels[byte + 1], pixels[byte + 2]);
    }
    return indices;
  }

  function write() {
    const { start, end, indices } = waiting;
    const isWhole = start === 0 || transparent;
    const changes = isWhole ? indices : indices.map((index, at) => (index === written[at] ? CLEAR : index));
    gif.writeFrame(changes, width, height, {
      palette: start === 0 ? palette : undefined,
      // Delays are whole hundredths. Rounding the times, not the lengths, keeps the total right.
      delay: 10 * (Math.round(100 * end) - Math.round(100 * start)),
      transparent: start > 0 || transparent,
      transparentIndex: CLEAR,
      dispose: transparent ? DISPOSAL.clear : DISPOSAL.keep,
    });
    written = indices;
    checkGifSize(gif.bytesView().length);
  }

  return {
    add({ start, end, time }, isNew) {
      if (start === 0) return void (waiting = { start, end, indices: (first = indexed()) });
      if (!isNew && end - waiting.start < LONGEST_FRAME) return void (waiting.end = end);
      const indices = indexed();
      // A GIF repeats, so a scene that ends as it began would show that picture twice.
      const isEnd = start === frames.at(-1)?.start && (time >= duration || time === 0);
      if (isEnd && indices.every((index, at) => index === first[at])) return;
      write();
      waiting = { start, end, indices };
    },
    finish() {
      write();
      gif.finish();
      return new Blob([gif.bytesView()], { type: "image/gif" });
    },
  };
}

/**
 * RGBA pixels from all over the picture and the range.
 * @param {FrameCanvas} target
 * @param {Frame[]} frames
 * @param {(frame: Frame) => Promise<unknown>} draw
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
