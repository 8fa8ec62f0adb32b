// The pictures that a script can show, read from files. The module for documents must have been loaded.
import { checkDocument } from "../../.tools/modules/documents.js";
import { measured } from "../../package/shared/document.js";
import { messageOf } from "../../package/shared/message.js";
import { NOTHING, documentText } from "./file.js";
import { LIMITS } from "./limits.js";

/**
 * @typedef {object} ScriptImage
 * @property {string} name What `stage.image` calls it.
 * @property {string} url The file, as a `data:` URL.
 * @property {number} width
 * @property {number} height
 */

/** @type {Record<string, string | undefined>} */
const TYPES_BY_EXTENSION = {
  png: "image/png",
  jpg: "image/jpeg",
  jpeg: "image/jpeg",
  webp: "image/webp",
  svg: "image/svg+xml",
};
export const IMAGE_TYPES = [...new Set(Object.values(TYPES_BY_EXTENSION))];
export const IMAGE_LIMITS =
  `A script may have ${LIMITS.images} pictures, ` +
  `with ${LIMITS.imageBytes / 1e6} MB and ${LIMITS.imagePixels / 1e6} million pixels in all.`;

/**
 * Rejects with the reason, if the file is damaged, too large or of another format.
 * @param {File} file Its name gives its format, if it has no type.
 * @returns {Promise<ScriptImage>}
 */
export async function readImage(file) {
  const type = file.type || TYPES_BY_EXTENSION[file.name.replace(/.*\./s, "").toLowerCase()];
  if (!IMAGE_TYPES.includes(type)) throw new Error("a picture must be a PNG, JPEG, WebP or SVG file");
  if (file.size > LIMITS.imageBytes)
    throw new Error(`it is larger than the limit of ${LIMITS.imageBytes / 1e6} MB`);
  // macOS writes the é of a file's name as two characters, and a keyboard as one.
  const image = { name: file.name.normalize(), url: await dataUrlOf(new Blob([file], { type })) };
  // A small file can hold a great many pixels, so they are counted before it is decoded.
  checkImages([image]);
  return measured(image);
}

/**
 * A picture that the command has sent, or rejects with a reason that names it.
 * @param {[name: string, base64: string]} picture
 */
export async function readSentImage([name, base64]) {
  try {
    return await readImage(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
  } catch (cause) {
    throw new Error(`${name} could not be read: ${messageOf(cause)}`, { cause });
  }
}

/**
 * Throws if the pictures together pass a limit.
 * @param {Pick<ScriptImage, "name" | "url">[]} images
 */
export function checkImages(images) {
  checkDocument(documentText({ name: "", source: "", values: [], images }, NOTHING));
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function dataUrlOf(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
