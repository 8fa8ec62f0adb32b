// Copies of targets that have been removed or hidden, which stay for as long as they fade out.
import { boxOf } from "./space.js";

/**
 * @typedef {object} Sighting How a target looked before a change.
 * @property {DOMRect} box On the screen.
 * @property {number[]} size Its width and height as it was laid out.
 * @property {number[]} columns The widths of its cells, if it is a row of a table.
 * @property {number} presence From 0 to 1, while it fades in or out.
 * @property {string} display
 * @property {ParentNode | null} parent
 */

/** @type {Map<HTMLElement, { element: HTMLElement, parent: ParentNode }>} By the target that each stands for. */
const ghosts = new Map();

export const leavingTargets = () => ghosts.keys();

/** @param {HTMLElement} target */
export const ghostOf = (target) => ghosts.get(target)?.element;

/** Takes them out of the page, so that no selector or change meets one. */
export function hideGhosts() {
  for (const { element } of ghosts.values()) element.remove();
}

export function showGhosts() {
  for (const { element, parent } of ghosts.values()) place(element, parent);
}

/**
 * The last child stays last, since style sheets often give it another margin or border.
 * @type {(ghost: HTMLElement, parent: ParentNode) => void}
 */
function place(ghost, parent) {
  parent.insertBefore(ghost, parent.childElementCount > 1 ? parent.lastElementChild : null);
}

/**
 * Gives nothing if the target's parent has gone too.
 * @param {HTMLElement} target
 * @param {Sighting} seen
 */
export function leaveGhost(target, { size: [width, height], columns, display, parent }) {
  if (!parent?.isConnected) return undefined;
  const element = /** @type {HTMLElement} */ (target.cloneNode(true));
  const styles = {
    display,
    position: "absolute",
    inset: "0 auto auto 0",
    margin: "0",
    "box-sizing": "border-box",
    width: `${width}px`,
    height: `${height}px`,
    "max-width": "none",
    "max-height": "none",
    animation: "none",
    transition: "none",
  };
  for (const [name, value] of Object.entries(styles)) element.style.setProperty(name, value, "important");
  element.inert = true;
  element.removeAttribute("hidden");
  // A copy must not be sent with a form, or uncheck the radio button that it copies.
  for (const field of [element, ...element.querySelectorAll("[name]")]) field.removeAttribute("name");
  // Out of its table, a row would shrink its cells to their text.
  columns.forEach((width, at) =>
    Object.assign(/** @type {HTMLElement} */ (element.children[at])?.style ?? {}, {
      boxSizing: "border-box",
      width: `${width}px`,
    }),
  );
  place(element, parent);
  if (!boxOf(element)) return void element.remove();
  dropIds(element);
  ghosts.set(target, { element, parent });
  function remove() {
    ghosts.delete(target);
    element.remove();
  }
  return { element, remove };
}

/**
 * An id belongs to the target alone, so the look that one gave its copy is written inline.
 * @param {HTMLElement} ghost
 */
function dropIds(ghost) {
  const named = [ghost, ...ghost.querySelectorAll("[id]")].filter(({ id }) => id);
  for (const element of /** @type {HTMLElement[]} */ (named)) {
    const computed = getComputedStyle(element);
    const look = Array.from(computed, (name) => [name, computed.getPropertyValue(name)]);
    for (const [name, value] of look)
      if (!element.style.getPropertyValue(name)) element.style.setProperty(name, value);
    element.removeAttribute("id");
  }
}
