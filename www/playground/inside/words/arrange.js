import { demand, finite, onlyOptions } from "../../../../package/script/checks.js";
import { ask } from "../bridge.js";
import { ROOT_SCOPE, set } from "../moves.js";
import { indexOf, kindOf } from "../state.js";

/** How much of a cell's spare width goes before what it holds. */
const ALIGNMENTS = /** @type {Record<string, number | undefined>} */ ({
  left: 0,
  center: 0.5,
  centre: 0.5,
  right: 1,
});

/**
 * @typedef {object} Member In the group's coordinates.
 * @property {number} index
 * @property {import("../../outside/box.js").Bounds} bounds
 * @property {number | null} baseline
 */

/** @type {(numbers: number[]) => number} */
const largest = (numbers) => numbers.reduce((a, b) => Math.max(a, b), -Infinity);

/**
 * Puts a group's shapes in a row, a column or a grid, about the same centre.
 * @param {any} group
 * @param {{ columns?: number, gap?: number, align?: string }} options
 */
export function arrange(group, options = {}) {
  if (kindOf(group) !== "group") throw new TypeError(`only a group can be arranged, and this is ${group}`);
  onlyOptions("arrange", options, ["columns", "gap", "align"]);
  /** @type {{ members: Member[], centre: import("../geometry.js").Point }} */
  const { members, centre } = ask("members", indexOf(group));
  const { columns = members.length || 1, gap = 16, align = "center" } = options;
  demand(Number.isInteger(columns) && columns > 0, "columns", "a whole number from 1", columns);
  const share = ALIGNMENTS[align];
  demand(typeof share === "number", "align", '"left", "center" or "right"', align);
  finite("the gap", gap);

  /** @type {Member[][]} */
  const rows = [];
  for (let at = 0; at < members.length; at += columns) rows.push(members.slice(at, at + columns));
  const widths = rows[0]?.map((_, at) => largest(rows.map((row) => row[at]?.bounds.width ?? 0))) ?? [];
  const lines = rows.map(lineOf);
  const heights = lines.map(({ height }) => height);
  const [lefts, tops] = [startsOf(widths, gap, centre.x), startsOf(heights, gap, centre.y)];
  const shapes = new Map(group.children.map((/** @type {unknown} */ shape) => [indexOf(shape), shape]));
  members.forEach(({ index, bounds, baseline }, at) => {
    const [row, column] = [Math.floor(at / columns), at % columns];
    const { height, ascent } = lines[row];
    const dx = lefts[column] + share * (widths[column] - bounds.width) - bounds.left;
    const dy = tops[row] + (baseline === null ? height / 2 - bounds.y : ascent - baseline);
    const shape = shapes.get(index);
    set(ROOT_SCOPE, shape, { x: shape.x + dx, y: shape.y + dy });
  });
  return group;
}

/**
 * A row's height, and how far below its top the baseline lies, with its writing centred in it as a whole.
 * @param {Member[]} row
 */
function lineOf(row) {
  const written = row.flatMap(({ bounds, baseline }) => (baseline === null ? [] : [{ ...bounds, baseline }]));
  const above = largest(written.map(({ top, baseline }) => baseline - top));
  const below = largest(written.map(({ bottom, baseline }) => bottom - baseline));
  const height = largest([above + below, ...row.map(({ bounds }) => bounds.height)]);
  return { height, ascent: (height + above - below) / 2 };
}

/** @type {(sizes: number[], gap: number, middle: number) => number[]} */
function startsOf(sizes, gap, middle) {
  let next = middle - (sizes.reduce((sum, size) => sum + size + gap, 0) - gap) / 2;
  return sizes.map((size) => (next += size + gap) - size - gap);
}
