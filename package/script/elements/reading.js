// Reads an element as it would be if it were on the page, showing, and done with its transitions.
// What that takes is arranged once for all the targets of a call, and `endReading` undoes it.
import { savedStyle, savedStyleAttribute } from "./inline.js";
import { keyframeName } from "./syntax.js";

/** For these, `getComputedStyle` gives pixels in place of percentages and factors. */
const MADE_PIXELS =
  /^(width|height|(inline|block)-size|top|right|bottom|left|inset|margin|padding|transform|perspective-|line-height|grid-template-)/;
/** Their factors cannot be mixed with pixels. */
const HAS_FACTORS = /^(line-height|grid-template-(rows|columns))$/;

/** @type {(() => void)[]} */
const undoing = [];
/** @type {Set<Element>} */
const settled = new Set();
/** @type {Map<unknown, any>} */
const answers = new Map();
/** @type {WeakMap<Element, string>} How a script displays an element that may be hidden now. */
export const displays = new WeakMap();

/** @type {(node: any) => any} */
const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode?.host;

/** Puts the page back as it was before the first read. */
export function endReading() {
  while (undoing.length > 0) undoing.pop()?.();
  settled.clear();
  answers.clear();
}

/**
 * An answer that holds until the reading ends.
 * @type {<T>(key: unknown, ask: () => T) => T}
 */
export const remembered = (key, ask) => answers.get(key) ?? answers.set(key, ask()).get(key);

/**
 * The element's computed style.
 * @param {Element} element
 */
export function styleOf(element) {
  if (!element.isConnected) attach(element);
  for (let node = element; node && !settled.has(node); node = parentOf(node)) {
    settled.add(node);
    node.getAnimations().forEach(skipToEnd);
  }
  return getComputedStyle(element);
}

/**
 * The same, for what only a layout can tell.
 * @param {Element} element
 */
export function laidOutStyleOf(element) {
  styleOf(element);
  if (element.checkVisibility?.()) return getComputedStyle(element);
  const line = [];
  for (let node = element; node; node = parentOf(node)) line.unshift(node);
  for (const node of line) if (getComputedStyle(node).display === "none") reveal(node);
  return styleOf(element);
}

/**
 * The computed value, with its percentages if the browser can tell them.
 * @param {Element} element
 * @param {string} name
 */
export function computed(element, name) {
  const typed =
    MADE_PIXELS.test(name) &&
    (element.computedStyleMap?.().get(name)?.toString() ??
      (HAS_FACTORS.test(name) && committed(element, name)));
  // A keyword such as `auto` can only be mixed as the length that it resolves to.
  return typed && /\d/.test(typed) ? typed : getComputedStyle(element).getPropertyValue(name).trim();
}

/**
 * Without `computedStyleMap`, an animation can be made to write a computed value.
 * @type {(element: any, name: string) => string}
 */
function committed(element, name) {
  if (!element.checkVisibility?.()) return "";
  const undos = [savedStyle(element, name), savedStyleAttribute(element)];
  const animation = element.animate({ [keyframeName(name)]: "initial" }, 1000);
  animation.commitStyles();
  animation.cancel();
  const value = element.style.getPropertyValue(name);
  for (const undo of undos) undo();
  return value;
}

/** @param {Element} element No style sheet applies to it while it is on no page. */
function attach(element) {
  let top = element;
  while (parentOf(top)) top = parentOf(top);
  const { parentNode, nextSibling } = top;
  const page = top.ownerDocument.defaultView ? top.ownerDocument : document;
  (page.body ?? page.documentElement).append(top);
  undoing.push(() => (parentNode ? parentNode.insertBefore(top, nextSibling) : top.remove()));
}

/** @param {any} element */
function reveal(element) {
  const undos = [savedStyle(element, "display"), savedStyleAttribute(element)];
  const wasHidden = element.getAttribute("hidden");
  // Without these two, the style sheet may say how it is laid out.
  element.removeAttribute("hidden");
  element.style.removeProperty("display");
  const own = getComputedStyle(element).display;
  element.style.setProperty(
    "display",
    displays.get(element) ?? (own === "none" ? "block" : own),
    "important",
  );
  settled.clear();
  undoing.push(() => {
    if (wasHidden !== null) element.setAttribute("hidden", wasHidden);
    for (const undo of undos) undo();
    // A transition of `display` would keep it showing.
    for (const animation of element.getAnimations()) if (animation.transitionProperty) animation.cancel();
  });
}

/** @param {any} animation */
function skipToEnd(animation) {
  const { effect, currentTime } = animation;
  if (animation.transitionProperty) {
    // The browser would forget a transition that had finished, so this one is put off instead.
    const { delay, fill } = effect.getTiming();
    effect.updateTiming({ delay: 1e9, fill: "none" });
    undoing.push(() => effect.updateTiming({ delay, fill }));
  } else if (animation.animationName && animation.playState === "running") {
    const { endTime } = effect.getComputedTiming();
    if (!Number.isFinite(endTime)) return;
    animation.currentTime = endTime;
    undoing.push(() => (animation.currentTime = currentTime));
  }
}
