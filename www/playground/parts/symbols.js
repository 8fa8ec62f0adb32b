// Reads the SVG that MathJax makes as a flat list of filled outlines, one for each symbol.
import svgpath from "svgpath";

/**
 * @typedef {object} Sign One symbol: an outline, or else characters that the font lacks.
 * @property {string} key Equal for the same symbol at any size.
 * @property {string} [fill] If the TeX gave it a colour.
 * @property {string} [d]
 * @property {{ text: string, x: number, y: number, size: number, italic: boolean, bold: boolean }} [text]
 *   It starts at `x`, on the baseline `y`.
 */

/** @typedef {{ kind: string, attributes: Record<string, string>, children: Element[], value?: string }} Element */
/** @typedef {ReturnType<typeof svgpath>} Path */
/** @typedef {{ key: string, fill?: string, paths: Path[], text?: Element }} Found */
/** @typedef {(path: Path) => Path} Placing From an element's coordinates to the formula's. */

const UNITS_PER_EM = 1000;
const DIGITS = 3;
/** What MathJax's style sheet gives the lines of a table. */
const TABLE_LINE = 70;
const DASH = 140;
/** How far MathJax takes a character that the font lacks to reach, in ems. */
const GUESS = { width: 0.6, height: 0.7 };
const RULE = "rule";

/**
 * @param {Element} svg
 * @param {number} size
 */
export function symbolsOf(svg, size) {
  const scale = size / UNITS_PER_EM;
  const found = svg.children[0].children.flatMap((child) => read(child, (path) => path.scale(scale, -scale)));
  const points = found.flatMap(({ paths }) => paths.flatMap(cornersOf));
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => reachOf(points.map((point) => point[axis])));
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  /** @type {Sign[]} */
  const symbols = found.map(({ key, fill, paths, text }) => {
    const centred = paths.map((path) => path.translate(-x, -y).round(DIGITS));
    return text ? { key, fill, text: textOf(text, centred[0]) } : { key, fill, d: centred.join("") };
  });
  return { symbols, width: right - left, baseline: -y };
}

/** @param {number[]} values */
const reachOf = (values) =>
  [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b), values[0] ?? 0));

/**
 * The ends of its segments. A font has one wherever an outline reaches furthest.
 * @param {Path} path
 */
function cornersOf(path) {
  /** @type {number[][]} */
  const corners = [];
  path.iterate((_, index, x, y) => void (index > 0 && corners.push([x, y])));
  return corners;
}

/**
 * @param {Element} element
 * @param {Placing} outer
 * @param {string} [inherited] The colour.
 * @returns {Found[]}
 */
function read(element, outer, inherited) {
  const { kind, attributes, children } = element;
  if (kind.startsWith("#") || (kind === "text" && !textIn(element))) return [];
  const fill = [undefined, "none", "currentColor"].includes(attributes.fill) ? inherited : attributes.fill;
  /** @type {Placing} */
  const place = (path) => outer(path.transform(attributes.transform ?? ""));
  if (kind === "text")
    return [{ key: textIn(element), fill, paths: [place(guessedBox(element))], text: element }];
  if (kind === "g" || kind === "svg") {
    const inner = kind === "g" ? place : (/** @type {Path} */ path) => place(cropped(path, attributes));
    const found = children.flatMap((child) => read(child, inner, fill));
    if (!isStretched(element)) return found;
    return [{ key: attributes["data-operator"] ?? "√", fill, paths: found.flatMap(({ paths }) => paths) }];
  }
  const d = outlineOf(element);
  if (!d) return [];
  const code = attributes["data-c"];
  const key = code ? String.fromCodePoint(parseInt(code, 16)) : RULE;
  return [{ key, fill, paths: [place(svgpath(d).abs().unshort())] }];
}

/** @param {Element} element */
const isStretched = ({ attributes, children }) =>
  attributes["data-mml-node"] === "mo" && children.some(({ kind }) => kind === "svg");

/**
 * An inner picture is a straight bar that is drawn too long and then cut, so its points can be pushed in.
 * @param {Path} path
 * @param {Record<string, string>} attributes
 */
function cropped(path, { x, y, viewBox }) {
  const [left, top, width, height] = viewBox.split(" ").map(Number);
  /** @type {(value: number, low: number, length: number) => number} */
  const within = (value, low, length) => Math.min(Math.max(value - low, 0), length);
  return path
    .iterate((segment) => {
      const numbers = /** @type {number[]} */ (segment);
      for (let i = 1; i < segment.length; i++) {
        const isY = segment[0] === "V" || i % 2 === 0;
        numbers[i] = isY ? within(numbers[i], top, height) : within(numbers[i], left, width);
      }
    })
    .translate(Number(x), Number(y));
}

/**
 * Strokes become outlines too, so that a formula has one colour to set.
 * @param {Element} element
 */
function outlineOf({ kind, attributes }) {
  const number = (/** @type {string} */ name) => Number(attributes[name] ?? 0);
  const thickness = number("stroke-width") || TABLE_LINE;
  if (kind === "line") {
    const isDashed = /dashed|dotted/.test(attributes.class ?? "");
    return bar(["x1", "y1", "x2", "y2"].map(number), thickness, isDashed);
  }
  if (kind !== "rect") return attributes.d;
  const [x, y, width, height] = ["x", "y", "width", "height"].map(number);
  if (width * height === 0) return undefined;
  if (attributes.fill !== "none" && !("data-frame" in attributes))
    return `M${x} ${y}h${width}v${height}h${-width}Z`;
  const half = thickness / 2;
  const outside = `M${x - half} ${y - half}h${width + thickness}v${height + thickness}h${-width - thickness}Z`;
  return `${outside}M${x + half} ${y + half}v${height - thickness}h${width - thickness}v${thickness - height}Z`;
}

/**
 * @param {number[]} ends
 * @param {number} thickness
 * @param {boolean} isDashed
 */
function bar([x1, y1, x2, y2], thickness, isDashed) {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const dash = isDashed ? DASH : length;
  let d = "";
  for (let at = 0; at < length; at += 2 * dash)
    d += `M${at} ${-thickness / 2}H${Math.min(at + dash, length)}v${thickness}H${at}Z`;
  const degrees = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  return svgpath(d).rotate(degrees).translate(x1, y1).toString();
}

/** @param {Element} element */
const textIn = ({ children }) => children.map(({ value }) => value).join("");

/**
 * It starts on the baseline, and goes up first.
 * @param {Element} element
 */
function guessedBox(element) {
  const size = parseFloat(element.attributes["font-size"]);
  return svgpath(`M0 0V${-GUESS.height * size}H${GUESS.width * size * [...textIn(element)].length}Z`);
}

/**
 * @param {Element} element
 * @param {Path} box
 */
function textOf(element, box) {
  const [[x, y], [, top]] = cornersOf(box);
  const { "font-style": style, "font-weight": weight } = element.attributes;
  const size = (y - top) / GUESS.height;
  return { text: textIn(element), x, y, size, italic: style === "italic", bold: weight === "bold" };
}
