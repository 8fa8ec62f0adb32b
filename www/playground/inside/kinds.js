// Every kind of shape, and its properties. The editor's help is made from the same table.

/**
 * @typedef {object} Kind
 * @property {string[]} moving The properties that a script can read, set and move.
 * @property {string[]} fixed The options that can only be given when it is made.
 * @property {Record<string, number | string>} defaults Those that are not 0, or 1 for a factor.
 * @property {Record<string, string>} [coat] Its colour, if it is given neither `fill` nor `stroke`.
 */

/** The properties that are 1 unless they are given. */
export const FACTORS = ["scale", "scaleX", "scaleY", "opacity", "draw", "zoom"];

/** What may be given first, without its name, as in `stage.text("Hello", { y: 100 })`. */
export const SUBJECTS = /** @type {Record<string, string | undefined>} */ ({
  text: "text",
  path: "d",
  polygon: "points",
  group: "children",
  tile: "face",
});

/** What other tools call some properties. */
export const FOREIGN = /** @type {Record<string, string>} */ ({
  color: "fill",
  colour: "fill",
  fontSize: "size",
  lineWidth: "strokeWidth",
  strokeWeight: "strokeWidth",
  rotation: "rotate",
  rotateY: "rotate",
  alpha: "opacity",
  zIndex: "order",
});

export const FLAT = ["x", "y", "rotate", "scale", "scaleX", "scaleY", "opacity", "order"];
export const COATS = ["fill", "stroke", "strokeWidth"];
export const SOLID = ["x", "y", "z", "rotate", "rotateX", "rotateZ", "scale"];

const FILLED = { fill: "accent" };
const STROKED = { stroke: "ink" };

/** @type {(own: string[], defaults: Kind["defaults"], fixed?: string[], coat?: Kind["coat"]) => Kind} */
const flat = (own, defaults, fixed = [], coat = FILLED) => ({
  moving: [...own, ...FLAT, ...COATS],
  fixed: [...fixed, "parent"],
  defaults: { strokeWidth: 3, ...defaults },
  coat,
});

/** @type {(defaults: Kind["defaults"]) => Kind} */
const solid = (defaults) => ({
  moving: [...Object.keys(defaults), ...SOLID, "fill"],
  fixed: ["parent"],
  defaults,
  coat: FILLED,
});

const line = flat(["x1", "y1", "x2", "y2", "draw"], { x1: 300, y1: 225, x2: 500, y2: 225 }, [], STROKED);

/** @type {Record<string, Kind>} */
export const KINDS = {
  rect: flat(["width", "height", "radius", "draw"], { width: 120, height: 80 }),
  circle: flat(["radius", "draw"], { radius: 40 }),
  line,
  arrow: line,
  polygon: flat(["draw"], {}, ["points", "sides", "radius"]),
  path: flat(["draw"], {}, ["d"], STROKED),
  text: {
    moving: ["text", "size", ...FLAT, ...COATS],
    fixed: ["align", "bold", "font", "decimals", "prefix", "suffix", "parent"],
    defaults: { text: "", size: 28, fill: "ink", strokeWidth: 3 },
  },
  group: { moving: [...FLAT, "z", "rotateX", "rotateZ"], fixed: ["children", "parent"], defaults: {} },
  box: solid({ width: 1, height: 1, depth: 1 }),
  cylinder: solid({ radius: 0.5, height: 1 }),
  sphere: solid({ radius: 0.5 }),
  tile: { moving: SOLID, fixed: ["face", "parent"], defaults: { face: "dragon-red" } },
  camera: { moving: ["turn", "tilt", "zoom", "x", "y", "z"], fixed: [], defaults: { tilt: 25 } },
};
