// Bundlers disagree on how to find a wasm file, and a page opened from the disk cannot fetch one.
// Every one of them can load a script, so the package also carries each module as text.

/**
 * @param {string} packed Gzip in base64, which a server compresses back to the size of the gzip.
 * @returns {Promise<ArrayBuffer>}
 */
export function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
