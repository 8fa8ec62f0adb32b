// Where a new shape is, and how large, unless its script says.
import { demand } from "../../../package/script/checks.js";
import { KINDS } from "../inside/kinds.js";
import { middleOf } from "./box.js";

/** @import { Run } from "./run.js" */
/** @typedef {Record<string, any>} Values */

const [FIELD_WIDTH, FIELD_HEIGHT] = [800, 450];
const TILE_THICKNESS = 0.7;
const MAX_SIDES = 1000;
/** The share of the field that a picture may fill, and the longer side of a grid of colours. */
const [IMAGE_SHARE, GRID_SIZE] = [0.8, 240];
const [LENS_SIZE, LENS_MARGIN] = [200, 20];

/**
 * Fills in a new shape's first values.
 * @param {Run} run
 * @param {string} kind
 * @param {Values} first
 * @param {boolean} isLoose Whether it is in no group.
 */
export function complete(run, kind, first, isLoose) {
  const place = restingPlace(run, kind, first) ?? (isLoose ? [FIELD_WIDTH / 2, FIELD_HEIGHT / 2] : [0, 0]);
  if (place.length === 0) return;
  first.x ??= place[0];
  first.y ??= place[1];
}

/**
 * On its own points, or on the ground. It gives nothing for the middle of the field, and an empty list for
 * the place that the schema names.
 * @param {Run} run
 * @param {string} kind
 * @param {Values} first
 * @returns {number[] | undefined}
 */
function restingPlace(run, kind, first) {
  const number = (/** @type {string} */ name) => first[name] ?? KINDS[kind].properties[name].default;
  const about = (/** @type {number[]} */ centre) => ([first.originX, first.originY] = centre);
  switch (kind) {
    case "line":
    case "arrow":
      return about(middleOf(["x1", "y1", "x2", "y2"].map(number)));
    case "path":
      demand(typeof first.d === "string", "d", "SVG path data", first.d);
      run.outlines.read(first.d);
      return about(middleOf(run.outlines.bounds() ?? [0, 0, 0, 0]));
    case "polygon":
      if (first.points) return about(middleOfCorners(JSON.parse(first.points)));
      first.points = JSON.stringify(regular(first.sides ?? 3, (first.radius ??= 50)));
      return undefined;
    case "image":
      return void sizeImage(run, first);
    case "lens":
      return placeLens(run, first);
    case "box":
    case "cylinder":
      return [0, number("height") / 2];
    case "sphere":
      return [0, number("radius")];
    case "tile":
      return [0, TILE_THICKNESS / 2];
  }
  return kind === "group" || !KINDS[kind].flat ? [] : undefined;
}

/** @param {number[][]} corners */
function middleOfCorners(corners) {
  return [0, 1].map((axis) => {
    let [low, high] = [Infinity, -Infinity];
    for (const corner of corners) [low, high] = [Math.min(low, corner[axis]), Math.max(high, corner[axis])];
    return corners.length > 0 ? (low + high) / 2 : 0;
  });
}

/**
 * The first corner is at the top.
 * @param {number} sides
 * @param {number} radius
 */
function regular(sides, radius) {
  const isCount = Number.isInteger(sides) && sides >= 3 && sides <= MAX_SIDES;
  demand(isCount, "sides", `a whole number from 3 to ${MAX_SIDES}`, sides);
  demand(Number.isFinite(radius), "radius", "a finite number", radius);
  return Array.from({ length: sides }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / sides;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)].map((part) => Math.round(part * 1e6) / 1e6);
  });
}

/** @type {(run: Run, first: Values) => void} */
function sizeImage(run, first) {
  const { source } = first;
  if (typeof source === "string") {
    const { width, height } = run.useImage(source);
    const shrink = Math.min(1, IMAGE_SHARE * Math.min(FIELD_WIDTH / width, FIELD_HEIGHT / height));
    return keepProportions(first, width * shrink, height * shrink);
  }
  const isGrid = Array.isArray(source) && Array.isArray(source[0]) && source[0].length > 0;
  demand(isGrid, "an image's source", "a picture's name, or rows of colours", source);
  const cell = GRID_SIZE / Math.max(source.length, source[0].length);
  keepProportions(first, cell * source[0].length, cell * source.length);
}

/** In the top right corner, with the proportions of its frame. @type {(run: Run, first: Values) => number[]} */
function placeLens(run, first) {
  demand(typeof first.frame === "number", "a lens's frame", "a shape", first.frame);
  const [left, top, right, bottom] = run.geometry.box(run.shapes.at(first.frame));
  const [width, height] = [right - left || 1, bottom - top || 1];
  const enlargement = LENS_SIZE / Math.max(width, height);
  keepProportions(first, width * enlargement, height * enlargement);
  return [FIELD_WIDTH - LENS_MARGIN - first.width / 2, LENS_MARGIN + first.height / 2];
}

/** @type {(first: Values, width: number, height: number) => void} */
function keepProportions(first, width, height) {
  first.width ??= first.height === undefined ? width : (first.height * width) / height;
  first.height ??= (first.width * height) / width;
}
