// Inline styles that can be taken away again without a trace.
import { longhandsOf, overlap, respelled } from "./syntax.js";

/** @type {WeakMap<Element, { count: number, respell: () => void }>} How many of an element's are ours. */
const inUse = new WeakMap();

/**
 * Gives a function that puts an inline style back as it is now.
 * @param {ElementCSSInlineStyle} element
 * @param {string} name A shorthand stands for all its parts.
 */
export function savedStyle({ style }, name) {
  // The parts of a shorthand that holds `var()` cannot be read one by one.
  const withVariables = Array.from(style.cssText.matchAll(/([\w-]+):[^;]*var\(/g), ([, other]) => other);
  const names = style.getPropertyValue(name)
    ? [name]
    : [...longhandsOf(name), ...withVariables.filter((other) => overlap(name, other))];
  const saved = names.map((name) => [name, style.getPropertyValue(name), style.getPropertyPriority(name)]);
  return () => saved.forEach(([name, value, priority]) => style.setProperty(name, value, priority));
}

/**
 * Gives a function that spells the style attribute as it is spelt now, if it then means the same.
 * @param {Element & ElementCSSInlineStyle} element
 */
export function savedStyleAttribute(element) {
  const [attribute, declarations] = [element.getAttribute("style"), element.style.cssText];
  return () => {
    if (element.style.cssText !== declarations || element.getAttribute("style") === attribute) return;
    if (attribute === null) element.removeAttribute("style");
    else element.setAttribute("style", attribute);
  };
}

/** One inline style of one element, which we write over the page's own. */
export class Inline {
  /** @type {string | undefined} Ours, while it is in place. */
  text;
  priority = "";
  /** @type {(() => void) | undefined} */
  #undo;

  /**
   * @param {Element & ElementCSSInlineStyle} element
   * @param {string} name
   */
  constructor(element, name) {
    this.element = element;
    this.name = name;
  }

  /** @param {string | undefined} text Nothing puts the page's own back. */
  set(text) {
    if (text === undefined) return this.clear();
    this.note(text);
    this.element.style.setProperty(this.name, text, this.priority);
  }

  /**
   * All of `set` but the write itself.
   * @param {string} text
   */
  note(text) {
    if (this.text === undefined) {
      const { element } = this;
      const use = inUse.get(element) ?? { count: 0, respell: savedStyleAttribute(element) };
      inUse.set(element, use);
      use.count++;
      this.#undo = savedStyle(element, this.name);
    }
    this.text = text;
  }

  clear() {
    // A shorthand also looks overwritten when another move has written one of its parts.
    if (this.text !== undefined && longhandsOf(this.name).length === 1) this.yieldToPage();
    this.#undo?.();
    this.#letGo()?.();
  }

  /** If the page has written over ours, that is its own value from now on. */
  yieldToPage() {
    const { element, name, text } = this;
    if (text !== undefined && element.style.getPropertyValue(name) !== respelled(name, text)) this.#letGo();
  }

  /** After the element's last, it gives what respells the attribute. */
  #letGo() {
    const use = this.text === undefined ? undefined : inUse.get(this.element);
    this.text = this.#undo = undefined;
    if (!use || --use.count > 0) return undefined;
    inUse.delete(this.element);
    return use.respell;
  }
}
