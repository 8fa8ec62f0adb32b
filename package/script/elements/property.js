// Numeric properties of an element that are no styles, such as `scrollTop` and `volume`.
import { objects } from "../objects.js";
import { claimable } from "./claims.js";
import { overrideOf } from "./override.js";

/** @type {(value: number, least: number, most: number) => number} */
const clamped = (value, least, most) => Math.min(Math.max(value, least), most);
/** @param {number} rate */
const playable = (rate) => (rate <= 0 ? 0 : clamped(rate, 1 / 16, 16));

/** @type {Record<string, ((value: number) => number) | undefined>} Outside these, the setter throws. */
const LIMITS = { volume: (volume) => clamped(volume, 0, 1), playbackRate: playable };
/** @type {Record<string, string | undefined>} */
const SCROLL_SIDES = { scrollTop: "top", scrollLeft: "left" };

/**
 * @param {any} element
 * @param {string} property
 * @returns {import("../internal.js").Port}
 */
export function propertyPort(element, property) {
  const initial = objects.open(element, property);
  const side = SCROLL_SIDES[property];
  const snapping = overrideOf(element, "scroll-snap-type");
  const snaps = side && (snapping.read().scrollSnapType !== "none" || snapping.text !== undefined);

  /** @param {number} value */
  function write(value) {
    if (!side) return void (element[property] = LIMITS[property]?.(value) ?? value);
    // Snapping and smooth scrolling would each take the element somewhere else.
    if (snaps) snapping.set("none");
    element.scrollTo({ [side]: value, behavior: "instant" });
  }
  const keep = () => void (snaps && snapping.clear());
  return {
    type: "number",
    initial,
    write,
    keep,
    ...claimable(element, property, () => {
      const saved = element[property];
      return () => (write(saved), keep());
    }),
  };
}
