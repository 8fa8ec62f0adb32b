// What the page's style sheets declare for an element, which its computed style does not tell.
import { remembered } from "./reading.js";
import { cssName, longhandsOf, overlap } from "./syntax.js";

/** @typedef {{ selector: string, style: CSSStyleDeclaration, media: string[] }} Rule */

/** @type {WeakMap<CSSStyleSheet, { count: number, rules: Rule[], byName: Map<string, Rule[]> }>} */
const indices = new WeakMap();

/** @param {any} owner A sheet, or a rule that may hold others. */
function rulesIn(owner) {
  try {
    return (owner.styleSheet ?? owner).cssRules ?? [];
  } catch {
    // Another origin's sheet cannot be read without CORS.
    return [];
  }
}

/**
 * @param {any} owner
 * @param {string} outer The selector that `&` stands for.
 * @param {string[]} media
 * @returns {Rule[]}
 */
function flattened(owner, outer, media) {
  if (owner.media?.length > 0) media = [...media, owner.media.mediaText];
  const selector = owner.selectorText?.replaceAll("&", `:is(${outer})`) ?? outer;
  const inner = Array.from(rulesIn(owner)).flatMap((rule) => flattened(rule, selector, media));
  return owner.style && selector ? [{ selector, style: owner.style, media }, ...inner] : inner;
}

/**
 * @param {CSSStyleSheet} sheet
 * @param {string} name
 */
function rulesDeclaring(sheet, name) {
  const count = rulesIn(sheet).length;
  let index = indices.get(sheet);
  if (!index || index.count !== count)
    indices.set(sheet, (index = { count, rules: flattened(sheet, "", []), byName: new Map() }));
  const declares = (/** @type {Rule} */ { style }) =>
    longhandsOf(name).some((part) => style.getPropertyValue(part) || style.getPropertyPriority(part));
  if (!index.byName.has(name)) index.byName.set(name, index.rules.filter(declares));
  return index.byName.get(name) ?? [];
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {boolean} mustBeImportant
 */
function isDeclared(element, name, mustBeImportant) {
  const root = /** @type {Document | ShadowRoot} */ (element.getRootNode());
  const selectors = remembered(root, () => new Map());
  const key = mustBeImportant ? `${name}!` : name;
  if (!selectors.has(key)) {
    const counts = (/** @type {Rule} */ { style, media }) =>
      (!mustBeImportant || longhandsOf(name).some((part) => style.getPropertyPriority(part))) &&
      media.every((query) => matchMedia(query).matches);
    const sheets = [...(root.styleSheets ?? []), ...(root.adoptedStyleSheets ?? [])];
    const rules = sheets.flatMap((sheet) => rulesDeclaring(sheet, name)).filter(counts);
    selectors.set(key, rules.map(({ selector }) => selector).join());
  }
  const selector = selectors.get(key);
  return selector !== "" && element.matches(`:is(${selector})`);
}

/**
 * Whether a style decides this property, so that the attribute of the same name has no effect.
 * @type {(element: Element & ElementCSSInlineStyle, name: string) => boolean}
 */
export const isStyled = (element, name) =>
  element.style.getPropertyValue(name) !== "" || isDeclared(element, name, false);

/**
 * Whether a rule with `!important` decides this property, as Bootstrap's utility classes do.
 * @type {(element: Element, name: string) => boolean}
 */
export const isImportant = (element, name) => isDeclared(element, name, true);

/**
 * Whether a CSS animation runs on this property, or holds its last value.
 * @type {(element: Element, name: string) => boolean}
 */
export const hasKeyframes = (element, name) =>
  element.getAnimations().some((/** @type {any} */ { animationName, effect }) => {
    const properties = animationName ? effect.getKeyframes().flatMap(Object.keys) : [];
    return properties.some((/** @type {string} */ property) => overlap(name, cssName(property)));
  });
