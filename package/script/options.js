// The options of a move.
import { demand, finite, isObject, onlyOptions, seconds } from "./checks.js";

export const MOVE_OPTIONS = ["duration", "ease", "delay", "stagger", "repeat", "pingPong", "spring", "path"];

/** @type {import("./internal.js").Timing} */
export const JUMP = { settings: { duration: 0, ease: "linear", passes: 1 }, delay: 0, stagger: 0 };

/**
 * @param {any} options
 * @param {string[]} names Those that the caller allows.
 * @returns {import("./internal.js").Timing}
 */
export function readTiming(options = {}, names = MOVE_OPTIONS) {
  onlyOptions("a move", options, names);
  const {
    duration = 0.5,
    ease = "ease",
    delay = 0,
    stagger = 0,
    repeat = 0,
    pingPong = false,
    path,
  } = options;
  demand(typeof ease === "string", "ease", 'text, such as "ease-out"', ease);
  const isCount = repeat === Infinity || (Number.isInteger(repeat) && repeat >= 0);
  demand(isCount, "repeat", "a whole number of extra passes, or Infinity", repeat);
  demand(typeof pingPong === "boolean", "pingPong", "true or false", pingPong);
  demand(path === undefined || typeof path === "string", "path", "SVG path data", path);
  const isSprung = /^\s*spring/i.test(ease);
  const spring = readSpring(options.spring) ?? (isSprung ? ease : undefined);
  if (spring && path !== undefined) throw new TypeError("a spring cannot follow a path");
  return {
    settings: {
      duration: seconds("duration", duration),
      ease: isSprung ? "linear" : ease,
      passes: repeat === Infinity ? "forever" : repeat + 1,
      pingPong,
      spring,
      path,
    },
    delay: typeof delay === "function" ? delay : seconds("delay", delay),
    stagger: finite("stagger", stagger),
  };
}

/** @param {unknown} spring */
function readSpring(spring = false) {
  if (spring === false) return undefined;
  if (typeof spring === "string") return spring;
  const constants = spring === true ? {} : spring;
  demand(isObject(constants), "spring", "true, or { mass, stiffness, damping }", spring);
  onlyOptions("a spring", constants, ["mass", "stiffness", "damping"]);
  const { mass = 1, stiffness = 100, damping = 10 } = /** @type {Record<string, unknown>} */ (constants);
  return [finite("mass", mass), finite("stiffness", stiffness), finite("damping", damping)];
}
