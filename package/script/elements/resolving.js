// Has the browser work out a value that depends on an element, without touching that element.

const VARIABLE = /var\(\s*(--[^\s,()]+)\s*(?:,((?:[^()]|\((?:[^()]|\([^()]*\))*\))*))?\)/gi;

/**
 * The text with the element's own value in place of each `var()`.
 * @param {Element} element
 * @param {string} text
 * @returns {string}
 */
export function substituted(element, text) {
  return text.replace(
    VARIABLE,
    (_, name, fallback = "") =>
      getComputedStyle(element).getPropertyValue(name).trim() || substituted(element, fallback.trim()),
  );
}

/**
 * Lends an element with no box that has this one's colour and size of type.
 * @template T
 * @param {Element} element
 * @param {(standIn: HTMLElement) => T} read
 */
export function withStandIn(element, read) {
  const standIn = document.createElement("template");
  const { color, colorScheme, fontSize } = getComputedStyle(element);
  Object.assign(standIn.style, { color, colorScheme, fontSize });
  // Some browsers animate nothing that is not displayed.
  standIn.style.setProperty("display", "contents", "important");
  (element.isConnected ? element.ownerDocument : document).documentElement.append(standIn);
  try {
    return read(standIn);
  } finally {
    standIn.remove();
  }
}

/**
 * What the text would compute to on the element. It is empty if the property does not take it.
 * @param {Element} element
 * @param {string} name
 * @param {string} text
 */
export function resolved(element, name, text) {
  const plain = substituted(element, text);
  if (!CSS.supports(name, plain)) return "";
  return withStandIn(element, (standIn) => {
    standIn.style.setProperty(name, plain, "important");
    return getComputedStyle(standIn).getPropertyValue(name).trim();
  });
}

/**
 * A colour that only a page can work out, such as `var(--blue)` or `currentcolor`, as a plain one.
 * @param {Element} element
 * @param {string} text
 */
export const resolvedColor = (element, text) =>
  // A keyword such as `inherit` suits any property, and is no colour.
  CSS.supports("opacity", substituted(element, text)) ? "" : resolved(element, "flood-color", text);
