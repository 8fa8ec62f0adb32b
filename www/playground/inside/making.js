// Turns the options that a script gives for a new shape into that shape's entry in the document.
import { spelled } from "../../../package/script/checks.js";
import { MAX_TEXT_LENGTH } from "../limits.js";
import { FOREIGN, KINDS } from "./kinds.js";
import { THEMED } from "./palette.js";

/** @typedef {Record<string, any>} Entry */
/** @typedef {import("./run.js").Outside} Outside */

const FIELD_CENTRE = [400, 225];
const TILE_THICKNESS = 0.7;
const MAX_SIDES = 1000;
const MAX_DECIMALS = 10;
/** The name that holds a colour's value in the dark theme. */
export const DARK = /** @type {Record<string, string>} */ ({ fill: "darkFill", stroke: "darkStroke" });

/** @param {string} kind */
export const called = (kind) => `${/^[aeiou]/.test(kind) ? "an" : "a"} ${kind}`;

/** @type {(wanted: string, test: (value: any) => boolean) => (name: string, value: unknown) => void} */
const must = (wanted, test) => (name, value) => {
  if (!test(value)) throw new TypeError(`${name} must be ${wanted}, not ${spelled(value)}`);
};
const oneOf = (/** @type {string[]} */ ...words) =>
  must(`one of ${words.join(", ")}`, (word) => words.includes(word));
const whole = (/** @type {number} */ min, /** @type {number} */ max) =>
  must(
    `a whole number from ${min} to ${max}`,
    (value) => Number.isInteger(value) && value >= min && value <= max,
  );
const isShort = (/** @type {unknown} */ text) => typeof text === "string" && text.length <= MAX_TEXT_LENGTH;
/** @type {(point: any) => number[]} */
const pairOf = (point) => (point?.length === 2 ? [point[0], point[1]] : [point?.x, point?.y]);
const isPoint = (/** @type {unknown} */ point) => pairOf(point).every(Number.isFinite);
const short = must(`text of at most ${MAX_TEXT_LENGTH} characters`, isShort);
const colour = must('a colour, such as "tomato"', (value) => typeof value === "string");
const number = must("a finite number", Number.isFinite);
export const checkText = must(
  `a number, or text of at most ${MAX_TEXT_LENGTH} characters`,
  (value) => isShort(value) || Number.isFinite(value),
);

/** The options that are not plain numbers. @type {Record<string, (name: string, value: unknown) => void>} */
const CHECKS = {
  fill: colour,
  stroke: colour,
  text: checkText,
  prefix: short,
  suffix: short,
  face: short,
  d: must("SVG path data", (value) => typeof value === "string"),
  align: oneOf("left", "center", "centre", "right"),
  font: oneOf("sans", "serif", "mono"),
  bold: must("true or false", (value) => typeof value === "boolean"),
  decimals: whole(0, MAX_DECIMALS),
  sides: whole(3, MAX_SIDES),
  points: must(
    "a list of [x, y] pairs",
    (points) => Array.isArray(points) && points.length > 0 && points.every(isPoint),
  ),
};

const TAKEN = new Map(
  Object.entries(KINDS).map(([kind, { moving, fixed }]) => [kind, new Set([...moving, ...fixed])]),
);

/**
 * @param {string} kind
 * @param {string} name
 */
export function unknownProperty(kind, name) {
  const taken = [...(TAKEN.get(kind) ?? [])];
  const advice = taken.includes(FOREIGN[name]) ? `Use ${FOREIGN[name]}` : `It has ${taken.join(", ")}`;
  return new TypeError(`${called(kind)} has no property ${spelled(name)}. ${advice}`);
}

/**
 * @param {string} colour
 * @param {0 | 1} theme
 */
export function inTheme(colour, theme) {
  return Object.hasOwn(THEMED, colour) ? THEMED[colour][theme] : colour;
}

/**
 * What a shape starts as. Its colours are still as they were given, and it is in no group yet.
 * @param {string} kind
 * @param {Entry} options
 * @param {Outside} outside
 * @returns {Entry}
 */
export function entryFor(kind, options, outside) {
  const { defaults, coat } = KINDS[kind];
  const taken = /** @type {Set<string>} */ (TAKEN.get(kind));
  const hasCoat = options.fill !== undefined || options.stroke !== undefined;
  /** @type {Entry} */
  const entry = Object.assign({ kind }, defaults, hasCoat ? undefined : coat);
  for (const name in options) {
    const value = options[name];
    if (!taken.has(name)) throw unknownProperty(kind, name);
    if (value === undefined || name === "parent" || name === "children") continue;
    (CHECKS[name] ?? number)(name, value);
    if (name in DARK && !Object.hasOwn(THEMED, value)) outside.checkColour(value);
    entry[name] = value;
  }
  if (kind === "tile") outside.checkFace(entry.face);
  const [x, y] = restingPlace(entry, options.parent === undefined, outside);
  entry.x ??= x;
  entry.y ??= y;
  return entry;
}

/**
 * Where a shape is unless it is told: on its own points, in the middle of the field, or on the ground.
 * @param {Entry} entry A shape that has points of its own also learns which of them `x` and `y` name.
 * @param {boolean} isLoose Whether it is in no group.
 * @param {Outside} outside
 * @returns {number[]}
 */
function restingPlace(entry, isLoose, outside) {
  const about = (/** @type {number[]} */ centre) => ([entry.originX, entry.originY] = centre);
  switch (entry.kind) {
    case "line":
    case "arrow":
      return about([(entry.x1 + entry.x2) / 2, (entry.y1 + entry.y2) / 2]);
    case "path":
      CHECKS.d("d", entry.d);
      return about(outside.pathCentre(entry.d));
    case "polygon":
      if (entry.points) {
        entry.points = entry.points.map(pairOf);
        return about([0, 1].map((axis) => middle(entry.points, axis)));
      }
      entry.points = regular(entry.sides ?? 3, entry.radius ?? 50);
      delete entry.sides;
      break;
    case "box":
    case "cylinder":
      return [0, entry.height / 2];
    case "sphere":
      return [0, entry.radius];
    case "tile":
      return [0, TILE_THICKNESS / 2];
    case "group":
    case "camera":
      return [0, 0];
  }
  return isLoose ? FIELD_CENTRE : [0, 0];
}

/**
 * @param {number[][]} points
 * @param {number} axis
 */
function middle(points, axis) {
  let [low, high] = [Infinity, -Infinity];
  for (const point of points) [low, high] = [Math.min(low, point[axis]), Math.max(high, point[axis])];
  return (low + high) / 2;
}

/**
 * The first corner is at the top.
 * @param {number} sides
 * @param {number} radius
 */
function regular(sides, radius) {
  return Array.from({ length: sides }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / sides;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)].map((part) => Math.round(part * 1e6) / 1e6);
  });
}

/**
 * An entry as the document stores it.
 * @param {Entry} entry
 */
export function stored(entry) {
  const copy = Object.assign({}, entry);
  for (const name in DARK) {
    if (name in entry) [copy[name], copy[DARK[name]]] = [inTheme(entry[name], 0), inTheme(entry[name], 1)];
  }
  if (typeof entry.text === "number") [copy.count, copy.text] = [entry.text, undefined];
  return copy;
}
