// `draw` and `drawFrom`, the shares of a stroke between which it shows. They are written as dashes.
import { dimension, rounded } from "../text.js";
import { claimable } from "./claims.js";
import { overrideOf } from "./override.js";
import { perElement } from "./per-element.js";
import { laidOutStyleOf } from "./reading.js";
import { tidySoon } from "./tidying.js";

const GEOMETRY = "d points r rx ry width height x1 y1 x2 y2 pathLength".split(" ");
/** The straight pieces by which a line is measured on the screen. */
const PIECES = 64;

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

class Stroke {
  /** @type {Record<string, number | undefined>} What has been written. */
  shares = {};
  /** @type {Record<string, number>} What the page's own styles show. */
  own = { drawFrom: 0, draw: 1 };
  isDirty = false;
  /** @type {number[]} Its own dashes and gaps, starting with a dash. */
  #pattern = [];
  #patternStart = 0;
  /** Whether its own dashes are the usual way to hide a line until it is drawn. */
  #isHidingItself = false;
  /** @type {number[]} Of each unbroken line, in the units of dashes, shortest first. */
  #lengths = [];
  #geometry = "";
  #isOnScreen = false;
  #dashes;
  #offset;

  /** @param {SVGGeometryElement} shape */
  constructor(shape) {
    this.shape = shape;
    this.#dashes = overrideOf(shape, "stroke-dasharray");
    this.#offset = overrideOf(shape, "stroke-dashoffset");
  }

  read() {
    const { shape } = this;
    this.#dashes.read();
    this.#offset.read();
    const style = laidOutStyleOf(shape);
    this.#isOnScreen = style.vectorEffect === "non-scaling-stroke";
    this.#measure();
    if (this.#dashes.text !== undefined) return;
    this.shares = {};
    const inUnits = (/** @type {string} */ text) => dashLength(shape, text);
    const dashes = style.strokeDasharray.split(",").map(inUnits);
    const offset = inUnits(style.strokeDashoffset);
    const longest = this.#lengths.at(-1) ?? 0;
    this.#isHidingItself = dashes[0] >= 0.99 * longest;
    this.#pattern = !(sum(dashes) > 0) || this.#isHidingItself ? [] : [...dashes, ...dashes];
    const period = sum(this.#pattern);
    this.#patternStart = period && ((offset % period) + period) % period;
    const reach = this.#isHidingItself && offset > 0 ? Math.max(0, dashes[0] - offset) : longest;
    const ink = sum(this.#lengths.map((length) => Math.min(length, reach)));
    this.own.draw = longest > 0 ? ink / sum(this.#lengths) : 1;
  }

  /** After the frame's other writes, which may have changed the outline. */
  flush() {
    const { drawFrom, draw } = this.shares;
    const isWritten = (drawFrom ?? draw) !== undefined;
    const [from, to] = [drawFrom ?? 0, draw ?? this.own.draw];
    const isPart = isWritten && (from > 0 || to < 1);
    if (isPart && this.#geometry !== this.#geometryNow()) this.#measure();
    else if (!this.isDirty) return;
    this.isDirty = false;
    const whole = isWritten && this.#isHidingItself ? ["none", "0"] : [];
    const [dashes, offset] = isPart ? this.#dashesBetween(this.#reach(from), this.#reach(to)) : whole;
    this.#dashes.set(dashes);
    this.#offset.set(offset);
  }

  *release() {
    yield;
    this.#dashes.release();
    this.#offset.release();
  }

  #geometryNow() {
    return GEOMETRY.map((name) => this.shape.getAttribute(name)).join();
  }

  #measure() {
    const { shape } = this;
    this.#geometry = this.#geometryNow();
    const matrix = this.#isOnScreen ? shape.getScreenCTM() : null;
    const lengths = linesOf(shape, (line) => (matrix ? lengthThrough(matrix, line) : line.getTotalLength()));
    const declared = Number(shape.getAttribute("pathLength"));
    const scale = declared ? declared / shape.getTotalLength() : 1;
    this.#lengths = lengths.map((length) => length * scale || 0).sort((a, b) => a - b);
  }

  /**
   * Dashes start again on each line, so all grow at once. This is how far, for that share of the ink.
   * @param {number} share
   */
  #reach(share) {
    const lengths = this.#lengths;
    let left = Math.min(Math.max(share, 0), 1) * sum(lengths);
    let whole = 0;
    while (whole < lengths.length - 1 && lengths[whole] * (lengths.length - whole) < left)
      left -= lengths[whole++];
    return left / (lengths.length - whole);
  }

  /**
   * A dash array and an offset that show only what its own dashes show between two places on a line.
   * @param {number} from
   * @param {number} to
   */
  #dashesBetween(from, to) {
    const beyond = rounded(2 * (this.#lengths.at(-1) ?? 0) + 2);
    const pattern = this.#pattern.length > 0 ? this.#pattern : [to, beyond];
    /** @type {number[]} Where each dash starts and ends. */
    const edges = [];
    for (let at = 0, start = -this.#patternStart; start < to; at = (at + 2) % pattern.length) {
      const end = start + pattern[at];
      if (end > from || start >= from) edges.push(Math.max(start, from), Math.min(end, to));
      start = end + pattern[at + 1];
    }
    // A dash of no length would still show its round cap, so the dash is moved clear.
    if (edges.length === 0 || from >= to) return [`${beyond} ${2 * beyond}`, `${1.25 * beyond}`];
    const steps = [...edges.slice(1).map((edge, at) => rounded(edge - edges[at])), beyond];
    return [steps.join(" "), `${edges[0] && rounded(sum(steps) - edges[0])}`];
  }
}

/**
 * Measures each unbroken line of a shape. A path's are measured off the page, which forces no layout.
 * @param {SVGGeometryElement} shape
 * @param {(line: SVGGeometryElement) => number} measure
 */
function linesOf(shape, measure) {
  const data = shape.localName === "path" ? (shape.getAttribute("d") ?? "") : "";
  const pieces = data.split(/(?=m)|(?<=z)/i).filter((piece) => piece.trim());
  if (pieces.length === 0) return [measure(shape)];
  const line = document.createElementNS("http://www.w3.org/2000/svg", "path");
  let pen = { x: 0, y: 0 };
  return pieces.map((piece) => {
    // A relative piece goes on from where the last one ended.
    line.setAttribute("d", `M${pen.x} ${pen.y}${piece}l0 0`);
    pen = line.getPointAtLength(line.getTotalLength());
    return measure(line);
  });
}

/** @type {(matrix: DOMMatrix, line: SVGGeometryElement) => number} */
function lengthThrough(matrix, line) {
  const length = line.getTotalLength();
  // A browser may put the very start of a line at the move that comes before it.
  const points = Array.from({ length: PIECES + 1 }, (_, at) =>
    line.getPointAtLength((length * Math.max(at, 1e-3)) / PIECES).matrixTransform(matrix),
  );
  return sum(points.slice(1).map(({ x, y }, at) => Math.hypot(x - points[at].x, y - points[at].y)));
}

/**
 * A percentage in a dash is of the drawing's diagonal over √2.
 * @type {(shape: SVGElement, text: string) => number}
 */
function dashLength({ ownerSVGElement: drawing }, text) {
  if (!text.endsWith("%") || !drawing) return parseFloat(text) || 0;
  const { width, height } = drawing.viewBox.baseVal?.width
    ? drawing.viewBox.baseVal
    : { width: drawing.clientWidth, height: drawing.clientHeight };
  return (parseFloat(text) / 100) * Math.hypot(width, height) * Math.SQRT1_2;
}

const strokeOf = perElement((shape) => new Stroke(shape));

/**
 * @param {any} shape
 * @param {string} property `draw` or `drawFrom`.
 * @returns {import("../internal.js").Port}
 */
export function drawPort(shape, property) {
  if (!shape.getTotalLength) throw new TypeError("only an SVG shape has a stroke to draw");
  const stroke = strokeOf(shape);
  stroke.read();
  /** @param {number | undefined} share */
  function write(share) {
    stroke.shares[property] = share;
    stroke.isDirty = true;
  }
  return {
    type: "number",
    initial: stroke.shares[property] ?? stroke.own[property],
    group: stroke,
    accept(value) {
      const [percent = 0, unit] = dimension(`${value}`) ?? [];
      return unit === "%" ? percent / 100 : value;
    },
    write,
    keep: () => tidySoon(stroke, () => stroke.release()),
    ...claimable(shape, property, () => {
      const saved = stroke.shares[property];
      return () => (write(saved), stroke.flush());
    }),
  };
}
