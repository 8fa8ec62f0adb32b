// Cuts an element's text into letters, words or lines, each an element that can move.
import { demand } from "../checks.js";
import { findTargets } from "../host.js";
import { gradientsOf, keepGradients } from "./gradients.js";
import { splitLines } from "./lines.js";
import { splitWords } from "./words.js";

/** @type {WeakMap<Element, () => void>} Undoes the split of each element that has one. */
const undoings = new WeakMap();

/** @type {typeof import("../index.js").split} */
export function split(given, by) {
  demand(
    ["letters", "words", "lines"].includes(by),
    "the unit of a split",
    '"letters", "words" or "lines"',
    by,
  );
  const elements = findTargets(given);
  for (const element of elements) demand(element.nodeType === 1, "what to split", "an element", element);
  const splits = elements.map((element) => splitOne(element, by));
  return {
    parts: splits.flatMap(({ parts }) => parts),
    revert: () => splits.toReversed().forEach(({ undo }) => undo()),
  };
}

/**
 * @param {HTMLElement} element
 * @param {"letters" | "words" | "lines"} by
 */
function splitOne(element, by) {
  undoings.get(element)?.();
  const [restoreNodes, gradients] = [snapshotOf(element), gradientsOf(element)];
  /** @type {(() => void)[]} */
  const restorers = [];
  const parts = by === "lines" ? splitLines(element) : splitWords(element, by, restorers);
  keepGradients(element, parts, gradients, restorers);
  function undo() {
    if (undoings.get(element) !== undo) return;
    undoings.delete(element);
    for (const restore of restorers) restore();
    // If the page has put new text there since, that stays.
    if (parts.some((part) => element.contains(part))) restoreNodes();
  }
  undoings.set(element, undo);
  return { parts, undo };
}

/**
 * Gives a function that puts the very same nodes back as they are now, with their listeners.
 * @param {Node} node
 * @returns {() => void}
 */
function snapshotOf(node) {
  const { nodeValue } = node;
  const children = [...node.childNodes];
  const inner = children.map(snapshotOf);
  return () => {
    node.nodeValue = nodeValue;
    // A node that stays in its place keeps the focus, and a frame does not load again.
    for (const child of [...node.childNodes]) if (!children.includes(child)) child.remove();
    children.forEach(
      (child, at) => node.childNodes[at] === child || node.insertBefore(child, node.childNodes[at] ?? null),
    );
    for (const restore of inner) restore();
  };
}
