// Attributes. An SVG element's own interface tells what each one holds.
import { matchOutlines } from "../module.js";
import { demand } from "../checks.js";
import { dimension, mixText, shortened } from "../text.js";
import { claimable } from "./claims.js";
import { cornerMixer, mixTransforms, outlineMixer } from "./outlines.js";
import { perElement } from "./per-element.js";
import { styleOf } from "./reading.js";
import { resolvedColor } from "./resolving.js";
import { tidySoon } from "./tidying.js";
import { transitionsOf } from "./transitions.js";

/** The browser reports a negative size as an error, where CSS would clamp it. */
const SIZES = /^(r[xy]?|fr|width|height|stdDeviation|radius|baseFrequency)$/;

/** What any show last made of an attribute. If it holds something else, the page has written since. */
const lastWrite = perElement(() => /** @type {{ text?: string | null }} */ ({}));

/**
 * What SVG makes of an attribute, even one that is absent. A pair, such as `stdDeviation`, gives its first.
 * @type {(element: any, name: string) => any}
 */
export const animatedValue = (element, name) =>
  [element[name], element[`${name}X`]].find((value) => value?.baseVal !== undefined);

/**
 * @param {any} element
 * @param {string} name
 * @returns {import("../internal.js").Port}
 */
export function attributePort(element, name) {
  const style = styleOf(element);
  const transitions = transitionsOf(element);
  transitions.read(style);
  const animated = animatedValue(element, name);
  const own = animated?.baseVal;
  const isLength = typeof own?.unitType === "number";
  const isNumber = typeof own === "number" && animated.constructor.name !== "SVGAnimatedEnumeration";
  const isWhole = animated?.constructor.name === "SVGAnimatedInteger";
  const mix = mixerOf(element, name, own);
  const inUserUnits = isLength ? lengthAdder(element, name) : undefined;
  const least = SIZES.test(name) ? 0 : -Infinity;

  /** @param {any} value */
  function plain(value) {
    const [amount, unit] = (typeof value === "string" && dimension(value)) || [];
    return amount === undefined ? value : !unit ? amount : unit === "%" && isNumber ? amount / 100 : value;
  }

  function absent() {
    if (isLength) return own.valueAsString;
    if (isNumber) return shortened(own);
    return mix === mixText && element.ownerSVGElement ? style.getPropertyValue(name) : "";
  }

  /** @param {any} value */
  function printed(value) {
    if (typeof value === "object") return mix(value);
    if (typeof value === "number") return Math.max(isWhole ? Math.round(value) : shortened(value), least);
    if (inUserUnits && value.startsWith("calc(")) return printed(inUserUnits(value));
    return parseFloat(value) < least ? least : value;
  }

  const last = lastWrite(element, name);
  /** @param {string | null} text */
  function set(text) {
    transitions.hold(name);
    if (text === null) element.removeAttribute(name);
    else element.setAttribute(name, text);
    last.text = text;
  }

  const initial = plain(element.getAttribute(name) ?? absent());
  return {
    type: "any",
    initial,
    unit: isLength || /^[\d.]+px$/.test(initial) ? "px" : "",
    startsEmpty: initial === "" && mix === mixText,
    plainColor: (text) => (styleOf(element), resolvedColor(element, text)),
    mix,
    accept(value) {
      const isValid =
        typeof value === "number"
          ? name !== "d"
          : typeof value === "string" && (!isLength || dimension(value));
      const wanted = name === "d" ? "path data" : isLength ? "a length" : "a number or text";
      demand(isValid, "the value", wanted, value);
      if (name === "d" && value) matchOutlines(value, "M0 0");
      return plain(value);
    },
    write: (value) => set(`${printed(value)}`),
    keep() {
      tidySoon(this, function* () {
        yield;
        transitions.release(name);
      });
    },
    ...claimable(element, `attribute ${name}`, () => {
      const saved = element.getAttribute(name);
      return () => {
        if (element.getAttribute(name) === last.text) set(saved);
        transitions.release(name);
      };
    }),
  };
}

/** @type {(element: Element, name: string, own: any) => (mix: import("../internal.js").Mix) => string} */
function mixerOf(element, name, own) {
  if (name === "d") return outlineMixer();
  if (name === "points") return cornerMixer(element.localName === "polygon");
  return own?.consolidate ? mixTransforms : mixText;
}

/**
 * Gives a function that works out a sum of lengths, since most attributes take no `calc()`. It
 * overwrites the attribute to learn the size of a unit.
 * @param {any} element
 * @param {string} name
 */
function lengthAdder(element, name) {
  const sizes = new Map();
  /** @param {string} term */
  function inUserUnits(term) {
    const [amount = 0, unit] = dimension(term) ?? [];
    if (!sizes.has(unit)) {
      element.setAttribute(name, `1${unit}`);
      sizes.set(unit, element[name].baseVal.value);
    }
    return amount * sizes.get(unit);
  }
  return (/** @type {string} */ sum) =>
    sum
      .slice("calc(".length, -1)
      .split(" + ")
      .reduce((total, term) => total + inUserUnits(term), 0);
}
