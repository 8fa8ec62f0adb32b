// Measures and wraps text, in the bundled fonts.
import { advances, loadMetrics, missingMetrics } from "../../../package/shared/text-metrics.js";

/** @import { TextStyle } from "../../../package/shared/font-faces.js" */
/** @import { Entry } from "./entry.js" */
/** @import { Run } from "./run.js" */

/** Where a paragraph was wrapped, as a document marks it. */
const SOFT_BREAK = "\u2028";
/** In ems: from one baseline to the next, and from the middle of a line to its baseline. */
const [LEADING, DROP] = [1.25, 0.35];
const ALIGNMENTS = /** @type {Record<string, number>} */ ({ left: 0, center: 0.5, right: 1 });
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;
const CLOSING = "、。，．：；！？）」』ー";
/** A line may end after a space or a hyphen, and beside a character of a script that has no spaces. */
const BREAKS = new RegExp(
  String.raw`(?<= )(?! )|(?<=\p{L}[-‐–—])(?=\p{L})|(?<=[${UNSPACED}${CLOSING}])(?![ ${CLOSING}\p{P}\p{M}])|(?<=[\p{L}\p{N}])(?=[${UNSPACED}])`,
  "u",
);

/** @param {string} text */
const graphemesOf = (text) => Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/** @type {(entry: Entry) => TextStyle} */
const styleOf = ({ first: { font = "sans", bold, italic } }) => ({ font, bold, italic });

/** A break at the very end starts no line. @param {string} words */
const linesOf = (words) => words.replace(/\r?[\n\u2028]$/, "").split(/\r?[\n\u2028]/);

export class Lettering {
  /** @type {Map<string, number>} In ems, by a style and a line. */
  #widths = new Map();
  /** @type {Map<string, string>} What the script wrote, by what it became. */
  #unwrapped = new Map();
  #run;

  /** @param {Run} run */
  constructor(run) {
    this.#run = run;
  }

  /**
   * One line's width, in ems.
   * @type {(style: TextStyle, line: string) => number}
   */
  width(style, line) {
    const key = `${style.font} ${style.bold} ${style.italic} ${line}`;
    let width = this.#widths.get(key);
    if (width === undefined)
      this.#widths.set(key, (width = this.#advances(style, line).reduce((a, b) => a + b, 0)));
    return width;
  }

  /** @type {(entry: Entry, words: string) => number[]} */
  widths(entry, words) {
    return linesOf(words).map((line) => this.width(styleOf(entry), line));
  }

  /** That of its first line. @type {(words: string, size: number) => number} */
  baseline(words, size) {
    return size * (DROP - (LEADING * (linesOf(words).length - 1)) / 2);
  }

  /**
   * Each grapheme, with its left edge and the middle of its line.
   * @type {(entry: Entry, words: string, size: number) => object[]}
   */
  letters(entry, words, size) {
    const [style, lines] = [styleOf(entry), linesOf(words)];
    return lines.flatMap((text, line) => {
      const steps = this.#advances(style, text);
      const y = size * LEADING * (line - (lines.length - 1) / 2);
      let pen = -size * this.width(style, text) * ALIGNMENTS[entry.initial("align")];
      return graphemesOf(text).map((letter) => {
        const width = size * steps.splice(0, [...letter].length).reduce((a, b) => a + b, 0);
        return { letter, x: (pen += width) - width, y, width, line };
      });
    });
  }

  /**
   * The words, broken into lines that fit the text's `width`, if it has one.
   * @type {(entry: Entry, words: string, size: number) => string}
   */
  wrapped(entry, words, size) {
    const room = entry.first.width / size;
    if (!(room > 0)) return words;
    const fits = (/** @type {string} */ line) => this.width(styleOf(entry), line.trimEnd()) <= room;
    const wrap = (/** @type {string} */ paragraph) => {
      const lines = [""];
      // A word that is too long for any line is broken between its letters.
      for (const piece of paragraph
        .split(BREAKS)
        .flatMap((word) => (fits(word) ? [word] : graphemesOf(word)))) {
        const last = lines.length - 1;
        if (lines[last].trim() === "" || fits(lines[last] + piece)) lines[last] += piece;
        else lines.splice(last, 1, lines[last].trimEnd(), piece);
      }
      return lines.join(SOFT_BREAK);
    };
    const wrapped = words.split("\n").map(wrap).join("\n");
    if (wrapped !== words) this.#unwrapped.set(wrapped, words);
    return wrapped;
  }

  /** @param {string} words */
  unwrapped(words) {
    return this.#unwrapped.get(words) ?? words;
  }

  /** @type {(style: TextStyle, line: string) => number[]} */
  #advances(style, line) {
    const missing = missingMetrics(style, line);
    if (missing.length > 0) throw this.#run.restartAfter(() => loadMetrics(missing));
    this.#run.useFonts(style, line);
    return advances(style, line);
  }
}
