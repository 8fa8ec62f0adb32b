// Turns Fontsource's files into parts.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { FAMILIES, allFaces, partOf, unicodeRange } from "../../package/shared/font-faces.js";

const { resolve } = createRequire(import.meta.url);

/** @param {string} source */
const licenceOf = (source) => readFileSync(resolve(`@fontsource/${source}/LICENSE`), "utf8");

/** Each licence's text, by the name of its file. */
export const fontLicences = () =>
  Object.values(FAMILIES).map(({ source }) => [`LICENSE-${source}.txt`, licenceOf(source)]);

/** Each part's name and exports, and the notice that goes wherever it is copied. */
export function fontParts() {
  return allFaces().map((face) => {
    const { name: family, source } = FAMILIES[face.font];
    const file = `@fontsource/${source}/files/${source}-${face.subset}-${face.weight}-${face.slant}.woff2`;
    const copyright = licenceOf(source).match(/^Copyright.*?\)/)?.[0];
    /** @type {import("../../package/shared/fonts.js").FontPart} */
    const exports = {
      family,
      weight: face.weight,
      style: face.slant,
      unicodeRange: unicodeRange(face),
      woff2: readFileSync(resolve(file), "base64"),
    };
    const notice = `${copyright}. SIL Open Font License 1.1, https://openfontlicense.org`;
    return { name: partOf(face), exports, notice };
  });
}
