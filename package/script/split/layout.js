// Where the browser has put each letter, before anything is cut.

/**
 * @typedef {object} Letter One grapheme.
 * @property {string} text
 * @property {number} offset In its text node.
 * @property {DOMRect | undefined} box It has none while it is not displayed.
 */

/** Their text is not laid out as a page's is. */
const OPAQUE = "svg, math, script, style, textarea, select, template, iframe, canvas, video, audio, object";

/** @type {Intl.Segmenter | undefined} */
let graphemes;

/** @param {Element} element */
export const isOpaque = (element) => element.matches(OPAQUE);

/** @param {Element} element */
export const isInline = (element) => /^(inline|contents|ruby)$/.test(getComputedStyle(element).display);

/**
 * White space at which a line may break, which a no-break space is not.
 * @param {string} text
 */
export const isGap = (text) => /^[^\S\u00a0\u2007\u202f]*$/.test(text);

/**
 * @param {Text} node
 * @returns {Letter[]} Without the gaps.
 */
export function lettersOf(node) {
  graphemes ??= new Intl.Segmenter();
  const range = node.ownerDocument.createRange();
  const isAcross = !/^(vertical|sideways)/.test(getComputedStyle(parentOf(node)).writingMode);
  return [...graphemes.segment(node.data)].flatMap(({ segment: text, index: offset }) => {
    if (isGap(text)) return [];
    range.setStart(node, offset);
    range.setEnd(node, offset + text.length);
    // The first letter of a line may also have an empty box at the end of the line before.
    const box = isAcross ? [...range.getClientRects()].findLast(({ width }) => width > 0) : undefined;
    return { text, offset, box };
  });
}

/** @param {Node} node */
export const parentOf = (node) => /** @type {HTMLElement} */ (node.parentElement);

/**
 * Whether two boxes that follow each other lie on different lines. A superscript is raised too, but
 * by less, and stays beside its neighbour.
 * @param {DOMRect | undefined} one
 * @param {DOMRect | undefined} next
 */
export function isLineBreak(one, next) {
  if (!one || !next) return false;
  const height = Math.min(one.height, next.height);
  const [top, bottom] = [next.top - one.top, next.bottom - one.bottom];
  const drop = top * bottom > 0 ? Math.min(Math.abs(top), Math.abs(bottom)) : 0;
  const apart = Math.max(next.left - one.right, one.left - next.right);
  return drop > (apart > height ? 0.25 : 0.6) * height;
}

/**
 * An element with a name of its own, which no rule of the page for a `span` reaches.
 * @param {"text" | "line" | "word" | "letter" | "reading"} name
 * @param {Partial<CSSStyleDeclaration>} styles
 */
export function made(name, styles) {
  const element = document.createElement(`gasket-${name}`);
  Object.assign(element.style, styles);
  return element;
}

/**
 * Gives a function that turns a length on the screen into an element's ems.
 * @param {HTMLElement} root
 * @returns {(length: number, element: Element) => number}
 */
export function emsWithin(root) {
  const { width } = root.getBoundingClientRect();
  const scale = Math.abs(width - root.offsetWidth) > 1 ? width / root.offsetWidth : 1;
  return (length, element) => length / scale / parseFloat(getComputedStyle(element).fontSize);
}

/**
 * Changes a style of one of the page's own elements.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string} value
 * @param {(() => void)[]} restorers Is given what undoes that, down to the attribute's spelling.
 */
export function restyle(element, name, value, restorers) {
  const { style } = element;
  const [own, declarations] = [style.getPropertyValue(name), style.cssText];
  const attribute = element.getAttribute("style");
  restorers.unshift(() => {
    style.setProperty(name, own);
    if (style.cssText !== declarations || element.getAttribute("style") === attribute) return;
    if (attribute === null) element.removeAttribute("style");
    else element.setAttribute("style", attribute);
  });
  style.setProperty(name, value);
}
