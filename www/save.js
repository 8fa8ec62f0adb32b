// Hands a file to the browser's downloads.
import { html } from "../package/shared/dom.js";

/** Long enough for a browser that first asks where to put the file. */
const KEPT_MS = 10 * 60_000;

/**
 * @param {Blob} file
 * @param {string} name
 */
export function save(file, name) {
  const href = URL.createObjectURL(file);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
