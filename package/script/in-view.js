// Tells when elements first come into view, for the option `inView`.
import { passedShare, scrollersAround } from "./scroll-progress.js";

/**
 * Reports each element once.
 * @param {Element[]} elements
 * @param {boolean} mayWaitAside Whether they may start beside the window.
 * @param {(indices: number[]) => void} onenter Is given those that came together, in order.
 * @returns {() => void} Stops.
 */
export function watchEntries(elements, mayWaitAside, onenter) {
  const waiting = new Map(elements.map((element, index) => [element, index]));

  /** @param {Set<Element>} seen Those that the browser has found on the screen. */
  function report(seen) {
    const entered = [...waiting].filter(([it]) => seen.has(it) || hasPlaceInView(it, mayWaitAside));
    for (const [element] of entered) {
      waiting.delete(element);
      sightings.unobserve(element);
      sizes.unobserve(element);
    }
    if (entered.length > 0) onenter(entered.map(([, index]) => index));
  }
  const sightings = new IntersectionObserver((entries) =>
    report(new Set(entries.flatMap(({ isIntersecting, target }) => (isIntersecting ? target : [])))),
  );
  const lookAgain = () => report(new Set());
  const sizes = new ResizeObserver(lookAgain);
  for (const element of elements) {
    sightings.observe(element);
    sizes.observe(element);
  }
  const listening = new AbortController();
  const options = { capture: true, passive: true, signal: listening.signal };
  for (const type of ["scroll", "resize"]) addEventListener(type, lookAgain, options);

  return () => {
    listening.abort();
    sightings.disconnect();
    sizes.disconnect();
  };
}

/**
 * A start may hide an element from an observer for good: below a mask, clipped away, or beside the window.
 * So the place where it is laid out counts too.
 * @param {Element} element
 * @param {boolean} mayWaitAside
 */
function hasPlaceInView(element, mayWaitAside) {
  if (element.getClientRects().length === 0) return false;
  const { left, right } = element.getBoundingClientRect();
  const isLevel = (/** @type {Element} */ it) => Math.abs(passedShare(it, "cover") - 0.5) < 0.5;
  const isAcross = mayWaitAside || (right > 0 && left < innerWidth);
  return isAcross && isLevel(element) && scrollersAround(element).every(isLevel);
}
