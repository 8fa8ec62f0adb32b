// stage.code: a listing, as a group of lines that are groups of coloured tokens.
import { demand } from "../../../../package/script/checks.js";
import { noted } from "../figures/notes.js";
import { checkOptions, checkPositive, figure, madeFrom } from "../figures/placing.js";
import { follow } from "../following.js";
import { widthOf } from "../geometry.js";
import { callPart } from "../parts.js";
import { addNumber } from "../shapes.js";

/** @import { Run } from "../../parts/tokens.js" */

const LANGUAGES = ["python", "javascript", "rust", "java", "cpp", "text"];
const SHORT_NAMES = /** @type {Record<string, string>} */ ({
  py: "python",
  js: "javascript",
  rs: "rust",
  "c++": "cpp",
  c: "cpp",
});
const MAX_SOURCE_LENGTH = 10_000;
const TAB_STOP = 4;
/** In ems. */
const [ADVANCE, LEADING, MARGIN] = [0.6, 1.5, 0.5];
const BAR_OPACITY = 0.25;
/** A number, a word, an operator, a run of other scripts' signs, or one sign. */
const TOKEN = /\d[\w.]*|[\p{L}\p{N}\p{M}_]+|[-+*/%<>=!&|:^]+|[^ -~]+|\S/gu;

/**
 * @param {any} stage
 * @param {string} text
 * @param {Record<string, any>} options
 */
export function code(stage, text, options = {}) {
  checkOptions("stage.code", options);
  const { language = "javascript", size = 18, highlight = 0, ...rest } = options;
  checkPositive("size", size);
  const source = tidied(text);
  const rows = source.split("\n");
  const widthIn = (/** @type {string} */ part) =>
    /^[ -~]*$/.test(part) ? part.length * ADVANCE * size : widthOf(part, { font: "mono", size });
  const width = Math.max(...rows.map(widthIn));
  const yOf = (/** @type {number} */ number) => (number - (rows.length + 1) / 2) * LEADING * size;

  const listing = figure(stage, { label: source.slice(0, 1000), ...rest });
  madeFrom(listing, { text: source, language, size });
  const shade = { width: width + 2 * MARGIN * size, height: LEADING * size, radius: size / 4, fill: "amber" };
  const bar = stage.rect({ parent: listing, ...shade, opacity: 0 });
  /** @type {{ shape: any, start: number }[]} */
  const tokens = [];
  let rowStart = 0;
  const lines = runsOf(source, language).map((runs, index) => {
    const row = rows[index];
    const parent = stage.group({ parent: listing, x: 0, y: yOf(index + 1) });
    for (const { key, column, fill } of tokensOf(runs)) {
      const x = widthIn(row.slice(0, column)) + widthIn(key) / 2 - width / 2;
      const shape = stage.text(key, {
        parent,
        x,
        y: 0,
        size,
        font: "mono",
        fill: rest.fill ? undefined : fill,
      });
      tokens.push({ shape: noted(shape, { key, context: row.trim() }), start: rowStart + column });
    }
    rowStart += row.length + 1;
    return parent;
  });

  addNumber(listing, "highlight", highlight);
  const shown = () => {
    const line = listing.highlight;
    // From 0, and past the last line, the bar fades.
    const presence = Math.min(line, rows.length + 1 - line, 1);
    return { y: yOf(Math.min(Math.max(line, 1), rows.length)), opacity: BAR_OPACITY * Math.max(presence, 0) };
  };
  follow(bar, shown, { pure: true });
  return noted(Object.assign(listing, { lines }), { listing: { source, tokens } });
}

/**
 * Without the blank lines around it and the indentation that all its lines share, as a template
 * literal has them, and with spaces for tabs.
 * @param {string} text
 */
function tidied(text) {
  const isSource = typeof text === "string" && text.length <= MAX_SOURCE_LENGTH;
  demand(isSource, "a listing", `text of at most ${MAX_SOURCE_LENGTH} characters`, text);
  /** @type {(all: string, before: string) => string} */
  const toStop = (_, before) => before + " ".repeat(TAB_STOP - (before.length % TAB_STOP));
  const rows = text
    .replace(/^\s*\n|\s+$/g, "")
    .split(/\r\n?|\n/)
    .map((row) => row.replace(/([^\t]*)\t/g, toStop).trimEnd());
  const indent = Math.min(...rows.filter(Boolean).map((row) => row.search(/\S/)));
  return rows.map((row) => row.slice(indent)).join("\n");
}

/**
 * @param {string} source
 * @param {unknown} language
 * @returns {Run[][]}
 */
function runsOf(source, language) {
  const given = String(language).toLowerCase();
  const name = Object.hasOwn(SHORT_NAMES, given) ? SHORT_NAMES[given] : given;
  demand(LANGUAGES.includes(name), "language", `one of ${LANGUAGES.join(", ")}`, language);
  if (name === "text") return source.split("\n").map((row) => [[row, "ink"]]);
  return callPart(`live/grammar-${name}`, "colour", source);
}

/** @param {Run[]} runs A line's. */
function tokensOf(runs) {
  let start = 0;
  return runs.flatMap(([text, fill]) => {
    const found = Array.from(text.matchAll(TOKEN), ({ 0: key, index }) => ({
      key,
      column: start + index,
      fill,
    }));
    start += text.length;
    return found;
  });
}
