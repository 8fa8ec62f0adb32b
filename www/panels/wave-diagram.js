// A machine's states on a ring, with an arrow for each pair that rows connect.
import { setAttributes, svg } from "../dom.js";

/** @typedef {[x: number, y: number]} Point */

/** Lengths are in the units of the view box, whose origin is the centre of the ring. */
const HALF_WIDTH = 152;
const RING = [116, 48];
const HALF_NODE = [31, 12];
/** The clearance between a node and an arrow's ends. */
const GAP = 3;
/** How far two opposite arrows bow away from each other. */
const BOW = 19;
const ARROWHEAD = "M0 0-7 3.5v-7z";
const LABEL_DIGIT_WIDTH = 5.5;

/**
 * @param {import("./wave.js").Machine} machine
 * @returns {import("./wave.js").MachineView}
 */
export function machineDiagram({ states, rows }) {
  const centres = states.map((_, index) => {
    const angle = (2 * Math.PI * index) / states.length;
    return /** @type {Point} */ ([-RING[0] * Math.cos(angle), -RING[1] * Math.sin(angle)]);
  });
  /** The indices of the rows that lead from one state to another. */
  const between = (/** @type {number} */ from, /** @type {number} */ to) =>
    rows.flatMap((row, index) => (row.from.includes(states[from]) && row.to === states[to] ? [index] : []));

  const nodes = states.map((name, index) => node(name, centres[index]));
  const arrows = states.flatMap((_, from) =>
    states.flatMap((_, to) => {
      const taken = between(from, to);
      if (taken.length === 0) return [];
      const bow = between(to, from).length > 0 ? BOW : 0;
      const curve = from === to ? loop(centres[from]) : span(centres[from], centres[to], bow);
      return [{ from, rows: taken, curve, element: arrow(curve, taken.map((row) => row + 1).join(",")) }];
    }),
  );
  const levels = arrows.flatMap(({ curve }) => curve.map(([, y]) => y));
  const top = Math.min(-RING[1] - 20, ...levels);
  const bottom = Math.max(RING[1] + 20, ...levels);
  const element = svg(
    "svg",
    { viewBox: `${-HALF_WIDTH} ${top} ${2 * HALF_WIDTH} ${bottom - top}`, role: "img" },
    ...arrows.map(({ element }) => element),
    ...nodes,
  );

  return {
    element,
    show({ state, row, from }) {
      nodes.forEach((node, index) => node.classList.toggle("current", states[index] === state));
      for (const arrow of arrows) {
        arrow.element.classList.toggle("taken", arrow.from === from && arrow.rows.includes(row ?? -1));
      }
      const history = row === null || from === null ? "" : `, from ${states[from]} on ${rows[row].label}`;
      setAttributes(element, { "aria-label": `State diagram: in ${state}${history}` });
    },
  };
}

/**
 * @param {string} name
 * @param {Point} centre
 */
function node(name, centre) {
  return svg("g", { class: "node", transform: `translate(${centre})` }, ...pill(name, HALF_NODE));
}

/**
 * @param {string} text
 * @param {number[]} halfSize
 */
function pill(text, [x, y]) {
  return [
    svg("rect", { x: -x, y: -y, width: 2 * x, height: 2 * y, rx: y }),
    svg("text", { dy: "0.35em" }, text),
  ];
}

/**
 * @param {Point[]} curve The four points of a cubic Bézier curve.
 * @param {string} label
 */
function arrow([start, first, second, end], label) {
  const heading = (Math.atan2(end[1] - second[1], end[0] - second[0]) * 180) / Math.PI;
  const middle = mix(mix(start, end, 0.5), mix(first, second, 0.5), 0.75);
  const halfLabel = [Math.max(7, 2 + (label.length * LABEL_DIGIT_WIDTH) / 2), 7];
  return svg(
    "g",
    { class: "arrow" },
    svg("path", { class: "shaft", d: `M${start}C${first} ${second} ${end}` }),
    svg("path", { d: ARROWHEAD, transform: `translate(${end}) rotate(${heading})` }),
    svg("g", { transform: `translate(${middle})` }, ...pill(label, halfLabel)),
  );
}

/**
 * A curve between two nodes, which bows to its left.
 * @param {Point} from
 * @param {Point} to
 * @param {number} bow
 * @returns {Point[]}
 */
function span(from, to, bow) {
  const [x, y] = mix(from, to, 0.5);
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const aside = bow / Math.hypot(dx, dy);
  /** @type {Point} */
  const corner = [x + dy * aside, y - dx * aside];
  const [start, end] = [rim(from, corner), rim(to, corner)];
  return [start, mix(start, corner, 2 / 3), mix(end, corner, 2 / 3), end];
}

/**
 * A curve from a node back to itself, above it or, in the lower half of the ring, below.
 * @param {Point} centre
 * @returns {Point[]}
 */
function loop([x, y]) {
  const outwards = y > HALF_NODE[1] ? 1 : -1;
  const [near, far] = [y + outwards * (HALF_NODE[1] + GAP), y + outwards * (HALF_NODE[1] + 28)];
  return [
    [x - 10, near],
    [x - 28, far],
    [x + 28, far],
    [x + 10, near],
  ];
}

/**
 * Where the line from a node's centre to a point outside it gets clear of the node.
 * @param {Point} centre
 * @param {Point} towards
 */
function rim(centre, towards) {
  const [dx, dy] = [Math.abs(towards[0] - centre[0]), Math.abs(towards[1] - centre[1])];
  const [straight, radius] = [HALF_NODE[0] - HALF_NODE[1], HALF_NODE[1] + GAP];
  if (radius * dx <= straight * dy) return mix(centre, towards, radius / dy);
  // It leaves through a round end.
  const squared = dx * dx + dy * dy;
  return mix(
    centre,
    towards,
    (straight * dx + Math.sqrt(radius ** 2 * squared - (straight * dy) ** 2)) / squared,
  );
}

/**
 * @param {Point} a
 * @param {Point} b
 * @param {number} share
 * @returns {Point}
 */
function mix(a, b, share) {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}
