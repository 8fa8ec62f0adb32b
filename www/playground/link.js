// Text as it travels in a link: "1.", then its UTF-8, raw-deflated, in base64url without padding.

const VERSION = 1;
/** Deflate can grow a thousandfold, so it is fed in pieces that cannot grow far past a limit. */
const PIECE_BYTES = 1024;

/**
 * A link's last value, without the end of the sentence that the link stood in.
 * @param {string} text
 */
export function withoutPunctuation(text) {
  return text.replace(/[\p{Terminal_Punctuation}\p{Pe}\p{Quotation_Mark}>…]{1,8}$/u, "");
}

/** @param {string} text */
export async function pack(text) {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * @param {string} packed
 * @param {number} maxBytes Inflating stops as soon as the text is longer.
 */
export async function unpack(packed, maxBytes) {
  // Mail programs wrap long links.
  const [, version, data] = /^(\d+)\.([\w-]*)=*$/.exec(withoutPunctuation(packed.replace(/\s/g, ""))) ?? [];
  if (Number(version) > VERSION) {
    throw new Error(
      `the code has version ${version}, which is newer than this page: it reads version ${VERSION}`,
    );
  }
  /** @type {string | undefined} */
  let text;
  try {
    if (Number(version) !== VERSION) throw new Error("it does not start with its version");
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    text = await inflate(
      Uint8Array.from(binary, (character) => character.charCodeAt(0)),
      maxBytes,
    );
  } catch (cause) {
    throw new Error("the code is damaged, or was cut short when it was copied", { cause });
  }
  if (text === undefined) throw new Error(`the code is larger than the limit of ${maxBytes / 1000} kB`);
  return text;
}

/**
 * @param {Uint8Array} bytes
 * @param {number} maxBytes
 * @returns {Promise<string | undefined>} Nothing if it is too long.
 */
async function inflate(bytes, maxBytes) {
  let fed = 0;
  const pieces = new ReadableStream({
    pull(controller) {
      if (fed >= bytes.length) controller.close();
      else controller.enqueue(bytes.slice(fed, (fed += PIECE_BYTES)));
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate-raw")).getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  let [text, length] = ["", 0];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    length += piece.value.length;
    if (length > maxBytes) return reader.cancel().then(() => undefined);
    text += decoder.decode(piece.value, { stream: true });
  }
  return text + decoder.decode();
}
