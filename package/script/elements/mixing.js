// Values between two CSS texts. The browser mixes them, in a paused animation; we mix gradients.
import { mixAlike } from "../text.js";
import { computed } from "./reading.js";
import { substituted, withStandIn } from "./resolving.js";
import { keyframeName } from "./syntax.js";

/** @typedef {import("../internal.js").Mix} Mix */

/** An animation's time is mapped to progresses from -REACH to REACH, so that a mix can overshoot. */
const REACH = 64;
const MILLISECONDS_PER_UNIT = 1e5;
const SIDES = ["top", "right", "bottom", "left"];

/**
 * A paused animation that shows a mix. An end that is empty is whatever shows without it.
 * @param {Element} element
 * @param {string} name
 * @param {Mix} mix
 */
export function showMix(element, name, { from, to, progress }) {
  const animation = element.animate(
    [from, to].flatMap((text, offset) => (text ? { offset, [keyframeName(name)]: text } : [])),
    { duration: 2 * REACH * MILLISECONDS_PER_UNIT, easing: `linear(${-REACH}, ${REACH})`, fill: "both" },
  );
  animation.pause();
  moveMix(animation, progress);
  return animation;
}

/** @type {(animation: Animation, progress: number) => void} */
export function moveMix(animation, progress) {
  animation.currentTime = (progress + REACH) * MILLISECONDS_PER_UNIT;
}

/**
 * The end that shows where nothing lies between the two.
 * @type {(name: string, mix: Mix) => string}
 */
export function nearerEnd(name, { from, to, progress }) {
  // As in CSS, what appears or leaves is there for the whole move.
  if (name === "display" && [from, to].includes("none")) return from === "none" ? to : from;
  return progress < 0.5 ? from : to;
}

/**
 * A mix as text, which takes a recalculation of styles.
 * @param {Element} element
 * @param {string} name
 * @param {Mix} mix
 * @param {boolean} isOverruled Whether `!important` would hide an animation of the element itself.
 * @returns {string}
 */
export function mixedValue(element, name, mix, isOverruled) {
  if (name === "display") return nearerEnd(name, mix);
  if (isOverruled) {
    const [from, to] = [mix.from, mix.to].map((text) => substituted(element, text));
    return withStandIn(element, (standIn) => {
      standIn.style.setProperty(name, nearerEnd(name, { ...mix, from, to }));
      return mixedValue(standIn, name, { ...mix, from, to }, false);
    });
  }
  const animation = showMix(element, name, mix);
  const value = computed(element, name);
  animation.cancel();
  return value;
}

/** @param {unknown} text */
export const isGradient = (text) => typeof text === "string" && text.includes("gradient(");

/**
 * Browsers do not mix gradients. This does, if the two have the same stops.
 * @param {Mix} mix Of computed values.
 */
export function mixGradients(mix) {
  const [from, to] = [mix.from, mix.to].map((text) =>
    text
      .replace(/linear-gradient\((?=\w+\()/g, "$&180deg, ")
      .replace(/(?<=linear-gradient\()to (\w+)(?=,)/g, (_, side) => `${90 * SIDES.indexOf(side)}deg`),
  );
  return mixAlike({ ...mix, from, to }, "oklab");
}
