// Cuts a listing into coloured tokens, with one of Lezer's grammars.
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";

/** @typedef {[text: string, colour: string]} Run */

const COLOURS = tagHighlighter([
  { tag: [tags.keyword, tags.meta], class: "iris" },
  { tag: [tags.string, tags.regexp, tags.character, tags.escape], class: "jade" },
  { tag: [tags.number, tags.bool, tags.null, tags.atom], class: "accent" },
  { tag: [tags.typeName, tags.className, tags.namespace], class: "rose" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.macroName], class: "sky" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "sky" },
  { tag: tags.comment, class: "muted" },
]);

/**
 * @param {import("@lezer/common").Parser} parser
 * @returns {(source: string) => Run[][]} Each line's runs of one colour, spaces included.
 */
export const colouring = (parser) => (source) => {
  /** @type {Run[][]} */
  const lines = [[]];
  highlightCode(
    source,
    parser.parse(source),
    COLOURS,
    // The innermost colour is named last.
    (text, colours) => lines[lines.length - 1].push([text, colours.split(" ").at(-1) || "ink"]),
    () => lines.push([]),
  );
  return lines;
};
