// The arithmetic of `beside`, `connect` and `arrange`.
import { asBounds, middleOf, tidied, union } from "./box.js";
import { Entry } from "./entry.js";
import { FIELD, spaceAround, spaceOf } from "./geometry.js";
import { applied } from "./matrix.js";

/** @import { Space } from "./geometry.js" */
/** @import { Run } from "./run.js" */
/** @typedef {Entry | number[]} Place A shape, or a point of the field. */

/** How far from a text or a formula a line stops. */
const TEXT_MARGIN = 6;

/** @param {number[] | Float64Array} pair */
export const asPoint = ([x, y]) => ({ x: tidied(x), y: tidied(y) });

/** @type {(run: Run, entry: Entry, other: Place, side: string, gap: number) => { x: number, y: number }} */
export function beside({ geometry }, entry, other, side, gap) {
  if (other === entry) throw new TypeError("a shape cannot be beside itself");
  const space = spaceAround(entry);
  const point = other instanceof Entry ? [] : applied(geometry.between(FIELD, space), other);
  const theirs = other instanceof Entry ? geometry.box(other, space) : [...point, ...point];
  const own = geometry.boxThrough(entry, geometry.transform(entry, false));
  const place = middleOf(theirs).map((middle, axis) => middle - middleOf(own)[axis]);
  const axis = side === "left" || side === "right" ? 0 : 1;
  const isBefore = side === "left" || side === "above";
  place[axis] = isBefore ? theirs[axis] - gap - own[axis + 2] : theirs[axis + 2] + gap - own[axis];
  return asPoint(place);
}

/**
 * The part of the line from centre to centre that lies outside both. If they overlap, it has no length.
 * @type {(run: Run, from: Place, to: Place, space: Space) => Record<string, number>}
 */
export function between({ geometry }, from, to, space) {
  const [[x1, y1], [x2, y2]] = [from, to].map((place) =>
    place instanceof Entry ? geometry.centre(place, space) : applied(geometry.between(FIELD, space), place),
  );
  let start = from instanceof Entry ? exit(geometry, from, space, [x1, y1, x2, y2]) : 0;
  let end = 1 - (to instanceof Entry ? exit(geometry, to, space, [x2, y2, x1, y1]) : 0);
  if (start > end) start = end = start / (start + 1 - end);
  const [dx, dy] = [x2 - x1, y2 - y1];
  return { x1: x1 + start * dx, y1: y1 + start * dy, x2: x1 + end * dx, y2: y1 + end * dy };
}

/**
 * The share of a line from a shape's centre that lies within the shape. A formula, which is the only shape
 * that is given a baseline, counts as a box, or the line would start between its symbols.
 * @type {(geometry: Run["geometry"], entry: Entry, space: Space, line: number[]) => number}
 */
function exit(geometry, entry, space, [x1, y1, x2, y2]) {
  if (entry.baseline === undefined) return geometry.outlines(entry, space, TEXT_MARGIN).exit(x1, y1, x2, y2);
  const { width, height } = asBounds(geometry.box(entry, space));
  const share = Math.min(
    (width / 2 + TEXT_MARGIN) / Math.abs(x2 - x1),
    (height / 2 + TEXT_MARGIN) / Math.abs(y2 - y1),
  );
  return Number.isFinite(share) ? share : 0;
}

/**
 * A line's two ends, in the coordinates that another shape's `x` and `y` are in.
 * @type {(run: Run, line: Entry, other: Entry) => number[]}
 */
export function endsOf({ geometry, tracks }, line, other) {
  const matrix = geometry.between(spaceOf(line), spaceAround(other));
  return [1, 2].flatMap((end) =>
    applied(matrix, [tracks.value(line, `x${end}`), tracks.value(line, `y${end}`)]),
  );
}

/**
 * What a group holds, in its coordinates and in the order in which the shapes were put in.
 * @type {(run: Run, group: Entry) => object}
 */
export function membersOf({ geometry, lettering, tracks }, group) {
  const entries = geometry.members(group);
  const boxes = entries.map((entry) => geometry.box(entry, spaceOf(group)));
  const members = entries.map((entry, at) => {
    const isText = entry.kind === "text";
    const own = isText
      ? lettering.baseline(geometry.words(entry), tracks.value(entry, "size"))
      : entry.baseline;
    const baseline = own === undefined ? null : applied(geometry.transform(entry), [0, own])[1];
    return { index: entry.index, bounds: asBounds(boxes[at]), baseline };
  });
  return { members, centre: asPoint(boxes.length > 0 ? middleOf(boxes.reduce(union)) : [0, 0]) };
}
