// State that belongs to an element, and that all shows and animations share.

/**
 * Gives a function that makes one thing for each element and name, and from then on finds it.
 * @template T
 * @param {(element: any, name: string) => T} make
 * @returns {(element: Element, name?: string) => T}
 */
export function perElement(make) {
  /** @type {Map<string, WeakMap<Element, T>>} */
  const byName = new Map();
  return (element, name = "") => {
    const made = byName.get(name) ?? new WeakMap();
    if (!made.has(element)) byName.set(name, made.set(element, make(element, name)));
    return /** @type {T} */ (made.get(element));
  };
}
