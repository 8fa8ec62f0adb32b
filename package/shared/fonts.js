// Hands the bundled fonts to the browser.
import { strToU8 } from "fflate";
import { loadPart } from "./parts.js";

export { fontsFor } from "./font-faces.js";

/**
 * @typedef {object} FontPart `scripts/lib/fonts.js` writes them.
 * @property {string} family
 * @property {string} weight
 * @property {string} style
 * @property {string} unicodeRange
 * @property {string} woff2 In base64.
 */

/** Text is measured, written in and moved letter by letter, which a ligature would upset. */
const FEATURES = '"liga" 0';

/** @type {Map<FontPart, FontFace>} */
const faces = new Map();

/** @param {FontPart} part */
export const fontBytes = ({ woff2 }) => /** @type {Uint8Array<ArrayBuffer>} */ (strToU8(atob(woff2), true));

/**
 * Once this has settled, a canvas draws in these fonts.
 * @param {string[]} names From `fontsFor`.
 */
export async function installFonts(names) {
  for (const part of await Promise.all(names.map(loadPart))) {
    const { family, weight, style, unicodeRange } = part;
    // Bytes, unlike an address, ask nothing of a page's security policy.
    const face =
      faces.get(part) ??
      new FontFace(family, fontBytes(part), { weight, style, unicodeRange, featureSettings: FEATURES });
    faces.set(part, face);
    document.fonts.add(await face.load());
  }
}

/**
 * CSS that holds the fonts, for an SVG file.
 * @param {string[]} names From `fontsFor`.
 */
export async function fontFaceRules(names) {
  const rule = (/** @type {FontPart} */ { family, weight, style, unicodeRange, woff2 }) =>
    `@font-face{font-family:"${family}";font-weight:${weight};font-style:${style};` +
    `font-feature-settings:${FEATURES};unicode-range:${unicodeRange};` +
    `src:url(data:font/woff2;base64,${woff2})}`;
  return (await Promise.all(names.map(loadPart))).map(rule).join("\n");
}
