// Sentences for the common syntax errors. The interpreter only says what it expected, and where it gave up.
import { parser } from "@lezer/javascript";
import { lostBackslash } from "./inside/errors.js";

/** @typedef {ReturnType<typeof parser.parse>} Tree */
/** @typedef {{ at: number, cause: string }} Mistake `at` is an index into the source. */

/** Nodes in which any character may stand. */
const PROSE = ["String", "TemplateString", "RegExp", "LineComment", "BlockComment"];
const FUNCTIONS = ["FunctionDeclaration", "FunctionExpression", "ArrowFunction", "MethodDeclaration"];
/** @type {Record<string, string>} */
const CLOSERS = { "(": ")", "[": "]", "{": "}" };

/**
 * @param {string} source
 * @param {{ message: string, line?: number }} reported What the interpreter said.
 * @returns {{ message: string, line?: number }}
 */
export function explainSyntaxError(source, reported) {
  const tree = parser.parse(source);
  const code = withoutProse(source, tree);
  const mistake =
    malformedEscape(source, reported) ??
    pastedCharacter(code) ??
    openQuote(source, tree) ??
    unpairedBracket(code) ??
    misplacedWord(tree);
  if (!mistake) return { ...reported, message: `syntax error: ${reported.message}` };
  return { message: `syntax error: ${mistake.cause}`, line: lineAt(source, mistake.at) };
}

/** @type {(text: string, at: number) => number} */
export const lineAt = (text, at) => text.slice(0, at).split("\n").length;

/**
 * The source with underscores in the place of its strings and comments.
 * @param {string} source
 * @param {Tree} tree
 */
function withoutProse(source, tree) {
  let code = "";
  tree.iterate({
    enter({ name, from, to }) {
      if (!PROSE.includes(name)) return true;
      code += source.slice(code.length, from) + source.slice(from, to).replace(/./g, "_");
      return false;
    },
  });
  return code + source.slice(code.length);
}

/**
 * After \x and \u, JavaScript expects digits, where TeX has \xi and \underline.
 * @param {string} source
 * @param {{ message: string, line?: number }} reported
 * @returns {Mistake | undefined}
 */
function malformedEscape(source, { message, line = 1 }) {
  if (!message.includes("malformed escape")) return undefined;
  const commands = [...source.matchAll(/(?<!\\)\\(x(?![\da-f])|u(?![\da-f]))[a-z]+/g)];
  const found = commands.find(({ index }) => lineAt(source, index) >= line);
  return found && { at: found.index, cause: lostBackslash(found[0]) };
}

/**
 * What word processors and web pages put in code.
 * @param {string} code
 * @returns {Mistake | undefined}
 */
function pastedCharacter(code) {
  const { 0: character, index: at = 0 } = /[‘’“”„–—−]|(?!\ufeff)\p{Cf}/u.exec(code) ?? {};
  if (!character) return undefined;
  if ("‘’“”„".includes(character)) return { at, cause: `${character} is a curly quote. Type " in its place` };
  if ("–—−".includes(character)) return { at, cause: `${character} is a dash. Type - in its place` };
  const number = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  const name = character === "\u200b" ? "a zero-width space, " : "";
  const column = at - code.lastIndexOf("\n", at);
  return { at, cause: `there is an invisible character (${name}U+${number}) in column ${column}. Delete it` };
}

/**
 * @param {string} source
 * @param {Tree} tree
 * @returns {Mistake | undefined}
 */
function openQuote(source, tree) {
  for (const cursor = tree.cursor(); cursor.next();) {
    const { name, from, to } = cursor;
    const isText = name === "String" || name === "TemplateString";
    if (isText && (to - from < 2 || source[to - 1] !== source[from]))
      return { at: from, cause: `this text has no closing ${source[from]}` };
  }
  return undefined;
}

/**
 * Counting shows that a bracket lacks its partner, and the indentation shows which one.
 * @param {string} code
 * @returns {Mistake | undefined}
 */
function unpairedBracket(code) {
  /** @type {{ at: number, bracket: string, indent: number }[]} */
  const open = [];
  /** @type {Mistake | undefined} The first opener whose partner stands to the left of its line. */
  let unclosed;
  /** @type {Mistake | undefined} The first closer that stands to the right of its partner's line. */
  let extra;
  /** @type {(opener: { at: number, bracket: string }) => Mistake} */
  const neverClosed = ({ at, bracket }) => ({
    at,
    cause: `this ${bracket} is never closed: a ${CLOSERS[bracket]} is missing`,
  });

  for (const { 0: line, index: start } of code.matchAll(/.+/g)) {
    const indent = line.search(/\S/);
    for (const { 0: bracket, index: column } of line.matchAll(/[()[\]{}]/g)) {
      const at = start + column;
      if (bracket in CLOSERS) {
        open.push({ at, bracket, indent });
        continue;
      }
      const opener = open.pop();
      const stray = { at, cause: `there is an extra ${bracket}, with nothing to close` };
      if (!opener) return extra ?? stray;
      if (CLOSERS[opener.bracket] !== bracket) {
        const count = (/** @type {string} */ wanted) => code.split(wanted).length;
        const isShort = count(opener.bracket) > count(CLOSERS[opener.bracket]);
        return isShort ? (unclosed ?? neverClosed(opener)) : (extra ?? stray);
      }
      if (column === indent && indent < opener.indent) unclosed ??= neverClosed(opener);
      if (column === indent && indent > opener.indent) extra ??= stray;
    }
  }
  const last = open.pop();
  return last && (unclosed ?? neverClosed(last));
}

/**
 * @param {Tree} tree
 * @returns {Mistake | undefined}
 */
function misplacedWord(tree) {
  for (const cursor = tree.cursor(); cursor.next();) {
    const { name, from: at } = cursor;
    if (name === "ImportDeclaration")
      return { at, cause: "a script cannot import anything. All that it can use is on its stage" };
    if (name === "ExportDeclaration")
      return { at, cause: "a script cannot export anything. Leave out the word export" };
    if (name === "await" && isInPlainFunction(cursor.node))
      return { at, cause: "await works only in an async function. Write async before this one" };
  }
  return undefined;
}

/**
 * @param {Tree["topNode"]} node
 * @returns {boolean}
 */
function isInPlainFunction({ parent }) {
  if (!parent) return false;
  const isMethod = parent.name === "Property" && parent.getChild("ParamList");
  return FUNCTIONS.includes(parent.name) || isMethod ? !parent.getChild("async") : isInPlainFunction(parent);
}
