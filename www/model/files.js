// Reads what the visitor chose or dropped. Nothing here makes a request.

/** @typedef {{ name: string, bytes: Uint8Array<ArrayBuffer> }} NamedBytes */

const MAX_MEBIBYTES = 128;
const MAX_FILES = 2000;
/** What a model may need of a folder. */
const USEFUL = /\.(glb|gltf|bin|png|jpe?g|webp|avif)$/i;
/** Every device can show a texture of this side. */
const MAX_TEXTURE_SIDE = 2048;
/** All textures together are shrunk to this many pixels. */
const MAX_TEXTURE_PIXELS = 2 ** 25;

/**
 * @param {(File | FileSystemEntry)[]} chosen Files, and folders.
 * @returns {Promise<NamedBytes[]>}
 */
export async function readFiles(chosen) {
  /** @type {File[]} */
  const files = [];
  const waiting = [...chosen];
  // The list grows as folders are opened.
  for (const item of waiting) {
    if (waiting.length > MAX_FILES) throw new Error(`there are too many files: the limit is ${MAX_FILES}`);
    if (item instanceof File) files.push(item);
    else if (item.isDirectory)
      waiting.push(...(await entriesOf(/** @type {FileSystemDirectoryEntry} */ (item))));
    else if (USEFUL.test(item.name) && !item.name.startsWith("."))
      files.push(await new Promise((...settle) => /** @type {FileSystemFileEntry} */ (item).file(...settle)));
  }
  if (files.reduce((bytes, { size }) => bytes + size, 0) > MAX_MEBIBYTES * 2 ** 20)
    throw new Error(`it is too large: the limit is ${MAX_MEBIBYTES} MiB, for all its files together`);
  return Promise.all(
    files.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })),
  );
}

/** @param {FileSystemDirectoryEntry} folder */
async function entriesOf(folder) {
  const reader = folder.createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  while (entries.length <= MAX_FILES) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((...settle) => reader.readEntries(...settle));
    if (some.length === 0) break;
    entries.push(...some);
  }
  return entries;
}

/**
 * Decodes images one at a time, into the form that `src/scenes/model/files.rs` reads. One that
 * cannot be decoded is left out, and the scene makes a note of it.
 * @param {[name: string, bytes: Uint8Array<ArrayBuffer>][]} images
 * @returns {Promise<NamedBytes[]>}
 */
export async function decodeImages(images) {
  const side = Math.min(MAX_TEXTURE_SIDE, Math.floor(Math.sqrt(MAX_TEXTURE_PIXELS / images.length)));
  const decoded = [];
  for (const [name, encoded] of images) {
    // A blob needs no address, so a strict content security policy has nothing to refuse.
    const options = /** @type {const} */ ({ colorSpaceConversion: "none" });
    const bitmap = await createImageBitmap(new Blob([encoded]), options).catch(() => undefined);
    if (!bitmap) continue;
    const [width, height] = [Math.min(bitmap.width, side), Math.min(bitmap.height, side)];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (context) {
      context.imageSmoothingQuality = "high";
      context.drawImage(bitmap, 0, 0, width, height);
      const bytes = new Uint8Array(4 + 4 * width * height);
      new DataView(bytes.buffer).setUint32(0, width, true);
      bytes.set(context.getImageData(0, 0, width, height).data, 4);
      decoded.push({ name, bytes });
    }
    bitmap.close();
  }
  return decoded;
}
