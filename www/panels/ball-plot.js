// Height against time: the flight so far in full, and the flight to come faintly.
import { hostOf } from "../../package/shared/host.js";
import { setAttributes, setText, svg } from "../dom.js";

/** The plot's box, in the units of its view box. */
const [LEFT, RIGHT, TOP, BOTTOM] = [42, 296, 14, 124];
const STEPS_PER_SECOND = 60;
/** The top of the scale is a multiple of this height, so that it seldom changes. */
const SCALE_STEP = 300;
const MARKS = [0, 0.5, 1];

/**
 * @param {import("../../package/shared/host-types.js").HostedPlayer<"ball">} player
 * @param {string[]} bodies A class for each curve. The ball's is first.
 */
export function heightPlot(player, bodies) {
  const y = (/** @type {number} */ share) => BOTTOM - share * (BOTTOM - TOP);
  const x = (/** @type {number} */ share) => LEFT + share * (RIGHT - LEFT);
  const rules = MARKS.map((mark) =>
    svg("line", { class: "rule", x1: LEFT, x2: RIGHT, y1: y(mark), y2: y(mark) }),
  );
  const heightLabels = MARKS.map((mark) =>
    svg("text", { x: LEFT - 7, y: y(mark) + 4, "text-anchor": "end" }),
  );
  const timeLabels = MARKS.map((mark, index) =>
    svg("text", { x: x(mark), y: BOTTOM + 18, "text-anchor": ["start", "middle", "end"][index] }),
  );
  const polylines = bodies.map((body) => svg("polyline", { class: `curve ${body}` }));
  // A frame moves a veil over the flight to come, which spares the browser painting the curves again.
  const veil = svg("rect", { class: "veil", width: RIGHT - LEFT, height: BOTTOM + 2 });
  const dot = svg("circle", { class: "playhead", r: 4 });
  const element = svg(
    "svg",
    {
      class: "plot",
      viewBox: "0 0 300 148",
      role: "img",
      "aria-label": "The ball's height, bounce by bounce",
    },
    ...rules,
    ...heightLabels,
    ...timeLabels,
    ...polylines.toReversed(),
    veil,
    dot,
  );

  /** The ball's curve, the steps from the throw to its start, and the commands that shaped it. */
  let drawn = { points: /** @type {number[][]} */ ([]), start: 0, commands: NaN };

  /**
   * @param {number} steps
   * @param {number} commands
   */
  const drawCurves = (steps, commands) => {
    const curves = hostOf(player).inspect("curves");
    const { length } = curves[0];
    const start = steps - (steps % length);
    const top = SCALE_STEP * Math.max(1, Math.ceil(Math.max(...curves.flat()) / SCALE_STEP));
    const lines = curves.map((heights) =>
      heights.map((height, step) =>
        [x(step / length), y(height / top)].map((at) => Math.round(at * 100) / 100),
      ),
    );
    lines.forEach((line, body) => setAttributes(polylines[body], { points: line.join(" ") }));
    MARKS.forEach((mark, index) => {
      setText(heightLabels[index], mark === 0 ? "0 px" : String(mark * top));
      setText(timeLabels[index], `${(start + mark * length) / STEPS_PER_SECOND} s`);
    });
    drawn = { points: lines[0], start, commands };
  };

  return {
    element,
    update() {
      const { steps, commands } = hostOf(player).inspect("playhead");
      // While paused, the whole log may have been replaced by one of the same length.
      const holds = player.playing && commands === drawn.commands && steps - drawn.start in drawn.points;
      if (!holds) drawCurves(steps, commands);
      const [cx, cy] = drawn.points[steps - drawn.start];
      veil.style.transform = `translate(${cx}px) scaleX(${(RIGHT + 1 - cx) / (RIGHT - LEFT)})`;
      setAttributes(dot, { cx, cy });
    },
  };
}
