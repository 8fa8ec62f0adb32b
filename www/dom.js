// The page's own elements, beside the shared ways to build new ones.
export * from "../package/shared/dom.js";

/**
 * An element of `index.html`.
 * @template {HTMLElement} E
 * @param {string} id
 * @param {new () => E} type
 * @returns {E}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`the page has no ${type.name} #${id}`);
}
