// Keeps the visitor's latest models in this browser, so that a reload finds the one that was on show.
import { createStore, del, delMany, get, keys, set } from "idb-keyval";

/** @import { NamedBytes } from "./files.js" */

const VERSION = 1;
const MAX_MODELS = 3;

const store = createStore("gasket-motion-models", "models");

/**
 * @param {string} id Later models' sort later.
 * @param {NamedBytes[]} files
 */
export async function keepModel(id, files) {
  await delMany((await keys(store)).slice(0, 1 - MAX_MODELS), store);
  await set(id, { version: VERSION, files }, store);
}

/**
 * @param {string} id
 * @returns {Promise<NamedBytes[]>}
 */
export async function keptModel(id) {
  const kept = await get(id, store);
  if (kept?.version !== VERSION) throw new Error("this browser does not have it any more. Choose it again");
  return kept.files;
}

/** @param {string} id */
export const forgetModel = (id) => del(id, store);
