// QuickJS cannot say that a promise was rejected with nobody waiting for it. So a script is made to tell
// `inside/escapes.js` when an error leaves one of its async functions, and when it catches one. Nor can it
// say where it is in a loop that calls nothing, so each loop counts its turns for `inside/loops.js`.

/** @import { Addition, SyntaxNode } from "./rewriting.js" */

const LOOPS = ["ForStatement", "WhileStatement", "DoStatement"];

/** The name by which a rewritten script knows its watcher. */
export const WATCHER = "$watcher";

/** @type {(method: "escaped" | "caught") => string} */
const telling = (method) => `catch($error){throw ${WATCHER}.${method}($error)}`;

/** @type {(script: SyntaxNode, source: string) => Addition[]} */
export function watchingAdditions(script, source) {
  /** @type {Addition[]} */
  const additions = [];
  let [line, counted] = [1, 0];
  /** @param {number} at No earlier than the last time. */
  const lineAt = (at) => {
    for (; counted < at; counted++) if (source[counted] === "\n") line++;
    return line;
  };
  /** @type {number[]} The lines of the loops around the node. */
  const loops = [];
  script.cursor().iterate(
    (reference) => {
      if (isLoopBody(reference.node))
        additions.push([reference.from, `{${WATCHER}.turns[${loops.at(-1)}]++;`]);
      if (LOOPS.includes(reference.name)) loops.push(lineAt(reference.from));
      const wrapping = wrappingOf(reference.node);
      if (wrapping) additions.push([reference.from, wrapping[0]]);
    },
    (reference) => {
      const wrapping = wrappingOf(reference.node);
      if (wrapping) additions.push([reference.to, wrapping[1]]);
      if (LOOPS.includes(reference.name)) loops.pop();
      if (isLoopBody(reference.node)) additions.push([reference.to, "}"]);
    },
  );
  return additions;
}

/** @param {SyntaxNode} node */
function isLoopBody({ name, parent, from, to }) {
  if (!parent || !LOOPS.includes(parent.name) || /Comment$/.test(name)) return false;
  return parent.name === "DoStatement" ? from === parent.getChild("Statement")?.from : to === parent.to;
}

/**
 * What goes before and after the body of an async function, or of a `try` that has a `catch`.
 * @param {SyntaxNode} node
 * @returns {[string, string] | undefined}
 */
function wrappingOf({ name, parent, to }) {
  if (name === "Block" && parent?.name === "TryStatement")
    return parent.getChild("CatchClause") ? ["{try", `${telling("caught")}}`] : undefined;
  const isBody = to === parent?.to && (name === "Block" || parent.name === "ArrowFunction");
  if (!isBody || !parent.getChild("async")) return undefined;
  return name === "Block" ? ["{try", `${telling("escaped")}}`] : ["{try{return ", `}${telling("escaped")}}`];
}
