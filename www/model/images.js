// Decodes a model's images, with the browser's own decoders.

/** @import { NamedBytes } from "./files.js" */

/** Every device can show a texture of this side. */
const MAX_TEXTURE_SIDE = 2048;
/** All textures together are shrunk to this many pixels. */
const MAX_TEXTURE_PIXELS = 2 ** 25;
const AS_STORED = /** @type {const} */ ({ colorSpaceConversion: "none", premultiplyAlpha: "none" });

/**
 * Decodes images one at a time, into the form that `src/scenes/model/files.rs` reads. One that
 * cannot be decoded is left out, and the scene makes a note of it.
 * @param {[name: string, bytes: Uint8Array<ArrayBuffer>][]} images
 * @returns {Promise<NamedBytes[]>}
 */
export async function decodeImages(images) {
  // A 2D canvas would lose the colour of transparent pixels, which an opaque material shows.
  const gl = images.length > 0 && document.createElement("canvas").getContext("webgl2");
  if (!gl) return [];
  const side = Math.min(MAX_TEXTURE_SIDE, Math.floor(Math.sqrt(MAX_TEXTURE_PIXELS / images.length)));
  const decoded = [];
  try {
    for (const [name, encoded] of images) {
      const bitmap = await bitmapOf(encoded, gl.getParameter(gl.MAX_TEXTURE_SIZE)).catch(() => undefined);
      if (bitmap) decoded.push({ name, bytes: pixelsOf(gl, bitmap, side) });
      bitmap?.close();
    }
    if (gl.isContextLost()) throw new Error("the graphics card gave up on its textures; try again");
  } finally {
    gl.getExtension("WEBGL_lose_context")?.loseContext();
  }
  return decoded;
}

/**
 * @param {Uint8Array<ArrayBuffer>} encoded
 * @param {number} side The most that the graphics card takes.
 */
async function bitmapOf(encoded, side) {
  // A blob needs no address, so a strict content security policy has nothing to refuse.
  const whole = await createImageBitmap(new Blob([encoded]), AS_STORED);
  if (Math.max(whole.width, whole.height) <= side) return whole;
  const [resizeWidth, resizeHeight] = [Math.min(whole.width, side), Math.min(whole.height, side)];
  return createImageBitmap(whole, { ...AS_STORED, resizeWidth, resizeHeight }).finally(() => whole.close());
}

/**
 * Its width and then its pixels, with neither side longer than `side`.
 * @param {WebGL2RenderingContext} gl
 * @param {ImageBitmap} bitmap
 * @param {number} side
 */
function pixelsOf(gl, bitmap, side) {
  let { width, height } = bitmap;
  let target = createTarget(gl, width, height);
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
  while (width > side || height > side) {
    // Shrinking by more than half at once would pass over some pixels.
    const [across, down] = [width, height].map((size) => Math.min(size, Math.max(side, Math.ceil(size / 2))));
    const smaller = createTarget(gl, across, down);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, target.framebuffer);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, across, down, gl.COLOR_BUFFER_BIT, gl.LINEAR);
    target.release();
    [target, width, height] = [smaller, across, down];
  }
  const bytes = new Uint8Array(4 + 4 * width * height);
  new DataView(bytes.buffer).setUint32(0, width, true);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, target.framebuffer);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes.subarray(4));
  target.release();
  return bytes;
}

/**
 * Binds a new texture, and a framebuffer that draws to it.
 * @param {WebGL2RenderingContext} gl
 * @param {number} width
 * @param {number} height
 */
function createTarget(gl, width, height) {
  const [texture, framebuffer] = [gl.createTexture(), gl.createFramebuffer()];
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  const release = () => {
    gl.deleteFramebuffer(framebuffer);
    gl.deleteTexture(texture);
  };
  return { framebuffer, release };
}
