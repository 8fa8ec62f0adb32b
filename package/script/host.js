// What a page, or a server, lends to a score.
import { demand } from "./checks.js";
import { attributes, elements, settleElements, windows } from "./elements/index.js";
import { objects } from "./objects.js";
import { Targets } from "./targets.js";

const KINDS = [elements, attributes, windows, objects];

/**
 * @param {ParentNode | undefined} [root] Where selectors are looked for.
 * @returns {Omit<import("./internal.js").Host, "builder">}
 */
export function pageHost(root = globalThis.document) {
  demand(root === undefined || typeof root?.querySelectorAll === "function", "root", "an element", root);
  const warned = new Set();
  return {
    kinds: KINDS,
    settle: settleElements,
    select: root && ((selector) => [...root.querySelectorAll(selector)]),
    warn(message) {
      if (!warned.has(message)) console.warn(`gasket-motion: ${message}`);
      warned.add(message);
    },
  };
}

/** @param {unknown} given */
export const findTargets = (given) => new Targets(pageHost()).find(given);

/** @param {{ essential?: unknown }} [options] */
export function isEssential({ essential = false } = {}) {
  demand(typeof essential === "boolean", "essential", "true or false", essential);
  return /** @type {boolean} */ (essential);
}
