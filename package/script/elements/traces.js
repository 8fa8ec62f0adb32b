// What shows have written to an element, so that they can be reverted in any order.

/**
 * @typedef {object} Ledger
 * @property {string | null} attribute The style attribute before the first claim, as it was spelt.
 * @property {string} declarations The same, as the browser spells it.
 * @property {Map<string, { undo: () => void }[]>} claims For each property, oldest first.
 */

/** @type {WeakMap<Element, Ledger>} */
const ledgers = new WeakMap();
/** @type {CSSStyleDeclaration | undefined} */
let scratch;

/**
 * Declarations that belong to no element on the page.
 * @param {string} name
 * @param {string} value
 */
export function declared(name, value) {
  scratch ??= document.createElement("div").style;
  scratch.cssText = "";
  scratch.setProperty(name, value);
  return scratch;
}

/**
 * Gives a function that puts inline styles back as they are now.
 * @param {ElementCSSInlineStyle} element
 * @param {string} name A shorthand stands for all its parts.
 */
export function savedStyle({ style }, name) {
  // The parts of a shorthand that holds `var()` cannot be read one by one.
  const names = style.getPropertyValue(name) ? [name] : Array.from(declared(name, "initial"));
  const saved = names.map((name) => [name, style.getPropertyValue(name), style.getPropertyPriority(name)]);
  return () => saved.forEach(([name, value, priority]) => style.setProperty(name, value, priority));
}

/**
 * The `claim` and `restore` of a port.
 * @param {Element & ElementCSSInlineStyle} element
 * @param {string} key What is claimed.
 * @param {() => () => void} save Gives a function that puts it back as it is now.
 */
export function traced(element, key, save) {
  /** @type {{ undo: () => void } | undefined} */
  let own;
  return {
    claim() {
      const ledger = ledgers.get(element) ?? {
        attribute: element.getAttribute("style"),
        declarations: element.style.cssText,
        claims: new Map(),
      };
      ledgers.set(element, ledger);
      ledger.claims.set(key, [...(ledger.claims.get(key) ?? []), (own = { undo: save() })]);
    },

    restore() {
      const ledger = ledgers.get(element);
      const claims = ledger?.claims.get(key);
      if (!own || !ledger || !claims) return;
      const at = claims.indexOf(own);
      // A later show found this one's value in place, and must not bring it back.
      if (at + 1 < claims.length) claims[at + 1].undo = own.undo;
      else own.undo();
      own = undefined;
      claims.splice(at, 1);
      if (claims.length === 0) ledger.claims.delete(key);
      if (ledger.claims.size > 0) return;
      ledgers.delete(element);
      if (element.style.cssText !== ledger.declarations || element.getAttribute("style") === ledger.attribute)
        return;
      if (ledger.attribute === null) element.removeAttribute("style");
      else element.setAttribute("style", ledger.attribute);
    },
  };
}
