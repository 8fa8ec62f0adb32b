// stage.math: a formula, as a group with an outline for each symbol.
import { demand } from "../../../../package/script/checks.js";
import { lostBackslash } from "../errors.js";
import { noted } from "../figures/notes.js";
import { checkOptions, checkPositive, figure, madeFrom } from "../figures/placing.js";
import { follow } from "../following.js";
import { widthOf } from "../geometry.js";
import { callPart } from "../parts.js";
import { addNumber, setBaseline } from "../shapes.js";

/** @import { Formula } from "../../parts/typesetter.js" */

const MAX_TEX_LENGTH = 5000;
const MAX_LABEL_LENGTH = 1000;
/** From its `x` to its middle, in widths. @type {Record<string, number>} */
const SHIFTS = { left: 0.5, center: 0, centre: 0, right: -0.5 };
/** A text's y lies this share of its size above its baseline. */
const TEXT_RISE = 0.35;
/** What JavaScript makes of "\frac", "\beta", "\vec", "\rho", "\theta" and "\nabla". Tabs and new lines may be meant. */
const LOST_COMMAND =
  /[\f\b\v][a-z]*|\r[a-z]+|\t(?:heta|ext[a-z]*|imes|anh?|au|ilde|frac|riangle)\b|(?<![\n\t])\to\b|\n(?:abla|eq|otin)\b/;

/**
 * @param {any} stage
 * @param {string} tex
 * @param {Record<string, any>} options
 */
export function math(stage, tex, options = {}) {
  checkOptions("stage.math", options);
  const { size = 32, align = "center", inline = false, strokeWidth = 1, fill = "ink", ...rest } = options;
  checkPositive("size", size);
  demand(Object.hasOwn(SHIFTS, align), "align", '"left", "center" or "right"', align);
  const { symbols, width, baseline, spoken } = typeset(tex, size, inline);
  const formula = figure(stage, { fill, label: spoken.slice(0, MAX_LABEL_LENGTH), ...rest });
  const parent = stage.group({ parent: formula });
  const letters = symbols.map(({ key, d, text, fill }) =>
    noted(text ? typed(stage, text, { parent, fill }) : stage.path(d, { parent, fill, strokeWidth }), {
      key,
    }),
  );
  addNumber(formula, "size", size);
  madeFrom(formula, { text: tex, align });
  const pose = () => {
    const scale = Math.max(formula.size, 0) / size;
    return { scale, x: SHIFTS[align] * width * scale };
  };
  follow(parent, pose, { pure: true });
  setBaseline(formula, baseline);
  return noted(formula, { letters, isFormula: true });
}

/**
 * @param {string} tex
 * @param {number} size
 * @param {boolean} isInline
 * @returns {Formula}
 */
export function typeset(tex, size, isInline) {
  const isTex = typeof tex === "string" && tex.length <= MAX_TEX_LENGTH;
  demand(isTex, "a formula", `TeX of at most ${MAX_TEX_LENGTH} characters`, tex);
  const [lost] = LOST_COMMAND.exec(tex) ?? [];
  if (lost) {
    const command = `\\${"fbvrtn"["\f\b\v\r\t\n".indexOf(lost[0])]}${lost.slice(1)}`;
    throw new SyntaxError(lostBackslash(command));
  }
  return callPart("live/typesetter", "typeset", tex, size, Boolean(isInline));
}

/**
 * Characters that TeX's fonts lack are set as text.
 * @param {any} stage
 * @param {NonNullable<Formula["symbols"][0]["text"]>} run
 * @param {object} options
 */
function typed(stage, { text, x, y, size, italic, bold }, options) {
  const style = { font: "serif", size, italic, bold };
  return stage.text(text, { ...options, ...style, x: x + widthOf(text, style) / 2, y: y - TEXT_RISE * size });
}
