// Measures text from the bundled fonts' own files, so that a layout is the same on every machine.
import { fontBytes, fontsFor } from "./fonts.js";
import { loadPart } from "./parts.js";

/** @import { Font } from "fontkit" */
/** @import { TextStyle } from "./font-faces.js" */

const VIEWERS_FAMILIES = { sans: "sans-serif", serif: "serif", mono: "monospace" };
/** Pixels to the em at which the viewer's fonts are measured: enough that hinting does not show. */
const PROBE_SIZE = 1000;

/** @type {Map<string, Font>} By the name of its part. */
const fonts = new Map();
/** @type {Map<string, number>} By a style, a character and the one after it. */
const known = new Map();
/** @type {OffscreenCanvasRenderingContext2D | null | undefined} */
let probe;

/**
 * The fonts that `loadMetrics` must be given before this text can be measured.
 * @param {TextStyle} style
 * @param {string} text
 */
export const missingMetrics = (style, text) => fontsFor(style, text).filter((name) => !fonts.has(name));

/** @param {string[]} names */
export async function loadMetrics(names) {
  const [{ openFont }, ...parts] = await Promise.all(["live/font-reader", ...names].map(loadPart));
  names.forEach((name, index) => fonts.set(name, openFont(fontBytes(parts[index]))));
}

/**
 * How far each code point moves the pen, in ems, with the kerning between it and the next.
 * @param {TextStyle} style
 * @param {string} text
 */
export function advances(style, text) {
  const styleKey = `${style.font} ${Boolean(style.bold)} ${Boolean(style.italic)} `;
  return [...text].map((character, index, characters) => {
    const next = characters[index + 1] ?? "";
    const key = styleKey + character + next;
    const advance = known.get(key) ?? measure(style, character, next);
    known.set(key, advance);
    return advance;
  });
}

/**
 * @param {TextStyle} style
 * @param {string} character
 * @param {string} next
 */
function measure(style, character, next) {
  if (/[\p{Mn}\p{Me}\p{Cf}\p{Cc}]/u.test(character)) return 0;
  const [name] = fontsFor(style, character);
  const font = fonts.get(name);
  if (name && !font) throw new Error(`${name} must be loaded before its text is measured`);
  if (!font?.hasGlyphForCodePoint(character.codePointAt(0) ?? 0)) return viewersAdvance(style, character);
  // A browser kerns only within one subset.
  const pair = fontsFor(style, next)[0] === name ? character + next : character;
  return font.layout(pair, { liga: false }).positions[0].xAdvance / font.unitsPerEm;
}

/**
 * @param {TextStyle} style
 * @param {string} character One that is not bundled. With no browser to ask, it is an em wide.
 */
function viewersAdvance({ font, bold, italic }, character) {
  probe ??= globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1).getContext("2d");
  if (!probe) return 1;
  probe.font = `${italic ? "italic " : ""}${bold ? "bold " : ""}${PROBE_SIZE}px ${VIEWERS_FAMILIES[font]}`;
  return probe.measureText(character).width / PROBE_SIZE;
}
