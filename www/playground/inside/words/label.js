// The label of an axis, a brace or an edge: text, or a formula if it has TeX between dollar signs.
import { demand } from "../../../../package/script/checks.js";
import { math } from "./math.js";

/** As in Pandoc's Markdown, so that "$5 or $6" stays text. */
const TEX = /\$([^\s$](?:[^$]*[^\s$])?)\$(?!\d)/;
/** TeX's letters look smaller than a text's of the same size. */
const TEX_SCALE = 1.12;
/** @type {Record<string, string | undefined>} */
const NAMED = { "\\": "$\\backslash$", "^": "$^\\wedge$", "~": "$\\sim$" };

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
  const { size = 20, font, italic, bold, ...rest } = options;
  const tex = parts.map((part, i) => (i % 2 ? `{${part}}` : part && `\\text{${escaped(part)}}`)).join("");
  return math(stage, tex, { ...rest, size: size * TEX_SCALE, inline: true });
}

/** @param {string} words */
const escaped = (words) => words.replace(/[$%&#_{}\\^~]/g, (sign) => NAMED[sign] ?? `\\${sign}`);
