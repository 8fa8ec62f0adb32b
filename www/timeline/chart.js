// Draws the swim lanes of a score, in CSS pixels.
import { svg } from "../dom.js";
import { linksOf, loopsOf } from "./lanes.js";

/** @import { Lane, Outline, Span } from "./lanes.js" */
/** @typedef {{ left: number, right: number, middle: number }} Box */

/** The room for the time axis above the lanes, and the height of one row. */
export const [AXIS, ROW] = [22, 34];
/** The room for the lanes' names, and for the last instants and the fan-in. */
const [LEFT, RIGHT] = [48, 34];
const BAR = 18;
/** How far a bar lies below the middle of its row, which leaves room for a loop's arrow. */
const DROP = 3;
/** A span that takes no time still gets up to this width, borrowed from the next. */
const SLIVER = 5;
/** The length of a link's run into or out of a bar. */
const STUB = 7;
const LETTER_WIDTH = 6.2;
const MIN_TICK_GAP = 56;
const TINTS = 7;

/**
 * The class that colours each name, in order of first use.
 * @param {Outline} outline
 */
export function tintsOf({ spans }) {
  const names = new Set(spans.map(({ name }) => name));
  return new Map([...names].map((name, index) => [name, `tint-${index % TINTS}`]));
}

/**
 * @param {Outline} outline
 * @param {Lane[]} lanes
 * @param {{ width: number, mainLane: string }} options
 */
export function drawChart(outline, lanes, { width, mainLane }) {
  const scale = Math.max(1, width - LEFT - RIGHT) / (outline.duration || 1);
  const xOf = (/** @type {number} */ time) => LEFT + time * scale;

  let height = AXIS;
  const tops = new Map(
    lanes.map(({ name, rows }) => [name, (height += rows.length * ROW) - rows.length * ROW]),
  );
  const middleOf = (/** @type {string | null} */ lane, row = 0) =>
    (tops.get(lane) ?? 0) + (row + 0.5) * ROW + DROP;

  /** @type {Map<Span, Box>} */
  const boxes = new Map();
  for (const { name, rows } of lanes) {
    rows.forEach((row, index) => {
      let right = 0;
      for (const span of row) {
        const isBranch = right === 0 && span.after.length > 0;
        const left = Math.max(xOf(span.start) + (isBranch ? STUB : 0), right + 1);
        right = Math.max(xOf(span.end), left + Math.min(SLIVER, width / 100));
        boxes.set(span, { left, right, middle: middleOf(name, index) });
      }
    });
  }
  const finish = { left: width - STUB, right: width - STUB, middle: middleOf(null) };
  const boxOf = (/** @type {Span | null} */ span) => (span && boxes.get(span)) ?? finish;

  const tints = tintsOf(outline);
  const bars = new Map([...boxes].map(([span, box]) => [span, bar(span, box, tints.get(span.name))]));
  const shapes = [
    ...lanes.flatMap(({ name }) => [
      svg("line", { class: "rule", x1: 0, x2: width, y1: tops.get(name), y2: tops.get(name) }),
      svg("text", { class: "lane", y: middleOf(name) }, name ?? mainLane),
    ]),
    ...ticks(outline.duration, scale).flatMap((time) => [
      svg("line", { class: "rule faint", x1: xOf(time), x2: xOf(time), y1: AXIS, y2: height }),
      svg("text", { x: xOf(time), y: AXIS / 2, "text-anchor": "middle" }, `${time} s`),
    ]),
    ...linksOf(outline).flatMap(({ from, to }) => link(boxOf(from), boxOf(to))),
    ...bars.values(),
    ...loopsOf(outline).map(({ from, to }) => loop(boxOf(from), boxOf(to))),
    ...outline.markers.map(({ name, lane, time }) => marker(name, xOf(time), middleOf(lane))),
    svg("circle", { class: "finish", cx: finish.left, cy: finish.middle, r: 4 }),
  ];
  /**
   * A bar may lie a little after its time, so a point on one gives a time in its span.
   * @param {number} x
   * @param {number} y
   */
  const timeAt = (x, y) => {
    const [{ start, end }] = [...boxes].find(
      ([, { left, right, middle }]) => left <= x && x <= right && Math.abs(y - middle) <= BAR / 2,
    ) ?? [{ start: 0, end: outline.duration }];
    return Math.min(Math.max((x - LEFT) / scale, start), end);
  };
  return { shapes, bars, height, xOf, timeAt };
}

/**
 * Round times from zero, at least `MIN_TICK_GAP` apart.
 * @param {number} duration
 * @param {number} scale Pixels to a second.
 */
function ticks(duration, scale) {
  const least = MIN_TICK_GAP / scale;
  const decade = 10 ** Math.floor(Math.log10(least));
  const step = decade * ([1, 2, 5].find((multiple) => multiple * decade >= least) ?? 10);
  const count = Math.floor(duration / step) + 1;
  return Array.from({ length: count }, (_, index) => Number((index * step).toPrecision(6)));
}

/**
 * @param {Span} span
 * @param {Box} box
 * @param {string | undefined} tint
 */
function bar({ name, start, end }, { left, right, middle }, tint) {
  const width = right - left;
  const when = end > start ? `${start.toFixed(2)} to ${end.toFixed(2)} s` : `passed at ${start.toFixed(2)} s`;
  const label = name.length * LETTER_WIDTH + STUB < width ? [name] : [];
  return svg(
    "g",
    { class: `span ${tint} ${end > start ? "" : "passed"}` },
    svg("title", {}, `${name}: ${when}`),
    svg("rect", { x: left, y: middle - BAR / 2, width, height: BAR, rx: Math.min(4, width / 2) }),
    ...label.map((text) => svg("text", { x: left + width / 2, y: middle, "text-anchor": "middle" }, text)),
  );
}

/**
 * Runs along its own row for as long as the flow waits, then across to the other.
 * @param {Box} from
 * @param {Box} to
 */
function link(from, to) {
  if (from.middle === to.middle) return [];
  const turn = Math.max(from.right, to.left - (to.left === to.right ? 0 : STUB));
  return [svg("path", { class: "link", d: `M${from.right} ${from.middle}H${turn}V${to.middle}H${to.left}` })];
}

/**
 * An arrow over one pass, from its end back to its start.
 * @param {Box} from
 * @param {Box} to
 */
function loop(from, to) {
  const [start, end, y] = [from.right - 3, to.left + 3, from.middle - BAR / 2 - 1];
  const d = `M${start} ${y}q0-7-5-7H${end + 5}q-5 0-5 7m-2.5-3.5l2.5 3.5 3.5-2.5`;
  return svg("path", { class: "loop", d });
}

/**
 * @param {string} name
 * @param {number} x
 * @param {number} middle
 */
function marker(name, x, middle) {
  return svg("path", { class: "marker", d: `M${x} ${middle + BAR / 2 - 2}l4 6h-8z` }, svg("title", {}, name));
}
