// CSS properties. Numbers, lengths and colours are written inline; the browser mixes anything else.
import { demand } from "../checks.js";
import { dimension, exactGoals, inPixels, mixText, rounded, splitOutside } from "../text.js";
import { attributeTransform } from "./appendix.js";
import { claimable } from "./claims.js";
import { isGradient, mixGradients, mixedValue, moveMix, nearerEnd, showMix } from "./mixing.js";
import { overrideOf } from "./override.js";
import { perElement } from "./per-element.js";
import { computed, displays, laidOutStyleOf, remembered, styleOf } from "./reading.js";
import { resolved, resolvedColor, substituted } from "./resolving.js";
import { longhandsOf, numbersOf } from "./syntax.js";
import { runTogether, tidySoon } from "./tidying.js";

/** @typedef {import("../internal.js").Mix} Mix */
/** @typedef {import("../internal.js").Port} Port */

const SIZES = /^(width|height|inline-size|block-size)$/;
/** For these, `normal` is 0. */
const SPACINGS = /(spacing|gap)$/;
/** Those whose computed value may be known only from a layout. */
export const LAID_OUT = /^(width|height|(inline|block)-size|top|right|bottom|left|inset|margin|transform)/;

/** What we show of one CSS property of one element, whichever show wrote it. */
class Style {
  /** @type {string | Mix | undefined} */
  value;
  /** What shows without us, as `Override.shown` spells it. */
  own = "";
  /** @type {Animation | undefined} */
  #mixing;

  /** @param {import("./override.js").Override} inline */
  constructor(inline) {
    this.inline = inline;
  }

  /** The value that a move starts from. */
  read() {
    const { inline } = this;
    const { element, name } = inline;
    inline.read();
    if (inline.text === undefined) this.write(undefined);
    const needsLayout =
      LAID_OUT.test(name) && (name.startsWith("tr") || /auto/.test(computed(element, name)));
    if (needsLayout) laidOutStyleOf(element);
    if (inline.text === undefined) this.own = inline.shown();
    const value = (name === "transform" && attributeTransform(element)) || computed(element, name);
    // A shorthand cannot always spell what its parts hold. An empty text stands for the page's own value.
    return longhandsOf(name).length < 2 || CSS.supports(name, value) ? value : (inline.text ?? "");
  }

  /** @param {string | Mix | undefined} value */
  write(value) {
    const { inline, value: last } = this;
    const { element, name } = inline;
    this.value = value;
    if (typeof value !== "object") this.#show(value || undefined);
    else if (inline.priority) this.#show(mixedValue(element, name, value, true));
    else {
      if (this.#mixing && typeof last === "object" && last.from === value.from && last.to === value.to)
        moveMix(this.#mixing, value.progress);
      else {
        this.#mixing?.cancel();
        this.#mixing = showMix(element, name, value);
      }
      // This shows only where the browser cannot animate the property.
      inline.set(value.from && value.to ? nearerEnd(name, value) : undefined);
    }
  }

  /** Leaves the value in place for good, unless the style sheet gives the same. */
  keep() {
    if (this.#mixing) this.write(computed(this.inline.element, this.inline.name));
    tidySoon(this, () => this.tidy(true));
  }

  /** @param {boolean} isOver */
  *tidy(isOver) {
    const { inline } = this;
    if (this.#mixing) return;
    yield* inline.dropIfNeedless((shown) => shown === this.own || inline.text === "auto");
    if (inline.text === undefined) this.value = undefined;
    if (isOver) inline.release();
  }

  /** @param {string | undefined} text */
  #show(text) {
    this.#mixing?.cancel();
    this.#mixing = undefined;
    this.inline.set(text);
  }
}

const sharedStyle = perElement((element, name) => new Style(overrideOf(element, name)));

/**
 * @param {Element & ElementCSSInlineStyle} element
 * @param {string} name As CSS spells it.
 * @returns {Port}
 */
export function stylePort(element, name) {
  const style = sharedStyle(element, name);
  const initial = style.read();
  const isCustom = name.startsWith("--");
  const [amount, ownUnit = ""] = dimension(initial) ?? [];
  const numbers = isCustom ? customNumbers(element, name, amount, ownUnit) : numbersOf(name);
  const { unit } = numbers;
  const goals = isCustom ? exactGoals() : undefined;
  const shorten = numbers.isWhole ? Math.round : (goals?.shorten ?? rounded);
  const ownAmount = parseFloat(style.own);
  /** @type {Map<unknown, string>} The texts that the script has named, each as we mix it. */
  const named = new Map([[initial, isGradient(initial) ? resolved(element, name, initial) : initial]]);

  /** @param {number | string} value */
  function printed(value) {
    if (typeof value === "string") return value[0] === "-" && !isCustom ? inRange(name, value) : value;
    const text = unit === "px" && !goals ? inPixels(value) : shorten(value) + unit;
    const mayStray = (numbers.hasFloor && value < 1) || (numbers.hasCeiling && value > 1);
    return mayStray ? inRange(name, text) : text;
  }

  /** @param {Mix} mix */
  function mixedByUs(mix) {
    if (isCustom) return mixText(mix);
    if (!isGradient(mix.from) && !isGradient(named.get(mix.from))) return undefined;
    return mixGradients({ ...mix, from: named.get(mix.from) ?? mix.from, to: named.get(mix.to) ?? mix.to });
  }

  /** @type {Port} */
  const port = {
    // A ratio moves by its logarithm, which the browser works out.
    type: name === "aspect-ratio" ? "text" : "any",
    initial:
      amount !== undefined && ownUnit === unit
        ? amount
        : initial === "normal" && SPACINGS.test(name)
          ? 0
          : initial,
    unit,
    takesFormulas: isCustom ? amount !== undefined : unit !== "",
    startsEmpty: isCustom && initial === "",
    adoptsUnits: isCustom && !unit,
    shorten: goals?.shorten,
    adds: (units) => isCustom || CSS.supports(name, `calc(${units.map((unit) => `1${unit}`).join(" + ")})`),
    colors: "oklab",
    plainColor: (text) => (styleOf(element), resolvedColor(element, text)),
    mix(mix) {
      styleOf(element);
      return mixedByUs(mix) ?? mixedValue(element, name, mix, style.inline.priority !== "");
    },

    accept(value) {
      const isNumber = typeof value === "number";
      demand(isNumber || typeof value === "string", "the value", "a number or text", value);
      // A number past the property's range is only clamped, as an easing that overshoots would be.
      const text = isNumber ? `1${unit}` : dimension(value)?.[1] === "" ? value + unit : value;
      demand(isCustom || CSS.supports(name, text), "the value", `valid for ${name}`, value);
      goals?.note(value);
      if (isNumber) return value;
      if (name === "display" && value !== "none") displays.set(element, value);
      styleOf(element);
      const plain = substituted(element, value);
      named.set(value, isGradient(plain) && !isCustom ? resolved(element, name, plain) : value);
      // A variable that holds several lengths cannot be one term of a sum.
      return port.takesFormulas && splitOutside(plain, " ").length > 1 && !isGradient(plain) ? plain : value;
    },

    write(value) {
      style.write(typeof value === "object" ? (mixedByUs(value) ?? value) : printed(value));
      const mayBeOwn = typeof value === "number" ? value === ownAmount : named.has(value);
      if (mayBeOwn) tidySoon(style, () => style.tidy(false));
    },

    keep: () => style.keep(),

    ...claimable(element, name, () => {
      const saved = style.value;
      return () => {
        style.write(saved);
        style.inline.release();
      };
    }),
  };
  if (SIZES.test(name)) port.measureAuto = () => measuring.push(measureAuto(style.inline, port));
  return port;
}

/**
 * Outside `calc()`, a value that is out of range is ignored where it should be clamped.
 * @type {(name: string, text: string) => string}
 */
const inRange = (name, text) => (CSS.supports(name, text) ? text : `calc(${text})`);

/**
 * A custom property goes by its present value, and by what `@property` lets it hold.
 * @param {Element} element
 * @param {string} name
 * @param {number | undefined} amount
 * @param {string} unit
 */
function customNumbers(element, name, amount, unit) {
  const refusesFractions = () => resolved(element, name, "0.5") !== "0.5";
  const isWhole = !unit && Number.isInteger(amount) && remembered(name, refusesFractions);
  return { unit, isWhole, hasFloor: false, hasCeiling: false };
}

/** @type {Generator[]} */
const measuring = [];

/** Finds the lengths that `auto` stands for in a call, all in one layout. */
export const measureAutos = () => runTogether(measuring.splice(0));

/**
 * @param {import("./override.js").Override} inline
 * @param {Port} port
 */
function* measureAuto(inline, port) {
  const { element, name, text, priority } = inline;
  const style = laidOutStyleOf(element);
  yield;
  const animation = showMix(element, name, { from: "auto", to: "auto", progress: 0 });
  if (priority) inline.set("auto");
  yield;
  const length = style.getPropertyValue(name);
  port.auto = dimension(length) ? length : "0px";
  yield;
  if (priority) inline.set(text);
  animation.cancel();
}
