// CSS properties. Numbers, lengths and colours are written inline; the browser mixes anything else.
import { demand } from "../checks.js";
import { dimension, mixText, rounded } from "../text.js";
import { savedStyle, traced } from "./traces.js";

/** @typedef {import("../internal.js").Mix} Mix */

/** An animation's time is mapped to progresses from -REACH to REACH, so that a mix can overshoot. */
const REACH = 64;
const MILLISECONDS_PER_UNIT = 1e5;
const SIZES = /^(width|height|inline-size|block-size)$/;

/** @type {Map<string, string>} */
const units = new Map();

/**
 * What a bare number means.
 * @param {string} name
 */
function unitOf(name) {
  if (!units.has(name)) {
    const candidates = name.startsWith("stroke") ? ["px", ""] : ["", "px", "deg", "s"];
    units.set(name, candidates.find((unit) => CSS.supports(name, `1${unit}`)) ?? "");
  }
  return /** @type {string} */ (units.get(name));
}

/**
 * The computed value, with its percentages if the browser can tell them.
 * @param {Element & ElementCSSInlineStyle} element
 * @param {string} name
 */
export function computed(element, name) {
  const resolved = () => getComputedStyle(element).getPropertyValue(name).trim();
  const typed = name.startsWith("--") ? "" : element.computedStyleMap?.().getAll(name).join(", ");
  // A keyword such as `auto` can only be mixed as the length that it resolves to.
  return (typed && /\d/.test(typed) ? typed : resolved()) || element.style.getPropertyValue(name);
}

/**
 * @param {Element & ElementCSSInlineStyle} element
 * @param {string} property As JavaScript spells it.
 * @param {string} name As CSS spells it.
 * @returns {import("../internal.js").Port}
 */
export function stylePort(element, property, name) {
  const isCustom = name.startsWith("--");
  const initial = computed(element, name);
  const [amount, ownUnit = ""] = dimension(initial) ?? [];
  const unit = isCustom ? ownUnit : unitOf(name);
  const key = { float: "cssFloat", offset: "cssOffset" }[property] ?? property;
  const trace = traced(element, name, () => savedStyle(element, name));
  /** @type {{ mix: Mix, animation: Animation } | undefined} */
  let mixing;

  /** @param {Mix} mix */
  function paused({ from, to, progress }) {
    const animation = element.animate(
      { [key]: [from, to] },
      { duration: 2 * REACH * MILLISECONDS_PER_UNIT, easing: `linear(${-REACH}, ${REACH})`, fill: "both" },
    );
    animation.pause();
    animation.currentTime = (progress + REACH) * MILLISECONDS_PER_UNIT;
    return animation;
  }

  /** @param {Mix} mix */
  function resolve(mix) {
    if (isCustom) return mixText(mix);
    const animation = paused(mix);
    const value = computed(element, name);
    animation.cancel();
    return value;
  }

  function stopMixing() {
    mixing?.animation.cancel();
    mixing = undefined;
  }

  /** @type {import("../internal.js").Port} */
  const port = {
    type: "any",
    initial: amount !== undefined && ownUnit === unit ? amount : initial === "normal" && unit ? 0 : initial,
    unit,
    takesFormulas: isCustom ? amount !== undefined : unit !== "",
    colors: "oklab",
    mix: resolve,
    claim: trace.claim,

    accept(value) {
      const isNumber = typeof value === "number";
      demand(isNumber || typeof value === "string", "the value", "a number or text", value);
      // A number past the property's range is only clamped, as an easing that overshoots would be.
      const text = isNumber ? `1${unit}` : dimension(value)?.[1] === "" ? value + unit : value;
      demand(CSS.supports(name, text) && (text || isCustom), "the value", `valid for ${name}`, value);
      return value;
    },

    write(value) {
      if (typeof value !== "object" || isCustom) {
        stopMixing();
        const text =
          typeof value === "number"
            ? rounded(value) + unit
            : typeof value === "object"
              ? mixText(value)
              : value;
        // Outside `calc()`, a negative width is ignored where it should be clamped.
        element.style.setProperty(
          name,
          !isCustom && text[0] === "-" && !CSS.supports(name, text) ? `calc(${text})` : text,
        );
        return;
      }
      const shown = mixing?.mix;
      if (mixing && shown?.from === value.from && shown?.to === value.to) {
        mixing.animation.currentTime = (value.progress + REACH) * MILLISECONDS_PER_UNIT;
        mixing.mix = value;
      } else {
        stopMixing();
        mixing = { mix: value, animation: paused(value) };
      }
      // This shows only where the browser cannot animate the property.
      element.style.setProperty(name, value.progress < 0.5 ? value.from : value.to);
    },

    keep() {
      if (mixing) port.write?.(computed(element, name));
    },

    restore() {
      stopMixing();
      trace.restore();
    },
  };
  if (SIZES.test(name)) port.measureAuto = () => (port.auto = measureAuto());
  return port;

  function measureAuto() {
    const animation = paused({ from: "auto", to: "auto", progress: 0 });
    const length = getComputedStyle(element).getPropertyValue(name);
    animation.cancel();
    return dimension(length) ? length : "0px";
  }
}
