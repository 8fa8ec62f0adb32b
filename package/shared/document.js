// Loads all that a document shows before it is opened, so that no frame is drawn with a stand-in.
import { strToU8 } from "fflate";
import { fontFaceRules, fontsFor, installFonts } from "./fonts.js";
import { hostOf, readDocument } from "./host.js";
import { loadPart } from "./parts.js";

/** @import { DocumentSource, HostedPlayer, Needs, PlayerClass, ReadSource, SvgOptions } from "./host-types.js" */

/**
 * The pictures of the document that was loaded last, by their URLs. While a script is edited, or a
 * control dragged, each recording has the same ones.
 * @type {Map<string, Promise<CanvasImageSource>>}
 */
let decoded = new Map();

/** What a browser gives an SVG that states no size. */
const FALLBACK_SIZE = { width: 300, height: 150 };

/** @param {Needs} needs */
const fontsOf = ({ texts }) => texts.flatMap((style) => fontsFor(style, style.text));

/**
 * The names of the parts that a document needs, besides the module for documents.
 * @param {Needs} needs
 */
export const partsOf = (needs) => [...fontsOf(needs), ...(needs.solids ? ["solids"] : [])];

/**
 * A source for `openPlayer` and `replace`. It fails if the document is damaged, or a part is missing.
 * @param {PlayerClass} Player That of the module for documents.
 * @param {string} text
 */
export async function prepareDocument(Player, text) {
  return loadNeeds(readDocument(Player, text));
}

/**
 * @param {ReadSource} source
 * @returns {Promise<DocumentSource & { parts: string[] }>}
 */
export async function loadNeeds(source) {
  const needs = source.read.needs();
  const [images, SolidsCanvas] = await Promise.all([
    decodeAll(needs.images),
    needs.solids ? loadSolids() : undefined,
    installFonts(fontsOf(needs)),
  ]);
  return { ...source, images, SolidsCanvas, parts: partsOf(needs) };
}

/**
 * A document's frame as the text of an SVG file that holds its fonts.
 * @param {HostedPlayer} player
 * @param {number} time
 * @param {number | null} [step]
 * @param {Omit<SvgOptions, "style">} [options]
 */
export async function svgOf(player, time, step, options) {
  const host = hostOf(/** @type {HostedPlayer<"document">} */ (player));
  return host.svg(time, step, { ...options, style: await fontFaceRules(fontsOf(host.inspect("needs"))) });
}

async function loadSolids() {
  const { start, SolidsCanvas } = await loadPart("solids");
  await start();
  return SolidsCanvas;
}

/** @param {Needs["images"]} images */
async function decodeAll(images) {
  const known = new Map(images.map((image) => [image.url, decoded.get(image.url) ?? decodeImage(image)]));
  decoded = known;
  const entries = images.map(
    async ({ name, url }) => /** @type {[string, CanvasImageSource]} */ ([name, await known.get(url)]),
  );
  return new Map(await Promise.all(entries));
}

/** @param {Needs["images"][number]} image */
export async function decodeImage({ name, url }) {
  try {
    return await decode(url);
  } catch (cause) {
    const policy = isSvg(url) ? ", or the page's security policy lacks img-src data:" : "";
    throw new Error(`the picture "${name.slice(0, 100)}" is damaged${policy}`, { cause });
  }
}

/**
 * The picture with its size in pixels.
 * @param {Needs["images"][number]} image
 */
export async function measured(image) {
  const { width, height } = await decodeImage(image);
  return { ...image, ...(width && height ? { width, height } : FALLBACK_SIZE) };
}

/** @param {string} url */
const isSvg = (url) => url.startsWith("data:image/svg+xml");

/**
 * @param {string} url
 * @returns {Promise<ImageBitmap | HTMLImageElement>}
 */
async function decode(url) {
  // Bytes ask nothing of a page's security policy, but only an <img> takes an SVG. In one, it
  // stays sharp at any size, runs no script and makes no request.
  if (!isSvg(url)) {
    const bytes = strToU8(atob(url.slice(url.indexOf(",") + 1)), true);
    return createImageBitmap(new Blob([/** @type {BlobPart} */ (bytes)]));
  }
  // Firefox would otherwise not stretch it over a shape of other proportions.
  const image = Object.assign(new Image(), { src: `${url}#svgView(preserveAspectRatio(none))` });
  await image.decode();
  return image;
}
