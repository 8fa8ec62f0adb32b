// The bundled fonts: their families and faces, and the subsets into which each face is cut.

/** @typedef {{ font: keyof typeof FAMILIES, bold?: boolean, italic?: boolean }} TextStyle */

/**
 * @typedef {object} Face One subset of one weight and slant of a family.
 * @property {keyof typeof FAMILIES} font
 * @property {"400" | "700"} weight
 * @property {"normal" | "italic"} slant
 * @property {keyof typeof SUBSETS} subset
 */

/** Each family's name in CSS, and the Fontsource package that holds it. */
export const FAMILIES = {
  sans: { name: "Gasket Sans", source: "noto-sans" },
  serif: { name: "Gasket Serif", source: "noto-serif" },
  mono: { name: "Gasket Mono", source: "roboto-mono" },
};

/** Fontsource's ranges, with each character left in one only, so that it never matters which loaded first. */
const SUBSETS = {
  latin: "0-FF 131 152-153 2BB-2BC 2C6 2DA 2DC 2000-201F 2021-206F 20AC 2122 2212 2215 FFFD",
  "latin-ext":
    "100-130 132-151 154-19F 1A2-1AE 1B1-2BA 2BD-2C5 2C7-2CC 2CE-2D7 2DD-2FF 1D00-1DBF 1E00-1E9F " +
    "1EFA-1EFF 2020 20A0-20AB 20AD-20B3 20B5-20C0 2113 2C60-2C7F A720-A7FF",
  vietnamese: "1A0-1A1 1AF-1B0 300 303-304 308-309 323 1EA0-1EF9",
  greek: "370-3FF",
  "greek-ext": "1F00-1FFF",
  cyrillic: "301 400-45F 490-491 4B0-4B1 2116",
  "cyrillic-ext": "460-48F 492-4AF 4B2-52F 1C80-1C8A 20B4 2DE0-2DFF A640-A69F FE2E-FE2F",
};

const SUBSET_NAMES = /** @type {Face["subset"][]} */ (Object.keys(SUBSETS));
const PATTERNS = SUBSET_NAMES.map((subset) => ({
  subset,
  pattern: new RegExp(`[${SUBSETS[subset].replace(/(\w+) ?/g, "\\u{$1}")}]`, "u"),
}));

/** @param {Pick<Face, "font" | "subset">} face Roboto Mono has no polytonic Greek. */
const exists = ({ font, subset }) => font !== "mono" || subset !== "greek-ext";

/** @param {Face} face */
export const partOf = ({ font, weight, slant, subset }) => `fonts/${font}-${weight}-${slant}-${subset}`;

/** @param {Face} face */
export const unicodeRange = ({ subset }) => SUBSETS[subset].replace(/\S+/g, "U+$&").replaceAll(" ", ",");

/**
 * @param {TextStyle} style
 * @param {Face["subset"][]} subsets
 * @returns {Face[]}
 */
function facesOf({ font, bold, italic }, subsets) {
  const [weight, slant] = /** @type {const} */ ([bold ? "700" : "400", italic ? "italic" : "normal"]);
  return subsets.map((subset) => ({ font, weight, slant, subset })).filter(exists);
}

/** Every face that is bundled. */
export const allFaces = () =>
  /** @type {TextStyle["font"][]} */ (Object.keys(FAMILIES)).flatMap((font) =>
    [false, true].flatMap((bold) =>
      [false, true].flatMap((italic) => facesOf({ font, bold, italic }, SUBSET_NAMES)),
    ),
  );

/** @param {string} text */
export function subsetsOf(text) {
  // A browser joins a letter and its accent into one character, which may be of another subset.
  const drawn = text + text.normalize();
  return PATTERNS.filter(({ pattern }) => pattern.test(drawn)).map(({ subset }) => subset);
}

/**
 * The names of the parts that a text is drawn with. Other scripts use the viewer's fonts.
 * @param {TextStyle} style
 * @param {string} text
 */
export const fontsFor = (style, text) => facesOf(style, subsetsOf(text)).map(partOf);
