// QuickJS cannot say that a promise was rejected with nobody waiting for it. So a script is made to tell
// `inside/escapes.js` when an error leaves one of its async functions, and when it catches one.
import { parser } from "@lezer/javascript";

/** The name by which a rewritten script knows its watcher. */
export const WATCHER = "$escapes";

/** @type {(method: "escaped" | "caught") => string} */
const telling = (method) => `catch($error){throw ${WATCHER}.${method}($error)}`;

/**
 * The script with those reports added, on the same lines. One that cannot be parsed is left as it is.
 * @param {string} source
 */
export function watched(source) {
  if (!/\b(async|catch)\b/.test(source)) return source;
  /** @type {[at: number, text: string][]} In the order in which they stand. */
  const additions = [];
  let isSound = true;
  parser.parse(source).iterate({
    enter(reference) {
      isSound &&= !reference.type.isError;
      const wrapping = wrappingOf(reference.node);
      if (wrapping) additions.push([reference.from, wrapping[0]]);
    },
    leave(reference) {
      const wrapping = wrappingOf(reference.node);
      if (wrapping) additions.push([reference.to, wrapping[1]]);
    },
  });
  if (!isSound) return source;
  const pieces = additions.map(
    ([at, text], index) => source.slice(additions[index - 1]?.[0] ?? 0, at) + text,
  );
  return pieces.join("") + source.slice(additions.at(-1)?.[0] ?? 0);
}

/**
 * What goes before and after the body of an async function, or of a `try` that has a `catch`.
 * @param {ReturnType<typeof parser.parse>["topNode"]} node
 * @returns {[string, string] | undefined}
 */
function wrappingOf({ name, parent, to }) {
  if (name === "Block" && parent?.name === "TryStatement")
    return parent.getChild("CatchClause") ? ["{try", `${telling("caught")}}`] : undefined;
  const isBody = to === parent?.to && (name === "Block" || parent.name === "ArrowFunction");
  if (!isBody || !parent.getChild("async")) return undefined;
  return name === "Block" ? ["{try", `${telling("escaped")}}`] : ["{try{return ", `}${telling("escaped")}}`];
}
