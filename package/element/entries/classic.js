// embed.js: the element as a classic script. A module or a fetch needs its host's leave to be used by
// another origin, or by a page on the disk. A classic script needs none.
import { defineElement } from "../element.js";

/** @import { Glue } from "../../shared/loader.js" */

const base = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src;

/** @type {any} */
const page = globalThis;
/** @type {Record<string, Glue>} Each engine's script puts itself here. A saved page holds its own. */
const engines = (page.gasketMotionEngines ??= {});
/** @type {Record<string, Promise<unknown> | undefined>} */
const downloads = {};

/** @param {string} name */
function download(name) {
  const script = Object.assign(document.createElement("script"), { src: new URL(`embed-${name}.js`, base) });
  return new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => {
      downloads[name] = undefined;
      reject(new Error(`${script.src} could not be downloaded`));
    };
    document.head.append(script);
  }).finally(() => script.remove());
}

defineElement(async (name) => {
  if (!engines[name]) await (downloads[name] ??= download(name));
  return engines[name];
});
