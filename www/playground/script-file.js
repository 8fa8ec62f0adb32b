// Reads a script from a file: a saved document, or plain JavaScript.
import { checkDocument } from "../../.tools/modules/documents.js";
import { measured } from "../../package/shared/document.js";
import { MAX_DOCUMENT_BYTES } from "./limits.js";

/** @param {string} fileName */
export const nameOfScript = (fileName) => fileName.replace(/(\.m?js)?(\.txt)?$/i, "");

/**
 * Rejects if a document is damaged or too new.
 * @param {File} file
 * @returns {Promise<import("./drafts.js").Script>}
 */
export async function readScript(file) {
  if (file.size > MAX_DOCUMENT_BYTES)
    throw new Error(`it is larger than the limit of ${MAX_DOCUMENT_BYTES / 1e6} MB`);
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  // Editors and mail programs add ".txt" to a name, so the text decides.
  if (!/^\s*\{\s*"/.test(text) && !/\.json$/i.test(file.name))
    return { source: text, name: nameOfScript(file.name), values: [], images: [] };
  checkDocument(text);
  const { name = "", source, params, images } = JSON.parse(text);
  if (typeof source !== "string") throw new Error("it holds a picture, but not the script that made it");
  return {
    source,
    name,
    values: Object.entries(params ?? {}).map(([key, value]) => [key, String(value)]),
    images: await Promise.all(Object.entries(images ?? {}).map(([name, url]) => measured({ name, url }))),
  };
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
