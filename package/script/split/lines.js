// Puts each line, as the browser has broken it, in a block of its own.
import { isInline, isLineBreak, isOpaque, lettersOf, made } from "./layout.js";

/** @typedef {{ node: Node, offset: number, box?: DOMRect }} Item A letter, or something whole, such as a picture. */

/**
 * @param {HTMLElement} element
 * @returns {HTMLElement[]}
 */
export function splitLines(element) {
  // Everything is measured before anything is cut.
  const runs = runsOf(element).map(({ container, items, end }) => ({
    container,
    end,
    starts: lineStarts(items),
    isJustified: getComputedStyle(container).textAlign === "justify",
  }));
  return runs.flatMap(({ container, starts, end, isJustified }) => {
    /** @type {HTMLElement[]} */
    const lines = [];
    // Inside a flex box, the lines would stand side by side without this.
    const holder = container.insertBefore(made("text", { display: "block" }), end);
    // From the last line on, a cut moves no start that is still to be used.
    for (const start of starts.toReversed()) {
      const line = made("line", { display: "block", textIndent: start === starts[0] ? "" : "0" });
      line.append(extracted(start, holder));
      if (isJustified && lines.length > 0 && !line.querySelector("br")) line.style.textAlignLast = "justify";
      lines.unshift(line);
    }
    holder.append(...lines);
    dropRepeatedIds(holder);
    return lines;
  });
}

/**
 * The stretches of text in a block and in those inside it. Each comes before its `end`.
 * @param {HTMLElement} container
 * @returns {{ container: HTMLElement, items: Item[], end: Node | null }[]}
 */
function runsOf(container) {
  const runs = [];
  /** @type {Item[]} */
  let items = [];
  for (const child of /** @type {NodeListOf<any>} */ (container.childNodes)) {
    if (!isBlock(child)) items.push(...itemsOf(child));
    else {
      runs.push({ container, items, end: child }, ...(isOpaque(child) ? [] : runsOf(child)));
      items = [];
    }
  }
  return [...runs, { container, items, end: null }].filter(({ items }) => items.length > 0);
}

/** @param {any} node */
const isBlock = (node) =>
  node.nodeType === 1 && !/^(inline|contents|ruby|none|math|$)/.test(getComputedStyle(node).display);

/**
 * @param {any} node
 * @returns {Item[]}
 */
function itemsOf(node) {
  if (node.nodeType === 3) return lettersOf(node).map(({ offset, box }) => ({ node, offset, box }));
  if (node.nodeType !== 1 || /^(w?br|rt)$/.test(node.localName)) return [];
  if (node.firstChild && isInline(node) && !isOpaque(node)) return [...node.childNodes].flatMap(itemsOf);
  const box = node.getBoundingClientRect();
  return box.width > 0 ? [{ node, offset: 0, box }] : [];
}

/** @param {Item[]} items */
function lineStarts(items) {
  const placed = items.filter(({ box }) => box);
  return [items[0], ...placed.filter(({ box }, at) => isLineBreak(placed[at - 1]?.box, box))];
}

/**
 * Takes out what lies from an item up to `end`. Markup that goes on from the line before is copied.
 * @param {Item} item
 * @param {HTMLElement} end
 */
function extracted({ node, offset }, end) {
  const range = document.createRange();
  if (offset > 0) range.setStart(node, offset);
  else {
    while (!node.previousSibling && node.parentNode && node.parentNode !== end.parentNode)
      node = node.parentNode;
    range.setStartBefore(node);
  }
  range.setEndBefore(end);
  return range.extractContents();
}

/** @param {HTMLElement} holder */
function dropRepeatedIds(holder) {
  const ids = new Set();
  for (const element of holder.querySelectorAll("[id]")) {
    if (ids.has(element.id)) element.removeAttribute("id");
    else ids.add(element.id);
  }
}
