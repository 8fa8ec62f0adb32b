// The label of an axis, a brace or an edge: text, or a formula if it has TeX between dollar signs.
import { demand } from "../../../../package/script/checks.js";
import { boundsOf } from "../geometry.js";
import { math } from "./math.js";

/** As in Pandoc's Markdown, so that "$5 or $6" stays text. */
const TEX = /\$([^\s$](?:[^$]*[^\s$])?)\$(?!\d)/;
/** TeX's letters look smaller than a text's of the same size. */
const TEX_SCALE = 1.12;
const SHIFTS = /** @type {Record<string, number>} */ ({ left: 0.5, center: 0, right: -0.5 });

/**
 * @param {any} stage
 * @param {string | number} label
 * @param {Record<string, any>} options A text's.
 */
export function labelOf(stage, label, options = {}) {
  demand(typeof label === "string" || Number.isFinite(label), "a label", "text or a number", label);
  const parts = String(label).split(TEX);
  if (parts.length === 1) return stage.text(String(label), { size: 20, ...options });
  // eslint-disable-next-line no-unused-vars
  const { size = 20, align = "center", font, italic, bold, ...rest } = options;
  const tex = parts.map((part, i) => (i % 2 ? `{${part}}` : part && `\\text{${escaped(part)}}`)).join("");
  const formula = math(stage, tex, { ...rest, size: size * TEX_SCALE, inline: true });
  if (SHIFTS[align]) formula.x += SHIFTS[align] * boundsOf(formula, formula).width;
  return formula;
}

/** @param {string} words */
const escaped = (words) => words.replace(/[$%&#_{}]/g, "\\$&");
