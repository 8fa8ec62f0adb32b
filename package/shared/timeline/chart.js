// Draws the swim lanes of a score, in CSS pixels.
import { svg } from "../dom.js";
import { linksOf, loopsOf } from "./lanes.js";

/** @import { Lane, Outline, Span } from "./lanes.js" */
/** @typedef {{ left: number, right: number, middle: number, height: number }} Box */

/** The room for the time axis above the lanes. */
export const AXIS = 22;
/**
 * The heights of a row and a bar, and the width that even a span of no time gets, borrowed from
 * the next.
 */
const FOR_A_MOUSE = { row: 28, bar: 16, sliver: 5 };
const FOR_FINGERS = { row: 44, bar: 28, sliver: 14 };
/** For fingers, the chart widens until its shortest span has this width, or up to this many times. */
const [TAP_WIDTH, MAX_WIDENING] = [44, 5];
/** The least and most room for the lanes' names. */
const NAMES = [48, 112];
/** The room for the last instants and the fan-in. */
const RIGHT = 34;
/** How far a bar lies below the middle of its row, which leaves room for a loop's arrow. */
const DROP = 3;
/** From a bar's start to its label. */
const INDENT = 5;
/** The length of a link's run into or out of a bar. */
const STUB = 7;
const [LETTER_WIDTH, NAME_LETTER_WIDTH] = [6.2, 8];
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
 * @param {{ width: number, mainLane: string, forFingers: boolean }} options For fingers, the chart
 *   may come out wider than `width`.
 */
export function drawChart(outline, lanes, { width: room, mainLane, forFingers }) {
  const size = forFingers ? FOR_FINGERS : FOR_A_MOUSE;
  const longestName = lanes.reduce((most, { name }) => Math.max(most, (name ?? mainLane).length), 0);
  const left = Math.min(Math.max(NAMES[0], (longestName + 1) * NAME_LETTER_WIDTH), NAMES[1]);
  const fitting = Math.max(1, room - left - RIGHT) / (outline.duration || 1);
  const shortest = outline.spans.reduce(
    (least, { start, end }) => (end > start ? Math.min(least, end - start) : least),
    Infinity,
  );
  const scale = forFingers
    ? Math.min(Math.max(fitting, TAP_WIDTH / shortest), MAX_WIDENING * fitting)
    : fitting;
  const xOf = (/** @type {number} */ time) => left + time * scale;

  let height = AXIS;
  const tops = new Map(
    lanes.map(({ name, rows }) => [name, (height += rows.length * size.row) - rows.length * size.row]),
  );
  height += DROP;
  const middleOf = (/** @type {string | null} */ lane, row = 0) =>
    (tops.get(lane) ?? 0) + (row + 0.5) * size.row + DROP;

  /** @type {Map<Span, Box>} */
  const boxes = new Map();
  for (const { name, rows } of lanes) {
    rows.forEach((row, index) => {
      // A crowded row has little width to lend.
      const sliver = Math.min(size.sliver, (outline.duration * scale) / (4 * row.length));
      let right = 0;
      for (const span of row) {
        const isBranch = right === 0 && span.after.length > 0;
        const left = Math.max(xOf(span.start) + (isBranch ? STUB : 0), right + Math.min(1, sliver / 2));
        right = Math.max(xOf(span.end), left + sliver);
        boxes.set(span, { left, right, middle: middleOf(name, index), height: size.bar });
      }
    });
  }
  const width = scale > fitting ? Math.ceil(xOf(outline.duration)) + RIGHT + size.sliver : room;
  const finish = { left: width - STUB, right: width - STUB, middle: middleOf(null), height: 0 };
  const boxOf = (/** @type {Span | null} */ span) => (span && boxes.get(span)) ?? finish;

  const tints = tintsOf(outline);
  const bars = new Map([...boxes].map(([span, box]) => [span, bar(span, box, tints.get(span.name))]));
  const shapes = [
    ...[...tops.values()].map((top) => svg("line", { class: "rule", x1: 0, x2: width, y1: top, y2: top })),
    ...ticks(outline.duration, scale).flatMap((time) => [
      svg("line", { class: "rule faint", x1: xOf(time), x2: xOf(time), y1: AXIS, y2: height }),
      svg("text", { x: xOf(time), y: AXIS / 2, "text-anchor": "middle" }, `${time} s`),
    ]),
    ...linksOf(outline).flatMap(({ from, to }) => link(boxOf(from), boxOf(to))),
    ...bars.values(),
    ...loopsOf(outline).map(({ from, to }) => loop(boxOf(from), boxOf(to))),
    ...outline.markers.map(({ name, lane, time }) => marker(name, xOf(time), middleOf(lane) + size.bar / 2)),
    svg("circle", { class: "finish", cx: finish.left, cy: finish.middle, r: 4 }),
  ];
  const letters = Math.floor(left / NAME_LETTER_WIDTH) - 1;
  const names = svg(
    "g",
    { class: "names" },
    svg("rect", { x: -1, width: left - 7, height }),
    ...lanes.map(({ name }) =>
      svg("text", { class: "lane", y: middleOf(name) }, cut(name ?? mainLane, letters)),
    ),
  );

  /**
   * A bar may lie a little after its time, so a point on one gives a time in its span. A press on
   * its name gives its start, and so does a tap on a bar that is too short to aim within.
   * @param {number} x
   * @param {number} y
   * @param {"press" | "tap" | "drag"} way
   */
  const timeAt = (x, y, way) => {
    const reach = way === "tap" ? TAP_WIDTH / 2 : 0;
    const gapTo = (/** @type {Box} */ box) => Math.max(box.left - x, x - box.right, 0);
    const [hit] = [...boxes]
      .filter(([, box]) => Math.abs(y - box.middle) <= Math.max(size.bar / 2, reach) && gapTo(box) <= reach)
      .sort(([, one], [, other]) => gapTo(one) - gapTo(other));
    const time = (x - left) / scale;
    if (!hit) return Math.min(Math.max(time, 0), outline.duration);
    const [{ name, start, end }, box] = hit;
    const isOnName = hasLabel(name, box) && x <= box.left + INDENT + name.length * LETTER_WIDTH;
    const isShort = box.right - box.left <= 4 * reach;
    return way !== "drag" && (isOnName || isShort) ? start : Math.min(Math.max(time, start), end);
  };
  return { shapes, names, bars, width, height, rowHeight: size.row, xOf, timeAt };
}

/**
 * @param {string} text
 * @param {number} letters
 */
function cut(text, letters) {
  const characters = [...text];
  return characters.length > letters ? `${characters.slice(0, letters - 1).join("")}…` : text;
}

/**
 * @param {string} name
 * @param {Box} box
 */
function hasLabel(name, { left, right }) {
  return INDENT + name.length * LETTER_WIDTH < right - left;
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
function bar({ name, start, end }, box, tint) {
  const { left, right, middle, height } = box;
  const width = right - left;
  const when = end > start ? `${start.toFixed(2)} to ${end.toFixed(2)} s` : `passed at ${start.toFixed(2)} s`;
  const label = hasLabel(name, box) ? [name] : [];
  return svg(
    "g",
    { class: `span ${tint} ${end > start ? "" : "passed"}` },
    svg("title", {}, `${name}: ${when}`),
    svg("rect", { x: left, y: middle - height / 2, width, height, rx: Math.min(4, width / 2) }),
    ...label.map((text) => svg("text", { x: left + INDENT, y: middle }, text)),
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
  const [start, end, y] = [from.right - 3, to.left + 3, from.middle - from.height / 2 - 1];
  const d = `M${start} ${y}q0-7-5-7H${end + 5}q-5 0-5 7m-2.5-3.5l2.5 3.5 3.5-2.5`;
  return svg("path", { class: "loop", d });
}

/**
 * @param {string} name
 * @param {number} x
 * @param {number} bottom Of the lane's bars.
 */
function marker(name, x, bottom) {
  return svg("path", { class: "marker", d: `M${x} ${bottom - 3}l4 6h-8z` }, svg("title", {}, name));
}
