// Attributes, outlines that morph, and strokes that are drawn.
import { demand } from "../checks.js";
import { matchOutlines } from "../module.js";
import { dimension, mixText, rounded } from "../text.js";
import { savedStyle, traced } from "./traces.js";

/** @typedef {import("../internal.js").Mix} Mix */
/** @typedef {import("../internal.js").Port} Port */

/**
 * @param {any} element
 * @param {string} name
 * @returns {Port}
 */
export function attributePort(element, name) {
  const own = element[name]?.baseVal;
  const text = element.getAttribute(name) ?? `${own?.value ?? (typeof own === "number" ? own : "")}`;
  const [amount, unit] = dimension(text) ?? [];
  const isLength = typeof own?.unitType === "number";
  const mix = name === "d" ? morpher() : mixText;
  // The browser reports a negative size as an error, where CSS would clamp it.
  const least = /^(r[xy]?|width|height)$/.test(name) ? 0 : -Infinity;
  return {
    type: "any",
    initial: unit === "" ? amount : text,
    unit: isLength ? "px" : "",
    mix,
    accept(value) {
      const isValid =
        typeof value === "number"
          ? name !== "d"
          : typeof value === "string" && (!isLength || dimension(value));
      demand(
        isValid,
        "the value",
        name === "d" ? "path data" : isLength ? "a length" : "a number or text",
        value,
      );
      if (name === "d") matchOutlines(value, value);
      return value;
    },
    write: (value) =>
      element.setAttribute(
        name,
        typeof value === "object"
          ? mix(value)
          : typeof value === "number"
            ? Math.max(rounded(value), least)
            : value,
      ),
    ...traced(element, `attribute ${name}`, () => {
      const saved = element.getAttribute(name);
      return () => (saved === null ? element.removeAttribute(name) : element.setAttribute(name, saved));
    }),
  };
}

/** Mixes any two outlines, by way of two with the same commands. */
function morpher() {
  /** @type {{ from: string, to: string, figures: ReturnType<typeof matchOutlines> } | undefined} */
  let matched;
  return (/** @type {Mix} */ { from, to, progress }) => {
    if (matched?.from !== from || matched.to !== to) matched = { from, to, figures: matchOutlines(from, to) };
    const figures = matched.figures.map(({ starts, ends, isClosed }) => {
      const [x, y, ...curves] = starts.map((start, at) => rounded(start + (ends[at] - start) * progress));
      return `M${x} ${y}C${curves.join(" ")}${isClosed ? "Z" : ""}`;
    });
    return figures.join("");
  };
}

/**
 * The share of a stroke that shows, from its start.
 * @param {any} shape
 * @returns {Port}
 */
export function drawPort(shape) {
  if (!shape.getTotalLength) throw new TypeError("only an SVG shape has a stroke to draw");
  const { style } = shape;
  /** @type {number} */
  const length = Number(shape.getAttribute("pathLength")) || shape.getTotalLength();
  const isDrawing = Math.abs(parseFloat(style.strokeDasharray) - length) <= 1e-4 * length;
  return {
    type: "number",
    initial: isDrawing ? 1 - Math.min(1, parseFloat(style.strokeDashoffset || "0") / length) : 1,
    write(share) {
      // A dash of no length would still show its round cap, so at 0 the dash is moved clear.
      const hidden = share > 0 ? Math.max(0, 1 - share) : 1.001;
      style.strokeDasharray = share < 1 ? `${length} ${2 * length}` : "none";
      style.strokeDashoffset = `${rounded(hidden * length)}`;
    },
    ...traced(shape, "draw", () => {
      const saved = ["stroke-dasharray", "stroke-dashoffset"].map((name) => savedStyle(shape, name));
      return () => saved.forEach((undo) => undo());
    }),
  };
}
