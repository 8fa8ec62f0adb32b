// Makes a script tell the sandbox what its interpreter cannot. Text is only ever added, and no line break, so
// every line keeps its number.
import { parser } from "@lezer/javascript";
import { recursionAdditions } from "./recursion.js";
import { watchingAdditions } from "./watching.js";

/** @typedef {ReturnType<typeof parser.parse>["topNode"]} SyntaxNode */
/** @typedef {[at: number, text: string]} Addition */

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
