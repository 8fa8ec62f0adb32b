// `NAME.gasket.json`: a document, with the script that made it.
import { MAX_DOCUMENT_BYTES, MAX_SOURCE_BYTES } from "./limits.js";

/** @import { Script } from "./drafts.js" */

/** The recording of a script that draws nothing. */
export const NOTHING = `{"format":"gasket-motion-document","version":2,"shapes":[],"tracks":[],
"score":{"format":"gasket-motion-score","version":1,"end":"0","tracks":[],"spans":[],"markers":[]}}`;

/**
 * @param {Script} script
 * @param {string} recording The text of a document that has no script in it yet.
 */
export function documentText({ name, source, values }, recording) {
  const members = Object.entries({ name, source, params: Object.fromEntries(values) });
  const added = members.map(([key, value]) => `\n"${key}":${JSON.stringify(value, wellFormed)},`).join("");
  return `${recording.replace(/"version":\d+,/, (heading) => heading + added)}\n`;
}

/** What the player shows while a script has no picture. */
export const BLANK = documentText({ name: "", source: "", values: [] }, NOTHING);

/**
 * A replacer for `JSON.stringify`. Half of an emoji, as `text[0]` gives, is not Unicode, and Rust refuses it.
 * @param {string} _key
 * @param {unknown} value
 */
export function wellFormed(_key, value) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}

/**
 * All that an embed needs of a document.
 * @param {string} text
 */
export function withoutSource(text) {
  return JSON.stringify({ ...JSON.parse(text), source: undefined, params: undefined, controls: undefined });
}

/**
 * The script in a file that the visitor chose: a saved document, or plain JavaScript.
 * @param {File} file
 * @param {(text: string) => void} check Throws if a document is damaged or too new.
 * @returns {Promise<Script>}
 */
export async function readScript(file, check) {
  if (file.size > MAX_DOCUMENT_BYTES)
    throw new Error(`it is larger than the limit of ${MAX_DOCUMENT_BYTES / 1e6} MB`);
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  // Editors and mail programs add ".txt" to a name, so the text decides.
  if (!/^\s*\{\s*"/.test(text) && !/\.json$/i.test(file.name))
    return { source: text, name: file.name.replace(/(\.m?js)?(\.txt)?$/i, ""), values: [] };
  check(text);
  const { name = "", source, params } = JSON.parse(text);
  if (typeof source !== "string") throw new Error("it holds a picture, but not the script that made it");
  return {
    source,
    name,
    values: Object.entries(params ?? {}).map(([key, value]) => [key, String(value)]),
  };
}

/** @param {string} source */
export function isWithinLimit(source) {
  return new Blob([source]).size <= MAX_SOURCE_BYTES;
}

/**
 * UTF-8, or the UTF-16 that Windows programs write. A byte-order mark is dropped.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const [first, second] = bytes;
  const encoding =
    first === 0xff || second === 0 ? "utf-16le" : first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error("it is not UTF-8 text", { cause });
  }
}
