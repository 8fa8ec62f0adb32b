// The keys of each word's options. Those of a shape come from the schema.
import { KINDS } from "../inside/kinds.js";

/** @typedef {Record<string, [type: string, help: string]>} Keys */

/** @param {string} name */
export const titled = (name) => name[0].toUpperCase() + name.slice(1);

/**
 * An editor offers these, and accepts any text, as that is the type of a choice that is kept in a variable.
 * @param {string[]} choices
 */
const oneOf = (choices) => [...choices.map((choice) => JSON.stringify(choice)), "(string & {})"].join(" | ");

/** The schema's types, in TypeScript. @type {Record<string, string>} */
const TYPES = {
  number: "number",
  flag: "boolean",
  shape: "Shape",
  text: "string",
  paint: "Colour",
  outline: "string",
  corners: "(number[] | Point)[]",
  pair: "number[]",
  vertices: "(number[] | null)[]",
  source: "string | Colour[][]",
};

/** What a script may give that the document stores in another way. @type {Keys} */
const CONVENIENCES = {
  parent: ["Group", "The group that it is in."],
  children: ["Shape[]", "The shapes that the group takes in."],
  sides: ["number", "How many a regular polygon has."],
  radius: ["number", "From a regular polygon's centre to its corners."],
};

/**
 * @param {string} kind
 * @param {"moving" | "fixed"} which
 * @returns {Keys}
 */
export function propertiesOf(kind, which) {
  const entries = KINDS[kind][which].map((name) => {
    const { type, options, help, hidden = true } = KINDS[kind].properties[name] ?? {};
    if (hidden) return [name, CONVENIENCES[name]];
    // A text reads as whatever it was given, and `label.text += 1` must pass.
    return [name, [name === "text" ? "any" : options ? oneOf(options) : TYPES[type], `${help}.`]];
  });
  return Object.fromEntries(entries);
}

/** @type {Keys} */
export const MOVE = {
  duration: ["number", "Seconds; 0.5 unless given."],
  ease: ["string | string[] | number[]", 'Such as "linear" or "easeOutBack"; or one for each stretch.'],
  delay: ["number | ((index: number, shape: any) => number)", "Seconds before it starts."],
  stagger: [
    'number | { each: number; from?: "first" | "center" | "last" | number }',
    "Seconds between one shape and the next.",
  ],
  repeat: ["number", "How many extra passes."],
  pingPong: ["boolean", "Whether every other pass runs backwards."],
  repeatDelay: ["number", "Seconds of rest between passes."],
  times: ["number[]", "Where the keyframes fall, from 0 to 1."],
  spring: ["boolean | Spring", "true, { stiffness, damping, mass } or { duration, bounce }."],
  path: ["string | Shape", "A shape, or SVG path data, for x and y to follow."],
};

/** @type {(help: string) => Keys[string]} */
const label = (help) => ["string | number", `${help}. TeX goes between dollar signs.`];
/** @type {(axis: string) => Keys} */
const axis = (name) => ({
  [`${name}Range`]: ["number[]", "[min, max] or [min, max, step]."],
  [`${name}Label`]: label(`The name of the ${name} axis`),
});
/** @type {Keys} */
const NUMBERS = { numbers: ["boolean", "Whether the ticks are numbered."] };
/** @type {Keys} */
const RANGE = { range: ["number[] | (() => number[])", "[from, to], or a function that gives that."] };

/**
 * For each word that is not a kind of shape: the kind whose options it also takes, and its own.
 * @type {Record<string, { kind?: string, own: Keys }>}
 */
// prettier-ignore
export const OPTIONS = {
  move: { own: MOVE },
  morph: { own: { duration: MOVE.duration, ease: MOVE.ease, spring: MOVE.spring,
    delay: ["number", MOVE.delay[1]], stagger: ["number", "Seconds between one piece and the next."] } },
  param: { own: {
    min: ["number", "The least value."],
    max: ["number", "The greatest value."],
    step: ["number", "The difference between one value and the next."],
    options: ["string[]", "The entries of a menu."],
    label: ["string", "What the control is called, if not by its name."],
  } },
  gradient: { own: {
    angle: ["number", "Degrees clockwise; 0 runs from left to right."],
    radial: ["boolean", "Whether it runs outwards from the centre."],
  } },
  arrange: { own: {
    columns: ["number", "How many to a row; all unless given."],
    gap: ["number", "The space between them."],
    align: [oneOf(["left", "center", "right"]), "Where each lies in its column."],
  } },
  connect: { kind: "line", own: { arrow: ["boolean", "Whether it has a head."], label: label("What stands beside it") } },
  brace: { kind: "group", own: {
    label: label("What stands at its tip"),
    size: ["number", "The size of the label."],
    gap: ["number", "The space between it and the shape."],
  } },
  surround: { kind: "rect", own: { gap: ["number", "The space between it and the shape."] } },
  math: { kind: "group", own: {
    size: ["number", "The size of its type; 32 unless given."],
    align: [oneOf(["left", "center", "right"]), "Which part of it lies at x."],
    inline: ["boolean", "Whether sums and fractions are small, as in a line of text."],
    strokeWidth: ["number", "How wide its stroke is, if it has one."],
  } },
  code: { kind: "group", own: {
    language: [oneOf(["python", "javascript", "rust", "java", "cpp", "text"]), '"python", "javascript", "rust", "java", "cpp" or "text".'],
    size: ["number", "The size of its type; 18 unless given."],
    highlight: ["number", "The line that a bar lies on, from 1. At 0 there is none."],
  } },
  axes: { kind: "group", own: {
    ...axis("x"), ...axis("y"), ...NUMBERS,
    width: ["number", "How much of the field xRange fills."],
    height: ["number", "How much of the field yRange fills."],
    grid: ["boolean | Colour", "Whether there is a line at each tick, or their colour."],
  } },
  plot: { kind: "path", own: RANGE },
  area: { kind: "path", own: {
    ...RANGE,
    baseline: ["number | ((x: number) => number)", "Its other edge: a y, or a function. It is 0 unless given."],
    step: ["number | (() => number)", "Draws rectangles of this width instead."],
  } },
  surface: { kind: "mesh", own: {
    uRange: ["number[]", "[from, to]; −1 to 1 unless given."],
    vRange: ["number[]", "[from, to]; −1 to 1 unless given."],
    grid: ["boolean | number | number[]", "How many cells its lines mark, each way."],
    detail: ["number", "How many pieces it is made of, each way."],
  } },
  tube: { kind: "mesh", own: {
    range: ["number[]", "[from, to]; 0 to 1 unless given."],
    radius: ["number", "How thick it is."],
    detail: ["number", "How many pieces it is made of."],
  } },
  axes3d: { kind: "group", own: { ...axis("x"), ...axis("y"), ...axis("z"), ...NUMBERS } },
};

/**
 * All the keys of a word's options, its own first.
 * @param {string} name
 * @returns {Keys | undefined}
 */
export function optionsOf(name) {
  if (Object.hasOwn(KINDS, name)) return { ...propertiesOf(name, "moving"), ...propertiesOf(name, "fixed") };
  if (!Object.hasOwn(OPTIONS, name)) return undefined;
  const { kind, own } = OPTIONS[name];
  return { ...own, ...(kind && optionsOf(kind)), ...own };
}

/** Every property that some shape can move, as the first kind that has it describes it. @type {Keys} */
export const MOVING = Object.assign(
  { highlight: OPTIONS.code.own.highlight },
  ...Object.keys(KINDS)
    .reverse()
    .map((kind) => propertiesOf(kind, "moving")),
);
