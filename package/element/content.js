// What an element is asked to show: a built-in scene, or a document from the playground.
import { messageOf } from "../shared/message.js";
import { readText } from "../shared/text-file.js";

/**
 * @typedef {object} Content
 * @property {"scene" | "address" | "document"} kind
 * @property {string} text The scene's name, the document's address, or the document itself.
 * @property {"player" | "documents"} engine The module that can show it.
 */

/**
 * @param {HTMLElement} element
 * @returns {Content}
 */
export function contentOf(element) {
  const address = element.getAttribute("src")?.trim();
  if (address) return { kind: "address", text: address, engine: "documents" };
  const inline = element.querySelector(':scope > script[type="application/json"]');
  if (inline) return { kind: "document", text: inline.textContent ?? "", engine: "documents" };
  return { kind: "scene", text: element.getAttribute("scene") ?? "gasket", engine: "player" };
}

/**
 * The scene's name, or the document.
 * @param {Content} content
 */
export async function fetchText({ kind, text }) {
  return kind === "address" ? readText(await download(text), text.slice(0, 200)) : text;
}

/** @param {string} address */
async function download(address) {
  try {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await response.blob();
  } catch (cause) {
    const reason =
      location.protocol === "file:"
        ? "a page opened from the disk cannot read other files, so put the document inside the element"
        : messageOf(cause);
    throw new Error(`${address.slice(0, 200)} could not be downloaded (${reason})`, { cause });
  }
}
