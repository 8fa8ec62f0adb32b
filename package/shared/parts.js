// Parts that load on demand: modules, fonts, and what a live figure records with.
//
// A part is one file, which puts its exports in a global table. So the same file works as a classic
// script, which any page may load from any origin or from the disk, as a module, and inside a saved page.
import { messageOf } from "./message.js";

/** @typedef {(name: string) => Promise<unknown>} Finder Runs a part's file. */

/** The global table's name. */
export const PART_TABLE = "gasketMotionParts";

/** @type {Record<string, unknown>} */
const table = /** @type {any} */ (globalThis[PART_TABLE] ??= {});
/** @type {Map<string, Promise<unknown>>} */
const underway = new Map();
/** @type {Finder} */
let find = (name) => scriptsIn(document.baseURI)(name);

/** @param {string} name */
export const partFile = (name) => `gasket-scene-${name}.js`;

/** @param {Finder} finder In place of looking beside the page. */
export function findPartsWith(finder) {
  find = finder;
}

/**
 * A part's exports. One that failed to load is tried afresh by the next call.
 * @param {string} name
 * @returns {Promise<any>}
 */
export async function loadPart(name) {
  if (name in table) return table[name];
  try {
    if (!underway.has(name)) underway.set(name, find(name));
    await underway.get(name);
    if (!(name in table)) throw new Error("the file holds something else");
    return table[name];
  } catch (cause) {
    throw new Error(`${partFile(name)} could not be loaded (${messageOf(cause)})`, { cause });
  } finally {
    underway.delete(name);
  }
}

/**
 * For a page. Unlike a module or a fetch, a classic script needs no leave from its host.
 * @param {string | URL} folder Or a file in it.
 * @returns {Finder}
 */
export const scriptsIn = (folder) => (name) => {
  const script = document.createElement("script");
  return new Promise((resolve, reject) => {
    script.src = new URL(partFile(name), folder).href;
    script.onload = resolve;
    script.onerror = () => reject(new Error(`it is missing or out of reach at ${script.src}`));
    document.head.append(script);
  }).finally(() => script.remove());
};

/**
 * For a module, a worker or Node.
 * @param {string | URL} folder Or a file in it.
 * @returns {Finder}
 */
export const modulesIn = (folder) => (name) =>
  import(/* @vite-ignore */ new URL(partFile(name), folder).href);
