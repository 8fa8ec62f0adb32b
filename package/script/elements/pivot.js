// An SVG shape turns about the drawing's corner, and a percentage is of the whole drawing. This makes
// both refer to the shape's own box, as they do in HTML.
import { splitOutside } from "../text.js";
import { overrideOf } from "./override.js";
import { laidOutStyleOf, styleOf } from "./reading.js";

export const CENTRE = "50% 50%";

export class Pivot {
  /** Whether the page leaves the origin to us. */
  isFree = false;
  /** @type {DOMRect | undefined} Its box, where changing `transform-box` would move its own transform. */
  #bounds;
  #isWritten = false;
  #box;
  #origin;

  /** @param {SVGGraphicsElement} shape */
  constructor(shape) {
    this.shape = shape;
    this.#box = overrideOf(shape, "transform-box");
    this.#origin = overrideOf(shape, "transform-origin");
  }

  /** @param {boolean} hasOwnTransform */
  read(hasOwnTransform) {
    const { shape } = this;
    this.#box.read();
    this.#origin.read();
    if ((this.#isWritten &&= this.#origin.text !== undefined)) return;
    const { transformBox, transformOrigin } = styleOf(shape);
    const isOfDrawing = transformBox === "view-box";
    this.isFree = isOfDrawing && /^0px 0px/.test(transformOrigin);
    this.#bounds = undefined;
    if (!isOfDrawing || (this.isFree && !hasOwnTransform)) return;
    laidOutStyleOf(shape);
    this.#bounds = shape.getBBox?.();
  }

  /** @param {string | undefined} origin Nothing if the shape's box is not needed. */
  set(origin) {
    if (!this.isFree || this.#bounds || origin === (this.#isWritten ? this.#origin.text : undefined)) return;
    this.#isWritten = origin !== undefined;
    this.#origin.set(origin);
    // A script may set the box itself.
    if ((this.#box.text ?? "fill-box") === "fill-box") this.#box.set(origin && "fill-box");
  }

  /**
   * A length whose percentages are of the shape's box.
   * @param {string} text
   * @param {number} axis
   */
  length(text, axis) {
    if (!this.#bounds) return text;
    const size = axis === 0 ? this.#bounds.width : this.#bounds.height;
    return text.replace(/([\d.]+(?:e-?\d+)?)%/g, (_, percent) => `${(percent * size) / 100}px`);
  }

  /**
   * Makes functions that follow the shape's own transform act about the origin.
   * @param {string} functions
   * @param {string} origin
   */
  around(functions, origin) {
    const bounds = this.#bounds;
    if (!bounds || !this.isFree || !functions) return functions;
    const [x, y] = splitOutside(origin, " ").map(
      (length, axis) => `calc(${axis === 0 ? bounds.x : bounds.y}px + ${this.length(length, axis)})`,
    );
    return `translate(${x}, ${y}) ${functions} translate(calc(-1 * ${x}), calc(-1 * ${y}))`;
  }

  release() {
    this.#origin.release();
    this.#box.release();
  }
}
