// What a page, or a server, lends to a score.
import { demand } from "./checks.js";
import { attributes, elements } from "./elements/index.js";
import { objects } from "./objects.js";

const KINDS = [elements, attributes, objects];

/**
 * @param {import("./internal.js").Builder} builder
 * @param {ParentNode | undefined} [root] Where selectors are looked for.
 * @returns {import("./internal.js").Host}
 */
export function pageHost(builder, root = globalThis.document) {
  demand(root === undefined || typeof root?.querySelectorAll === "function", "root", "an element", root);
  const warned = new Set();
  return {
    builder,
    kinds: KINDS,
    select: root && ((selector) => [...root.querySelectorAll(selector)]),
    warn(message) {
      if (!warned.has(message)) console.warn(`gasket-motion: ${message}`);
      warned.add(message);
    },
  };
}

/** @param {{ essential?: unknown }} [options] */
export function isEssential({ essential = false } = {}) {
  demand(typeof essential === "boolean", "essential", "true or false", essential);
  return /** @type {boolean} */ (essential);
}
