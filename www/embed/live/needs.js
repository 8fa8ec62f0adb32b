// What a saved live figure must hold: whatever its script might use, at any setting of its controls.
// Only running it at every setting could tell, so this goes by the words that stand in it.
import { allFaces, partOf, subsetsOf } from "../../../package/shared/font-faces.js";
import { textOf } from "../../../package/shared/parts.js";

/** A dollar sign may begin TeX in a label. */
const FORMULA = /\bmath\b|\$(?!\{)/;
const LISTING = /\bcode\b/;

/** Each part of the worker, and all that a script which uses it must mention. */
const FOR_RECORDING = {
  "live/sandbox": [],
  "live/font-reader": [],
  "live/typesetter": [FORMULA],
  "live/clipper": [/\bcombine\b/],
  "live/grammar-python": [LISTING, /\b(python|py)\b/i],
  "live/grammar-javascript": [LISTING, /\b(javascript|js)\b/i],
  "live/grammar-rust": [LISTING, /\b(rust|rs)\b/i],
  "live/grammar-java": [LISTING, /\bjava\b/i],
  "live/grammar-cpp": [LISTING, /["'`]c(pp|\+\+)?["'`]/i],
};
const SOLIDS = /\b(box|cylinder|sphere|tile|surface|tube|axes3d)\b/;

/** @type {Record<string, RegExp | undefined>} Axes, listings and formulas choose some faces by themselves. */
const FOR_FACES = {
  serif: /serif|\baxes|\bmath\b|\$(?!\{)/,
  mono: /mono|\bcode\b/,
  italic: /italic|\baxes|\\(text|math)it|\\emph/,
  700: /bold|\\(text|math)bf/,
};

/** @param {string} document With its script. */
export function liveParts(document) {
  /** @type {{ source: string, params?: object, controls?: import("../../playground/controls.js").Control[] }} */
  const { source, params, controls = [] } = JSON.parse(document);
  const mentions = (/** @type {RegExp | undefined} */ word) => word?.test(source) ?? true;
  const takesText = controls.some(({ parameter }) => parameter.type === "text");
  const subsets = subsetsOf(source + JSON.stringify(params));
  const faces = allFaces().filter(
    ({ font, weight, slant, subset }) =>
      (takesText || subsets.includes(subset)) &&
      [font, weight, slant].every((key) => mentions(FOR_FACES[key])),
  );
  const forRecording = Object.entries(FOR_RECORDING).filter(([, words]) => words.every(mentions));
  return [
    "live/figure",
    ...(mentions(SOLIDS) ? ["solids"] : []),
    ...faces.map(partOf),
    ...forRecording.map(([name]) => textOf(name)),
  ];
}
