// Reads a file that should hold text.

/**
 * @param {Blob} file
 * @param {string} name For the error.
 */
export async function readText(file, name) {
  const bytes = await file.arrayBuffer();
  const advice = `${name} is not UTF-8 text. If it was saved as UTF-16 or ANSI, save it again as UTF-8`;
  // UTF-16 with no byte-order mark can pass for UTF-8 that is half zeros.
  if (new Uint8Array(bytes).includes(0)) throw new Error(advice);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(advice, { cause });
  }
}
