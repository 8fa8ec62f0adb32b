// Boxes on the screen, and distances between the screen's coordinates and an element's.
import { ancestorsOf } from "../scroll-progress.js";

/**
 * Its box on the screen, unless it is not displayed.
 * @param {Element} element
 */
export const boxOf = (element) =>
  element.getClientRects().length > 0 ? element.getBoundingClientRect() : undefined;

/**
 * Its size before any transform. The box is finer than the offsets, so it is used where they agree.
 * @type {(element: HTMLElement, box: DOMRect) => number[]}
 */
export const sizeOf = ({ offsetWidth, offsetHeight }, { width, height }) =>
  Math.abs(offsetWidth - width) > 1 || Math.abs(offsetHeight - height) > 1
    ? [offsetWidth, offsetHeight]
    : [width, height];

/** @param {DOMRect} box */
export const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/**
 * The `translate` that shifts an element by a distance on the screen.
 * @param {Element} element
 * @param {{ x: number, y: number }} distance
 * @param {Map<Element, DOMMatrix>} known Remembers the ancestors that elements share.
 */
export function toLocal(element, { x, y }, known) {
  const { a, b, c, d } = spaceOf(element, known);
  const area = a * d - b * c;
  return area ? { x: (d * x - c * y) / area, y: (a * y - b * x) / area } : { x: 0, y: 0 };
}

/**
 * The size along an element's own axes that gives a box on the screen.
 * @param {Element} element
 * @param {DOMRect} box
 * @param {Map<Element, DOMMatrix>} known
 */
export function unturned(element, { width, height }, known) {
  const matrix = spaceOf(element, known).rotate(degreesOf(getComputedStyle(element)));
  const [a, b, c, d] = [matrix.a, matrix.b, matrix.c, matrix.d].map(Math.abs);
  const area = a * d - b * c;
  // Near 45°, every shape has a square box, which tells nothing of its sides.
  if (Math.abs(area) <= 0.1 * (a * d + b * c)) return { width, height };
  return { width: (d * width - c * height) / area, height: (a * height - b * width) / area };
}

/**
 * A turn about another axis than z is named before its angle, and counts as none.
 * @param {CSSStyleDeclaration} style
 */
const degreesOf = ({ rotate }) => (rotate.includes(" ") ? 0 : parseFloat(rotate) || 0);

/**
 * From the coordinates in which an element is placed to the screen's.
 * @param {any} element
 * @param {Map<Element, DOMMatrix>} known
 * @returns {DOMMatrix}
 */
function spaceOf(element, known) {
  if (element.ownerSVGElement) return DOMMatrix.fromMatrix(element.parentNode.getScreenCTM());
  const { body, documentElement } = element.ownerDocument;
  let matrix = new DOMMatrix().scale(element.currentCSSZoom ?? 1);
  for (const outer of [...ancestorsOf(element), body, documentElement]) {
    const own = known.get(outer) ?? transformOf(outer);
    known.set(outer, own);
    matrix = own.multiply(matrix);
  }
  return matrix;
}

/**
 * How an element turns and scales what it holds.
 * @param {Element} element
 */
function transformOf(element) {
  const style = getComputedStyle(element);
  const { scale, transform } = style;
  const [across = 1, down = across] = scale === "none" ? [] : scale.split(" ").map(Number);
  return new DOMMatrix().rotate(degreesOf(style)).scale(across, down).multiply(new DOMMatrix(transform));
}
