// stage.axes3d: three axes among the solids, in the solids' own units.
import { RING } from "../figures/meshes.js";
import { checkOptions } from "../figures/placing.js";
import { checkedRange, ticksOf } from "../figures/ticks.js";
import { lookOf } from "./axes.js";
import { labelOf } from "./label.js";

/** What turns an upright axis into each, and the way to its numbers. */
const AXES = [
  { name: "x", turn: { rotateZ: -90 }, aside: "y" },
  { name: "y", turn: {}, aside: "x" },
  { name: "z", turn: { rotateX: 90 }, aside: "y" },
];
/** As shares of the longest axis. */
const [SHAFT, TICK, HEAD_RADIUS, HEAD, OVERHANG, NUMBER_GAP] = [0.0022, 0.007, 0.011, 0.035, 0.07, 0.04];
const MOST_STEPS = 8;

/**
 * @param {any} stage
 * @param {Record<string, any>} options
 */
export function axes3d(stage, options = {}) {
  checkOptions("stage.axes3d", options);
  const {
    xRange = [-3, 3],
    yRange = [-2, 2],
    zRange = [-3, 3],
    numbers = true,
    fill = "muted",
    ...others
  } = options;
  const { xLabel = "x", yLabel = "y", zLabel = "z", ...rest } = others;
  const ranges = [xRange, yRange, zRange].map((range, i) => checkedRange(`${AXES[i].name}Range`, range));
  const span = Math.max(...ranges.map(([min, max]) => max - min));
  // They cross at zero, or else at the lower end of a range.
  const [x, y, z] = ranges.map(([min, max]) => (min <= 0 && max >= 0 ? 0 : min));
  /** @type {Record<string, number>} */
  const origin = { x, y, z };
  const parent = stage.group(rest);
  const pin = (/** @type {object} */ place) => stage.group({ parent, pinned: true, ...origin, ...place });

  AXES.forEach(({ name, turn, aside }, i) => {
    const [min, max] = ranges[i];
    const tip = max + OVERHANG * span;
    const at = (/** @type {number} */ value) => ({ parent, fill, ...turn, ...origin, [name]: value });
    const neck = tip - HEAD * span;
    stage.cylinder({ ...at((min + neck) / 2), radius: SHAFT * span, height: neck - min });
    stage.mesh({ ...at(neck), columns: RING, points: cone(HEAD_RADIUS * span, HEAD * span) });
    for (const { value, text } of ticksOf(`${name}Range`, ranges[i], (MOST_STEPS * (max - min)) / span)) {
      if (value === origin[name]) continue;
      stage.cylinder({ ...at(value), radius: TICK * span, height: 2 * SHAFT * span });
      const place = { [name]: value, [aside]: origin[aside] - NUMBER_GAP * span };
      if (numbers) stage.text(text, { parent: pin(place), size: 14, font: "serif", fill: "muted" });
    }
    const label = [xLabel, yLabel, zLabel][i];
    if (label) labelOf(stage, label, { parent: pin({ [name]: tip + NUMBER_GAP * span }), ...lookOf(label) });
  });
  return parent;
}

/**
 * Upright, on the origin. The rim is there twice, which keeps it sharp.
 * @param {number} radius
 * @param {number} height
 */
function cone(radius, height) {
  const rings = [
    [0, 0],
    [radius, 0],
    [radius, 0],
    [0, height],
  ];
  const turns = Array.from({ length: RING }, (_, i) => (2 * Math.PI * i) / (RING - 1));
  return rings.flatMap(([r, y]) =>
    turns.map((turn) => [r * Math.cos(turn), y, r * Math.sin(turn)].map((n) => Number(n.toPrecision(4)))),
  );
}
