// Keeps an element's CSS transitions off the properties that we are writing, and on all others.
import { splitOutside } from "../text.js";
import { Inline } from "./inline.js";
import { perElement } from "./per-element.js";
import { overlap } from "./syntax.js";

const PARTS = ["property", "duration", "timing-function", "delay", "behavior"];
/** Other properties follow these, and would lag behind them. */
const FAR_REACHING = /^(--|font(-size)?$)/;

class Transitions {
  /** @type {string[][]} The parts of each that the page gives. */
  #own = [];
  /** @type {Set<string>} */
  #held = new Set();
  #inline;

  /** @param {Element & ElementCSSInlineStyle} element */
  constructor(element) {
    this.element = element;
    this.#inline = new Inline(element, "transition");
    this.#inline.priority = "important";
  }

  /** @param {CSSStyleDeclaration} style The element's computed style. */
  read(style) {
    this.#inline.yieldToPage();
    if (this.#inline.text !== undefined) return;
    this.#own = [];
    if (style.transitionDuration === "0s" && style.transitionDelay === "0s") return;
    const lists = PARTS.map((part) => splitOutside(style.getPropertyValue(`transition-${part}`), ","));
    this.#own = lists[0].map((_, at) => lists.map((list) => list[at % list.length] ?? ""));
    this.#apply();
  }

  /** @param {string} name */
  hold(name) {
    if (this.#held.has(name)) return;
    if (this.#held.size === 0) this.element.addEventListener("transitionrun", this);
    this.#held.add(name);
    if (this.#covers(name)) this.#apply();
  }

  /** @param {string} name */
  release(name) {
    if (!this.#held.delete(name)) return;
    if (this.#held.size === 0) this.element.removeEventListener("transitionrun", this);
    if (!this.#covers(name)) return;
    // The browser must see the last write before the transition is back, or it would start one.
    getComputedStyle(this.element).getPropertyValue("opacity");
    this.#apply();
  }

  /**
   * The page has given the element a transition since it was read.
   * @param {any} event
   */
  handleEvent({ target, pseudoElement, propertyName }) {
    const { element } = this;
    const isHeld = (/** @type {string} */ other) => [...this.#held].some((name) => overlap(name, other));
    if (target !== element || pseudoElement || !isHeld(propertyName)) return;
    this.#inline.clear();
    this.read(getComputedStyle(element));
    for (const animation of /** @type {CSSTransition[]} */ (element.getAnimations()))
      if (animation.transitionProperty && isHeld(animation.transitionProperty)) animation.cancel();
  }

  /** @param {string} name */
  #covers(name) {
    if (name.startsWith("transition")) return false;
    return this.#own.some(([other]) => other === "all" || overlap(name, other));
  }

  /** Of two transitions of one property, the later counts. */
  #apply() {
    const names = [...this.#held].filter((name) => this.#covers(name));
    const instant = names.map((name) => `${FAR_REACHING.test(name) ? "all" : name} 0s`);
    const own = this.#own.map((parts) => parts.join(" "));
    this.#inline.set(names.length > 0 ? [...own, ...instant].join() : undefined);
  }
}

export const transitionsOf = perElement((element) => new Transitions(element));
