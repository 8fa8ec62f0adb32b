// `x`, `y`, `rotate` and the scales, written to CSS's `translate`, `rotate` and `scale`. Those apply in
// a fixed order, and leave an element's own `transform` alone. Among many they are written to
// `transform` itself where that is free, since browsers parse it three times as fast.
import { demand } from "../checks.js";
import { dimension, rounded } from "../text.js";
import { computed } from "./style.js";
import { declared, savedStyle, traced } from "./traces.js";

/** @type {Record<string, string>} */
export const POSE_UNITS = { x: "px", y: "px", rotate: "deg", scale: "", scaleX: "", scaleY: "" };
const PARTS = Object.keys(POSE_UNITS);
const [X, Y, ROTATE, SCALE, SCALE_X, SCALE_Y] = PARTS.keys();
const NEUTRAL = [0, 0, 0, 1, 1, 1];
/** The style of each part, as a bit: translate, rotate or scale. */
const STYLE_BITS = [1, 1, 2, 4, 4, 4];
const STYLES = ["translate", "rotate", "scale"];

/** @type {WeakMap<Element, Pose>} */
const poses = new WeakMap();

/**
 * The words of a value, where a function is one word.
 * @param {string} text
 */
const wordsOf = (text) => (text === "none" ? [] : text.split(/ (?![^(]*\))/).filter(Boolean));

/**
 * Gives a function that prints a number to a thousandth, by way of whole numbers, which print much quicker.
 * @param {string} unit
 * @returns {(value: number | string) => string}
 */
function printer(unit) {
  /** @type {string[]} Such as ".250px", each once it has been needed. */
  const endings = Array(1000);
  return (value) => {
    if (typeof value !== "number") return value;
    const thousandths = Math.round(Math.abs(value) * 1000);
    const whole = Math.floor(thousandths / 1000);
    const rest = (thousandths - 1000 * whole) | 0;
    const text = whole + (endings[rest] ??= (rest / 1000).toFixed(3).slice(1) + unit);
    return value < 0 ? `-${text}` : text;
  };
}
const [inPixels, inDegrees] = [printer("px"), printer("deg")];

/** One for each element, so that moves of different shows add up. */
class Pose {
  /** @type {(number | string)[]} What has been written, or else NaN, which keeps this an array of bare numbers. */
  values = [NaN, NaN, NaN, NaN, NaN, NaN];
  /** What the element's own styles say. */
  own = [...NEUTRAL];
  /** The styles that have changed since the last flush. */
  dirty = 0;
  /** Its own translation where that is not in pixels, as when `-50%` centres it; and in z. */
  #offsets = ["", "", ""];
  /**
   * Its own transform, and what follows ours, if it has one. The `rotate` and `scale` properties would
   * swing that transform round, so they are then written after it instead.
   * @type {[string, string] | undefined}
   */
  #around;
  #needsCentring = false;
  /** Whether everything is written to `transform`. */
  #isJoined = false;
  /** @type {Map<string, { text: string, undo: () => void }>} */
  #written = new Map();
  #style;

  /** @param {any} element */
  constructor(element) {
    this.element = element;
    this.#style = element.style;
  }

  /**
   * Reads the element's own styles again, where we have not written or have been overwritten.
   * @param {boolean} isOneOfMany
   */
  measure(isOneOfMany) {
    const { element, values, own } = this;
    for (const [name, { text }] of this.#written) {
      if (element.style.getPropertyValue(name) === declared(name, text).getPropertyValue(name)) continue;
      this.#written.delete(name);
      const bits = name === "transform" ? (this.#isJoined ? 7 : 6) : 1 << STYLES.indexOf(name);
      STYLE_BITS.forEach((bit, part) => bit & bits && name !== "transform-box" && (values[part] = NaN));
    }
    const style = getComputedStyle(element);
    const read = (/** @type {string} */ name) =>
      wordsOf(style.getPropertyValue(name) || element.style.getPropertyValue(name));
    if (!this.#written.has("translate")) {
      const [x = "0px", y = "0px", z = ""] = read("translate");
      const pixels = [x, y].map((length) =>
        dimension(length)?.[1] === "px" ? parseFloat(length) : undefined,
      );
      [own[X], own[Y]] = pixels.map((amount) => amount ?? 0);
      this.#offsets = [pixels[X] === undefined ? x : "", pixels[Y] === undefined ? y : "", z && ` ${z}`];
    }
    if (["transform", "rotate", "scale"].some((name) => this.#written.has(name))) return;
    const [turn, scales] = [read("rotate"), read("scale").map(Number)];
    const isShape = Boolean(element.ownerSVGElement);
    const isUncentred =
      isShape && style.transformBox === "view-box" && /^0px 0px/.test(style.transformOrigin);
    const transform = ownTransform(element, style);
    const isAppended = transform !== "" || turn.length > 1 || scales.length > 2;
    this.#needsCentring = isUncentred && !isAppended;
    this.#around = !isAppended ? undefined : isUncentred ? aboutCentre(element, transform) : [transform, ""];
    const hasNone = !isAppended && turn.length + scales.length + read("translate").length === 0;
    this.#isJoined = isOneOfMany && hasNone && !this.#written.has("translate");
    const [x = 1, y = x] = isAppended ? [] : scales;
    own[ROTATE] = isAppended ? 0 : parseFloat(turn[0] ?? 0);
    [own[SCALE], own[SCALE_X], own[SCALE_Y]] = x === y ? [x, 1, 1] : [1, x, y];
  }

  flush() {
    const { dirty } = this;
    if (!dirty) return;
    this.dirty = 0;
    const isMoved = this.#has(X) || this.#has(Y);
    if (!this.#isJoined) {
      if (dirty & 1)
        this.#set("translate", isMoved && `${this.#length(X)} ${this.#length(Y)}${this.#offsets[2]}`);
      if (dirty < 2) return;
    }
    const isTurned = this.#has(ROTATE);
    const isScaled = this.#has(SCALE) || this.#has(SCALE_X) || this.#has(SCALE_Y);
    const angle = inDegrees(this.shown(ROTATE));
    if (this.#isJoined) {
      let text = isMoved ? `translate(${this.#length(X)},${this.#length(Y)})` : "";
      if (isTurned) text += `rotate(${angle})`;
      if (isScaled) text += `scale(${this.#factors(",")})`;
      this.#set("transform", text || false);
    } else if (this.#around) {
      const [before, after] = this.#around;
      this.#set(
        "transform",
        (isTurned || isScaled) && `${before} rotate(${angle}) scale(${this.#factors(",")}) ${after}`,
      );
    } else {
      if (dirty & 2) this.#set("rotate", isTurned && angle);
      if (dirty & 4) this.#set("scale", isScaled && this.#factors(" "));
    }
    if (this.#needsCentring) {
      this.#set("transform-box", (isTurned || isScaled) && "fill-box");
      this.#set("transform-origin", (isTurned || isScaled) && "center");
    }
  }

  /** @param {number} part */
  shown(part) {
    return this.#has(part) ? this.values[part] : this.own[part];
  }

  /** @param {number} part */
  #has(part) {
    return !Number.isNaN(this.values[part]);
  }

  /** @param {string} separator */
  #factors(separator) {
    const [both, x, y] = [SCALE, SCALE_X, SCALE_Y].map((part) => Number(this.shown(part)));
    return rounded(both * x) + separator + rounded(both * y);
  }

  /** @param {number} axis */
  #length(axis) {
    const length = inPixels(this.shown(axis));
    return this.#offsets[axis] ? `calc(${this.#offsets[axis]} + ${length})` : length;
  }

  /**
   * @param {string} name
   * @param {string | false} text False puts the element's own back.
   */
  #set(name, text) {
    const written = this.#written.get(name);
    if (text === false) {
      written?.undo();
      this.#written.delete(name);
      return;
    }
    if (written) written.text = text;
    else this.#written.set(name, { text, undo: savedStyle(this.element, name) });
    // Spelling the name out saves a tenth of a frame of many elements.
    if (name === "transform") this.#style.transform = text;
    else this.#style[name] = text;
  }
}

/**
 * @param {any} element
 * @param {CSSStyleDeclaration} style
 */
function ownTransform(element, style) {
  const list = element.transform?.baseVal;
  const text = element.style.transform || (style.transform === "none" ? "" : computed(element, "transform"));
  if (text || !list) return text === "none" ? "" : text;
  return Array.from({ length: list.numberOfItems }, (_, at) => {
    const { a, b, c, d, e, f } = list.getItem(at).matrix;
    return `matrix(${[a, b, c, d, e, f]})`;
  }).join(" ");
}

/**
 * An SVG shape turns about the drawing's corner unless it is told otherwise.
 * @param {SVGGraphicsElement} shape
 * @param {string} transform
 * @returns {[string, string]}
 */
function aboutCentre(shape, transform) {
  const { x = 0, y = 0, width = 0, height = 0 } = shape.getBBox?.() ?? {};
  const [across, down] = [x + width / 2, y + height / 2];
  return [`${transform} translate(${across}px, ${down}px)`, `translate(${-across}px, ${-down}px)`];
}

/**
 * @param {any} element
 * @param {string} property
 * @param {boolean} isOneOfMany
 * @returns {import("../internal.js").Port}
 */
export function posePort(element, property, isOneOfMany) {
  const pose = poses.get(element) ?? new Pose(element);
  poses.set(element, pose);
  pose.measure(isOneOfMany);
  const part = PARTS.indexOf(property);
  const unit = POSE_UNITS[property];
  const bit = STYLE_BITS[part];
  /** @param {number | string} value */
  const write = (value) => {
    pose.values[part] = value;
    pose.dirty |= bit;
  };
  return {
    type: "number",
    initial: pose.shown(part),
    unit: unit || undefined,
    takesFormulas: unit !== "",
    group: pose,
    write,
    accept(value) {
      const isValid =
        typeof value !== "string" ||
        !unit ||
        !dimension(value)?.[1] ||
        CSS.supports(part === ROTATE ? "rotate" : "translate", value);
      demand(isValid, "the value", part === ROTATE ? "an angle" : "a length", value);
      return value;
    },
    ...traced(element, property, () => {
      const saved = pose.values[part];
      return () => {
        write(saved);
        pose.flush();
      };
    }),
  };
}
