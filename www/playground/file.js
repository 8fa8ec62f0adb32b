// `NAME.gasket.json`: a document, with the script that made it.
import { MAX_SOURCE_BYTES } from "./limits.js";
import { wellFormedJson } from "./unicode.js";

/** @import { Script } from "./drafts.js" */

/** The recording of a script that draws nothing. */
export const NOTHING = `{"format":"gasket-motion-document","version":2,"shapes":[],"tracks":[],
"score":{"format":"gasket-motion-score","version":1,"end":"0","tracks":[],"spans":[],"markers":[]}}`;

/**
 * @param {Omit<Script, "images"> & { images?: { name: string, url: string }[] }} script
 * @param {string} recording The text of a document that has no script in it yet.
 */
export function documentText({ name, source, values, images = [] }, recording) {
  const pictures = images.length > 0 && {
    images: Object.fromEntries(images.map(({ name, url }) => [name, url])),
  };
  const members = Object.entries({ name, source, params: Object.fromEntries(values), ...pictures });
  const added = members.map(([key, value]) => `\n"${key}":${wellFormedJson(value)},`).join("");
  return `${recording.replace(/"version":\d+,/, (heading) => heading + added)}\n`;
}

/** What the player shows while a script has no picture. */
export const BLANK = documentText({ name: "", source: "", values: [] }, NOTHING);

/**
 * All that an embed needs of a document.
 * @param {string} text
 */
export function withoutSource(text) {
  const file = JSON.parse(text);
  const shown = new Set(file.shapes.map((/** @type {{ source?: unknown }} */ shape) => shape.source));
  const images =
    file.images && Object.fromEntries(Object.entries(file.images).filter(([name]) => shown.has(name)));
  return JSON.stringify({ ...file, images, source: undefined, params: undefined, controls: undefined });
}

/** @param {string} source */
export function isWithinLimit(source) {
  return new Blob([source]).size <= MAX_SOURCE_BYTES;
}
