// Fits a script to the sandbox, and makes it tell what the interpreter cannot. No line break is added or taken
// away, so every line keeps its number.
import { parser } from "@lezer/javascript";
import { recursionAdditions } from "./recursion.js";
import { watchingAdditions } from "./watching.js";

/** @typedef {ReturnType<typeof parser.parse>["topNode"]} SyntaxNode */
/** @typedef {[at: number, text: string]} Addition */

/**
 * A script runs as a function's body, which can have neither of two things that a file may: a first line with
 * `#!`, and the `export {}` that editors ask for where `await` is outside any function.
 * @param {string} file
 */
export function asBody(file) {
  const source = file.replace(/^#!/, "//");
  if (!source.includes("export")) return source;
  return parser
    .parse(source)
    .topNode.getChildren("ExportDeclaration")
    .filter(({ from, to }) => /^export\s*\{\s*\}\s*;?$/.test(source.slice(from, to)))
    .reduce(
      (text, { from, to }) => text.slice(0, from) + text.slice(from, to).replace(/\S/g, ";") + text.slice(to),
      source,
    );
}

/** @param {string} source */
export const rewritten = (source) => [recursionAdditions, watchingAdditions].reduce(withAdditions, source);

/**
 * A script that cannot be parsed is left as it is.
 * @param {string} source
 * @param {(script: SyntaxNode, source: string) => Addition[]} additionsTo
 */
function withAdditions(source, additionsTo) {
  const tree = parser.parse(source);
  let isSound = true;
  tree.iterate({ enter: ({ type }) => (isSound &&= !type.isError) });
  if (!isSound) return source;
  const additions = additionsTo(tree.topNode, source).sort(([a], [b]) => a - b);
  const pieces = additions.map(
    ([at, text], index) => source.slice(additions[index - 1]?.[0] ?? 0, at) + text,
  );
  return pieces.join("") + source.slice(additions.at(-1)?.[0] ?? 0);
}
