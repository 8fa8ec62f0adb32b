// What the browser knows of a CSS property, learnt by asking which values it takes.

/** @type {CSSStyleDeclaration | undefined} Declarations that belong to no element on the page. */
let scratch;

/**
 * @template T
 * @param {(name: string) => T} ask
 * @returns {(name: string) => T}
 */
function askedOnce(ask) {
  const answers = new Map();
  return (name) => answers.get(name) ?? answers.set(name, ask(name)).get(name);
}

/** @type {(name: string, value: string) => CSSStyleDeclaration} */
function declared(name, value) {
  scratch ??= document.createElement("div").style;
  scratch.cssText = "";
  scratch.setProperty(name, value);
  return scratch;
}

/**
 * A value as the browser spells it in an inline style.
 * @type {(name: string, value: string) => string}
 */
export const respelled = (name, value) => declared(name, value).getPropertyValue(name);

/**
 * A property's name as CSS spells it.
 * @param {string} property As JavaScript spells it.
 */
export const cssName = (property) =>
  property.startsWith("--")
    ? property
    : property.replace(/^webkit|[A-Z]/g, (part) => `-${part.toLowerCase()}`);

/**
 * A property's name in the keyframes of `element.animate()`.
 * @param {string} name As CSS spells it.
 */
export const keyframeName = (name) =>
  ({ float: "cssFloat", offset: "cssOffset" })[name] ??
  name.replace(/^-/, "").replace(/-([a-z])/g, (_, letter) => letter.toUpperCase());

/** The parts of a shorthand. Any other property is its own only part. */
export const longhandsOf = askedOnce((name) => Array.from(declared(name, "initial")));

/**
 * Whether two properties have a part in common.
 * @type {(name: string, other: string) => boolean}
 */
export const overlap = (name, other) => longhandsOf(name).some((part) => longhandsOf(other).includes(part));

/** What a bare number means, and which numbers are allowed. */
export const numbersOf = askedOnce((name) => {
  const units = name.startsWith("stroke") ? ["px", ""] : ["", "px", "deg", "s", "%"];
  const unit = units.find((unit) => CSS.supports(name, `1${unit}`)) ?? "";
  const refuses = (/** @type {number} */ number) => !CSS.supports(name, number + unit);
  return { unit, isWhole: refuses(1.5), hasFloor: refuses(-1) || refuses(0), hasCeiling: refuses(1e6) };
});
