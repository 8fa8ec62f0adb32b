// The pictures of each draft, which are too large for localStorage.
import { createStore, del, get, set } from "idb-keyval";

/** @import { ScriptImage } from "./images.js" */

const VERSION = 1;

const store = createStore("gasket-motion-drafts", "images");
/** By draft, those that only this tab has: they are on their way to the store, or it lacks them. */
const held = /** @type {Map<string, ScriptImage[]>} */ (new Map());
addEventListener("beforeunload", (event) => held.size > 0 && event.preventDefault());

/** @type {WeakMap<ScriptImage, string>} */
const keys = new WeakMap();

/**
 * A short text that tells one picture from another: its checksum and its name.
 * @param {ScriptImage} image
 */
export function keyOf(image) {
  let key = keys.get(image);
  if (key === undefined) {
    let checksum = 0;
    for (let at = 0; at < image.url.length; at++) checksum = (checksum * 31 + image.url.charCodeAt(at)) >>> 0;
    keys.set(image, (key = `${checksum} ${image.name}`));
  }
  return key;
}

/**
 * Those that the browser will not keep stay held.
 * @param {string} id
 * @param {ScriptImage[]} images
 */
export async function storeImages(id, images) {
  holdImages(id, images);
  try {
    await (images.length > 0 ? set(id, { version: VERSION, images }, store) : del(id, store));
  } catch {
    return;
  }
  if (held.get(id) === images) held.delete(id);
}

/**
 * @param {string} id
 * @param {ScriptImage[]} images
 */
export function holdImages(id, images) {
  if (images.length > 0) held.set(id, images);
  else held.delete(id);
}

/** @param {string} id */
export const areImagesHeld = (id) => held.has(id);

/**
 * None, if the browser has lost them. The script then names the one that it lacks.
 * @param {string} id
 * @returns {Promise<ScriptImage[]>}
 */
export async function loadImages(id) {
  try {
    const kept = held.has(id) ? { version: VERSION, images: held.get(id) } : await get(id, store);
    return kept?.version === VERSION ? kept.images : [];
  } catch {
    return [];
  }
}
