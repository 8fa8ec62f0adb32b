// An easing's curve against time, and beside it the motion that it makes.
import { setAttributes, setText, svg } from "../dom.js";

/**
 * @typedef {object} Curve
 * @property {number[]} values At even times.
 * @property {number} seconds The time that they span.
 * @property {boolean} ends Whether the move is over by then.
 */
/** @typedef {{ progress: number, value: number }} Playhead */

/** The plot's box and the ball's track, in the units of the view box. */
const [LEFT, RIGHT, TOP, BOTTOM, TRACK] = [16, 268, 9, 121, 296];
const BALL_RADIUS = 8;
/** The ball leaves a print this many times in a move, which shows its pace even when paused. */
const PRINTS = 24;

export function easingPlot() {
  const levels = [0, 1].map((value) => ({
    value,
    rule: svg("line", { class: "rule", x1: LEFT, x2: TRACK + 14 }),
    label: svg("text", { x: LEFT - 7, "text-anchor": "end" }, String(value)),
  }));
  const curve = svg("polyline", { class: "curve" });
  const prints = Array.from({ length: PRINTS + 1 }, () =>
    svg("circle", { class: "print", cx: TRACK, r: BALL_RADIUS }),
  );
  const end = svg("text", { x: RIGHT, y: BOTTOM + 18, "text-anchor": "end" });
  const tie = svg("line", { class: "playhead tie", x2: TRACK });
  const dot = svg("circle", { class: "playhead", r: 3.5 });
  const ball = svg("circle", { class: "playhead ball", cx: TRACK, r: BALL_RADIUS });
  const picture = svg(
    "svg",
    { id: "easing-plot", class: "plot", viewBox: "0 0 312 142", role: "img" },
    ...levels.flatMap(({ rule, label }) => [rule, label]),
    svg("text", { x: LEFT, y: BOTTOM + 18 }, "0 s"),
    end,
    curve,
    ...prints,
    tie,
    dot,
    ball,
  );

  let [least, most] = [0, 1];
  const x = (/** @type {number} */ progress) => LEFT + progress * (RIGHT - LEFT);
  // A spike between two samples of the curve must not send the ball out of the plot.
  const y = (/** @type {number} */ value) =>
    BOTTOM - Math.min(1, Math.max(0, (value - least) / (most - least))) * (BOTTOM - TOP);

  return {
    picture,

    /**
     * @param {Curve} shape
     * @param {string} text What was typed.
     */
    showCurve({ values, seconds, ends }, text) {
      [least, most] = [Math.min(0, ...values), Math.max(1, ...values)];
      const last = values.length - 1;
      setAttributes(curve, {
        points: values.map((value, index) => `${x(index / last)},${y(value)}`).join(" "),
      });
      prints.forEach((print, index) =>
        setAttributes(print, { cy: y(values[Math.round((index * last) / PRINTS)]) }),
      );
      const isCrowded = y(0) - y(1) < 12;
      for (const { value, rule, label } of levels) {
        setAttributes(rule, { y1: y(value), y2: y(value) });
        setAttributes(label, { y: y(value) + 4, display: isCrowded && value === 1 && "none" });
      }
      const span = `${rounded(seconds)} s${ends ? "" : ", and still moving"}`;
      setText(end, span);
      const range = `between ${rounded(least)} and ${rounded(most)}`;
      setAttributes(picture, {
        "aria-label": `The curve of ${text.slice(0, 80)} stays ${range} for ${span}.`,
      });
    },

    /** @param {Playhead} playhead */
    showPlayhead({ progress, value }) {
      const [cx, cy] = [x(progress), y(value)];
      setAttributes(tie, { x1: cx, y1: cy, y2: cy });
      setAttributes(dot, { cx, cy });
      setAttributes(ball, { cy });
    },
  };
}

/** @param {number} number */
function rounded(number) {
  return Number(number.toPrecision(3));
}
