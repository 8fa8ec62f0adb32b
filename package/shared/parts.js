// Parts that load on demand: modules, fonts, and what a live figure records with.
//
// A part is one file, which puts its exports in a global table. So the same file works as a classic
// script, which any page may load from any origin or from the disk, as a module, and inside a saved page.
import { messageOf } from "./message.js";

/** @typedef {((name: string) => Promise<unknown>) & { folder?: string | URL }} Finder Runs a part's file. */

/** The global table's name. */
export const PART_TABLE = "gasketMotionParts";

/** @type {Record<string, any>} */
const globals = globalThis;
/** @type {Record<string, unknown>} */
const table = (globals[PART_TABLE] ??= {});
/** @type {Map<string, Promise<unknown>>} */
const underway = new Map();
/** @type {Finder} */
let find = (name) => scriptsIn(document.baseURI)(name);

/** @param {string} name */
export const partFile = (name) => `gasket-scene-${name}.js`;

/** @param {string} name A worker's part. This one holds that file as a string, for a worker that is made of text. */
export const textOf = (name) => `${name}.text`;

/** @type {(name: string, exports: unknown) => void} For a finder that has no file to run. */
export const addPart = (name, exports) => void (table[name] = exports);

/** Where the parts' files are, unless a bundler or a saved page holds them. */
export const partsFolder = () => find.folder;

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
export function scriptsIn(folder) {
  const run = (/** @type {string} */ name) => {
    const script = document.createElement("script");
    return new Promise((resolve, reject) => {
      script.src = new URL(partFile(name), folder).href;
      script.onload = resolve;
      script.onerror = () => reject(new Error(`it is missing or out of reach at ${script.src}`));
      document.head.append(script);
    }).finally(() => script.remove());
  };
  return Object.assign(run, { folder });
}

/**
 * For a module, a worker or Node.
 * @param {string | URL} folder Or a file in it.
 * @returns {Finder}
 */
export function modulesIn(folder) {
  const run = (/** @type {string} */ name) => import(/* @vite-ignore */ new URL(partFile(name), folder).href);
  return Object.assign(run, { folder });
}
