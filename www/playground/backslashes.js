// JavaScript reads "\sin x" as "sin x", which is sound TeX too. Only the script's own text shows the loss.
import { parser } from "@lezer/javascript";
import { lostBackslash } from "./inside/errors.js";

/** @import { SyntaxNode } from "./rewriting.js" */

/** A backslash, and the word or the sign after it. */
const ESCAPE = /\\([a-z]+|[^])/gi;
/** What JavaScript has no escape for. */
const COMMAND = /^[ac-eg-mo-qswyzA-Z,;:!%|&#_]/;

/**
 * The first command of TeX that has a single backslash, in a text that is not raw.
 * @param {string} source
 * @returns {{ at: number, cause: string } | undefined} `at` is an index into the source.
 */
export function singleBackslash(source) {
  const suspects = [...source.matchAll(ESCAPE)].filter(([, name]) => COMMAND.test(name));
  if (suspects.length === 0) return undefined;
  const tree = parser.parse(source);
  const found = suspects.find(({ index }) => isCooked(tree.resolveInner(index, 1)));
  return found && { at: found.index, cause: lostBackslash(found[0]) };
}

/**
 * Whether it is a text in which JavaScript reads escapes, or a part of one.
 * @param {SyntaxNode} node
 * @returns {boolean}
 */
function isCooked({ name, parent }) {
  if (name === "Escape" && parent) return isCooked(parent);
  return name === "String" || (name === "TemplateString" && parent?.name !== "TaggedTemplateExpression");
}
