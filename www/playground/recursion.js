// The interpreter's calls take room on the browser's own stack, which in a worker may hold only some hundreds
// of them. So a function that calls itself gets a twin, a generator that yields each such call, and
// `inside/recursion.js` keeps the calls that wait in a list:
//
//   function f(n) { return f(n - 1); }
//
//   function f(...$values) { return $watcher.recurse(f$twin(...$values)); }
//   function* f$twin(n) { return $watcher.result(yield f$twin(n - 1)); }
import { WATCHER } from "./watching.js";

/** @import { Addition, SyntaxNode } from "./rewriting.js" */

const FUNCTIONS = ["FunctionDeclaration", "FunctionExpression", "ArrowFunction"];
/** What has a body of its own, from which the function around it cannot yield. */
const CLOSED = [...FUNCTIONS, "ClassBody", "ParamList"];

/** @type {(script: SyntaxNode, source: string) => Addition[]} */
export function recursionAdditions(script, source) {
  const textOf = (/** @type {SyntaxNode} */ { from, to }) => source.slice(from, to);
  /** @type {SyntaxNode[]} */
  const functions = [];
  /** @type {Set<string>} The names that may come to stand for something else. */
  const assigned = new Set();
  script.cursor().iterate(({ name, node }) => {
    if (FUNCTIONS.includes(name)) functions.push(node);
    if (name === "AssignmentExpression" && node.firstChild) assigned.add(textOf(node.firstChild));
  });
  return functions.flatMap((node) => {
    const definition = definitionOf(node);
    if (!definition || assigned.has(textOf(definition))) return [];
    const calls = callsOfItself(node, textOf(definition), textOf);
    return calls.length > 0 ? twinning(node, definition, textOf(definition), calls) : [];
  });
}

/**
 * The name of a plain function that is declared, or that a variable starts as.
 * @param {SyntaxNode} node
 */
function definitionOf(node) {
  if (node.getChild("async") || node.getChild("Star")) return undefined;
  const own = node.getChild("VariableDefinition");
  if (node.name === "FunctionDeclaration") return own;
  const variable = node.parent?.name === "VariableDeclaration" ? node.prevSibling?.prevSibling : undefined;
  return !own && variable?.name === "VariableDefinition" ? variable : undefined;
}

/**
 * None, if a twin could behave otherwise than the function.
 * @type {(node: SyntaxNode, name: string, textOf: (node: SyntaxNode) => string) => SyntaxNode[]}
 */
function callsOfItself(node, name, textOf) {
  const body = /** @type {SyntaxNode} */ (node.lastChild);
  const start = node.getChild("ParamList")?.from ?? node.from;
  /** @type {SyntaxNode[]} */
  const calls = [];
  let isPlain = true;
  node.cursor().iterate(({ name: type, node: inner }) => {
    const isHidden = type === "VariableDefinition" && inner.from >= start && textOf(inner) === name;
    if (isHidden || type === "this" || (type === "VariableName" && textOf(inner) === "arguments"))
      isPlain = false;
  });
  body.cursor().iterate(({ name: type, node: inner }) => {
    if (type === "CallExpression" && inner.firstChild && textOf(inner.firstChild) === name) calls.push(inner);
    // A method is a property with parameters.
    return !CLOSED.includes(type) && !(type === "Property" && inner.getChild("ParamList"));
  });
  return isPlain ? calls : [];
}

/** @type {(node: SyntaxNode, definition: SyntaxNode, name: string, calls: SyntaxNode[]) => Addition[]} */
function twinning(node, definition, name, calls) {
  const run = `${WATCHER}.recurse(${name}$twin(...$values))`;
  const body = /** @type {SyntaxNode} */ (node.lastChild);
  const [opening, closing] = body.name === "Block" ? ["function*()", "()"] : ["function*(){return ", "}()"];
  /** @type {Addition[]} */
  const yields = calls.flatMap(({ from, to }) => [
    [from, `${WATCHER}.result(yield `],
    [from + name.length, "$twin"],
    [to, ")"],
  ]);
  return [
    node.name === "FunctionDeclaration"
      ? [node.from, `function ${name}(...$values){return ${run}}`]
      : [definition.from, `${name}=(...$values)=>${run},`],
    [definition.to, "$twin"],
    // An arrow cannot be a generator, so it gives one.
    node.name === "ArrowFunction" ? [body.from, opening] : [node.from + "function".length, "*"],
    ...yields,
    [body.to, node.name === "ArrowFunction" ? closing : ""],
  ];
}
