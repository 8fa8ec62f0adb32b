// Bundlers disagree on how to find a wasm file, and a page opened from the disk cannot fetch one.
// Every one of them can load a script, so the package also carries each module as text.
import { gunzipSync, strToU8 } from "fflate";

/** @param {string} packed Gzip in base64, which a server compresses back to the size of the gzip. */
export function unpack(packed) {
  return /** @type {Uint8Array<ArrayBuffer>} */ (gunzipSync(strToU8(atob(packed), true)));
}
