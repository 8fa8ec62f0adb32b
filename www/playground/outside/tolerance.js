// How far what is saved for a follower may stray from what its function gives.

/** @import { Entry } from "./entry.js" */
/** @import { Run } from "./run.js" */

/**
 * In the field's units, of which a quarter of a pixel at 1080p is 0.104. That is shared between two
 * directions, and between a shape and a view that follows too.
 */
const FLAT = 0.035;
/** As far from a turn's or a scale's centre as is likely to be seen. */
const REACH = 500;
const SOLID = 2e-4;
const SHADE = 1e-3;
const DEGREES = ((FLAT / REACH) * 180) / Math.PI;

const ANGLES = ["rotate", "rotateX", "rotateZ", "startAngle", "endAngle", "turn", "tilt"];
/** These do not depend on how large the shape shows. */
const SHADES = ["fill", "stroke", "checker", "opacity", "fillOpacity", "order"];
const FACTORS = ["scale", "scaleX", "scaleY", "zoom"];

/** @type {(entry: Entry, name: string, reading: import("./readings.js").Reading, magnification: number) => number} */
export function toleranceOf(entry, name, { value, numbers }, magnification) {
  if (name === "value" || entry.ownNumbers?.has(name)) return 1e-4 * Math.max(Math.abs(value), 1);
  // So little of the last digit that it changes within microseconds of when it should.
  if (name === "count") return Math.max(1e-4 * 10 ** -entry.initial("decimals"), 1e-11 * Math.abs(value));
  if (name === "draw") return FLAT / (2 * Math.PI * REACH) / magnification;
  if (FACTORS.includes(name)) return ((FLAT / REACH) * Math.max(Math.abs(value), 0.05)) / magnification;
  if (ANGLES.includes(name)) return DEGREES / magnification;
  if (SHADES.includes(name)) return SHADE;
  // Each key of a mesh holds all its points, so it gets the whole quarter of a pixel.
  if (entry.kind === "mesh" && name === "points")
    return Array.from(numbers).reduce((most, number) => Math.max(most, Math.abs(number)), SOLID) / 2000;
  return entry.isSolid ? SOLID : FLAT / magnification;
}

/**
 * How many times its size a shape or its group may show, and at least 1.
 * @type {(run: Run, entry: Entry) => number}
 */
export function magnificationOf({ geometry, shapes, tracks }, entry) {
  if (entry.isSolid) return 1;
  /** @type {(entry: Entry, name: string) => number} */
  const factor = (entry, name) => Math.abs(tracks.value(entry, name) ?? 1);
  /** @param {Entry} entry */
  const scaleOf = (entry) =>
    factor(entry, "scale") * Math.max(factor(entry, "scaleX"), factor(entry, "scaleY"));
  let whole = Math.max(scaleOf(entry), 1) * (entry.isFixed ? 1 : factor(shapes.view, "zoom"));
  for (let group = entry.parent; group; group = group.parent) whole *= scaleOf(group);
  const throughLenses = shapes.lenses.map((lens) => {
    const [outer, inner] = [lens, shapes.at(lens.first.frame)].map((one) => geometry.box(one));
    return Math.max(
      ...[0, 1].map((axis) => (outer[axis + 2] - outer[axis]) / (inner[axis + 2] - inner[axis] || Infinity)),
    );
  });
  return Math.min(Math.max(whole * Math.max(1, ...throughLenses), 1), 1e6);
}
