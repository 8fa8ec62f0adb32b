// What each of the stage's names does, in a line: for completion, for hovering, and for the reference.
import { COATS, FLAT, KINDS, SOLID } from "./inside/kinds.js";

/** @typedef {[name: string, takes: string, help: string]} Word */

/** @type {(kind: string, help: string) => Word} */
const maker = (kind, help) => {
  const shared = kind === "camera" ? [] : [...FLAT, ...COATS, ...SOLID, "parent", "draw"];
  const own = [...KINDS[kind].moving, ...KINDS[kind].fixed].filter((name) => !shared.includes(name));
  return [kind, `({ ${own.slice(0, 4).join(", ")} })`, help];
};

/** The members of `stage`, by subject. @type {Record<string, Word[]>} */
export const STAGE = {
  "Flat shapes": [
    maker("rect", "A rectangle. The radius rounds its corners."),
    maker("circle", "A disc, or a ring if it has only a stroke."),
    maker("line", "A line between two points."),
    maker("arrow", "A line with a head at its second point."),
    maker("polygon", "From a list of [x, y] points, or regular."),
    maker("path", "From SVG path data."),
    maker("text", "Words, or a number that can count."),
    maker("group", "Moves its shapes together. It has add(shape)."),
  ],
  Solids: [
    maker("box", "A block. On the stage, y is up."),
    maker("cylinder", "An upright rod or disc."),
    maker("sphere", "A ball."),
    maker("tile", 'A Mah-Jongg tile, such as "bamboo-3".'),
    maker("camera", "The one camera, which can move too."),
  ],
  Moves: [
    ["to", "(shapes, values, options)", "Starts a move. Await it to wait for its end."],
    ["set", "(shapes, values)", "Jumps to values, as shape.x = 5 does."],
    ["get", "(shape, name)", "Reads a value now, as shape.x does."],
    ["wait", "(seconds)", "Lets time pass."],
    ["spawn", "(script)", "Starts a script alongside. Gives { cancel, ended }."],
    ["race", "(scripts)", "Waits for the first script, and cancels the rest."],
  ],
  Presenting: [
    ["pause", "(name)", "Playback stops here until it is started again."],
    ["mark", "(name)", "Names this moment on the timeline."],
    ["span", "(name, script)", "Names a step. The script gets its own stage."],
    ["lane", "(name, script)", "Gives steps a row of the timeline."],
    ["param", "(name, initial, { min, max, step })", "Adds a control, and gives its value."],
    ["now", "", "The script's time, in seconds."],
    ["random", "()", "From 0 to 1, the same on every run."],
    ["palette", "", "Six colours that suit both themes."],
  ],
};

/** The keys of a move's options. @type {Record<string, string>} */
export const OPTIONS = {
  duration: "Seconds; 0.5 unless given.",
  ease: 'Such as "linear", "ease-out" or "easeOutBack".',
  delay: "Seconds before it starts.",
  stagger: "Seconds between one shape and the next.",
  repeat: "How many extra passes.",
  pingPong: "Whether every other pass runs backwards.",
  spring: "true, or { stiffness, damping, mass }.",
  path: "SVG path data for x and y to follow.",
};

const OUTLINE_COLOUR = 'Any CSS colour, or one that suits both themes, such as "ink".';

/** The properties that need a word. @type {Record<string, string | undefined>} */
export const PROPERTIES = {
  x: "Its centre, from 0 at the left to 800.",
  y: "Its centre, from 0 at the top to 450. For a solid, y is up.",
  z: "A solid's centre, towards the camera.",
  rotate: "In degrees: clockwise, or about a solid's upright axis.",
  scale: "1 is its own size.",
  opacity: "From 0 to 1.",
  order: "Higher ones are drawn over lower ones.",
  fill: OUTLINE_COLOUR,
  stroke: OUTLINE_COLOUR,
  draw: "How much of the stroke is drawn, from 0 to 1.",
  parent: "The group that it is in.",
  children: "The shapes that the group takes in.",
  text: "Words, or a number. Moving a number counts.",
  size: "The height of the type.",
  align: '"left", "center" or "right".',
  font: '"sans", "serif" or "mono".',
  decimals: "How many a number shows.",
  prefix: "Shown before a number.",
  suffix: "Shown after a number.",
  face: 'Such as "dots-1", "bamboo-3", "characters-9", "wind-east" or "dragon-red".',
  turn: "The camera's degrees around the scene.",
  tilt: "The camera's degrees above the ground.",
};
