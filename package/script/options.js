// The options of a move.
import { demand, finite, isObject, onlyOptions, seconds } from "./checks.js";

export const MOVE_OPTIONS = [
  "duration",
  "ease",
  "delay",
  "stagger",
  "repeat",
  "pingPong",
  "repeatDelay",
  "times",
  "spring",
  "path",
];

/** @type {import("./internal.js").Timing} */
export const JUMP = { settings: { duration: 0, ease: "linear", passes: 1 }, delay: 0, stagger: () => 0 };

/**
 * @param {any} options
 * @param {string[]} names Those that the caller allows.
 * @returns {import("./internal.js").Timing}
 */
export function readTiming(options = {}, names = MOVE_OPTIONS) {
  onlyOptions("a move", options, names);
  const {
    duration = 0.5,
    delay = 0,
    stagger = 0,
    repeat = 0,
    pingPong = false,
    repeatDelay = 0,
    path,
  } = options;
  const eases = readEases(options.ease);
  const ease = eases?.[0] ?? easeText(options.ease);
  const times = readTimes(options.times);
  const isCount = repeat === Infinity || (Number.isInteger(repeat) && repeat >= 0);
  demand(isCount, "repeat", "a whole number of extra passes, or Infinity", repeat);
  demand(typeof pingPong === "boolean", "pingPong", "true or false", pingPong);
  demand(path === undefined || typeof path === "string", "path", "SVG path data", path);
  const isSprung = /^\s*spring/i.test(ease);
  const spring = readSpring(options.spring) ?? (isSprung ? ease : undefined);
  if (spring && path !== undefined) throw new TypeError("a spring cannot follow a path");
  if (spring && (times || eases)) throw new TypeError("a spring has no times, and no list of easings");
  if (times && eases && eases.length !== times.length - 1)
    throw new TypeError(`${times.length} times need ${times.length - 1} easings, not ${eases.length}`);
  return {
    settings: {
      duration: seconds("duration", duration),
      ease: isSprung ? "linear" : ease,
      passes: repeat === Infinity ? "forever" : repeat + 1,
      pingPong,
      repeatDelay: seconds("repeatDelay", repeatDelay),
      times,
      eases,
      spring,
      path,
    },
    delay: typeof delay === "function" ? delay : seconds("delay", delay),
    stagger: readStagger(stagger),
  };
}

/** @param {unknown} ease */
const isBezier = (ease) => Array.isArray(ease) && ease.length === 4 && ease.every(Number.isFinite);

/** @param {unknown} ease */
function easeText(ease = "ease") {
  if (isBezier(ease)) return `cubic-bezier(${/** @type {number[]} */ (ease).join(", ")})`;
  demand(typeof ease === "string", "ease", 'text, such as "ease-out"', ease);
  return ease;
}

/** @param {unknown} ease */
const readEases = (ease) => (Array.isArray(ease) && !isBezier(ease) ? Array.from(ease, easeText) : undefined);

/** @param {unknown} times */
function readTimes(times) {
  if (times === undefined) return undefined;
  demand(Array.isArray(times) && times.length > 1, "times", "a list of two numbers or more", times);
  return Array.from(times, (time, at) => {
    const least = times[at - 1] ?? 0;
    demand(
      typeof time === "number" && time >= least && time <= 1,
      `times[${at}]`,
      `from ${least} to 1`,
      time,
    );
    return time;
  });
}

/** How far along the targets each named origin of a stagger lies. */
const ORIGINS = new Map([
  ["first", 0],
  ["center", 0.5],
  ["last", 1],
]);

/**
 * @param {any} given
 * @returns {import("./internal.js").Timing["stagger"]}
 */
function readStagger(given) {
  if (isObject(given)) onlyOptions("a stagger", given, ["each", "from"]);
  const { each, from = "first" } = isObject(given) ? given : { each: finite("stagger", given) };
  finite("a stagger's each", each);
  const share = ORIGINS.get(from);
  const isIndex = Number.isInteger(from) && from >= 0;
  demand(share !== undefined || isIndex, "a stagger's from", '"first", "center", "last" or an index', from);
  return (index, count) => {
    const origin = share === undefined ? Math.min(from, count - 1) : share * (count - 1);
    const distance = Math.abs(index - origin);
    // With a negative step, the furthest target starts first.
    return each * (each < 0 ? distance - Math.max(origin, count - 1 - origin) : distance);
  };
}

/** @param {unknown} spring */
function readSpring(spring = false) {
  if (spring === false) return undefined;
  if (typeof spring === "string") return spring;
  const constants = spring === true ? {} : spring;
  demand(isObject(constants), "spring", "true, { duration, bounce } or { mass, stiffness, damping }", spring);
  if ("duration" in constants || "bounce" in constants) {
    onlyOptions("a spring with a duration or a bounce", constants, ["duration", "bounce"]);
    const { duration = 0.8, bounce = 0.3 } = /** @type {Record<string, unknown>} */ (constants);
    return { duration: finite("a spring's duration", duration), bounce: finite("bounce", bounce) };
  }
  onlyOptions("a spring", constants, ["mass", "stiffness", "damping", "duration", "bounce"]);
  const { mass = 1, stiffness = 100, damping = 10 } = /** @type {Record<string, unknown>} */ (constants);
  return [finite("mass", mass), finite("stiffness", stiffness), finite("damping", damping)];
}
