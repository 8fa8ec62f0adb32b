// Percent against time, with the playhead on the curve.
import { html, setAttributes, setText, svg } from "../dom.js";

/** The plot's box, in the units of its view box. */
const [LEFT, RIGHT, TOP, BOTTOM] = [36, 296, 10, 110];

/**
 * @param {import("../internal.js").PanelContext<"gasket">} context
 * @returns {import("../internal.js").Widget}
 */
export function mount({ player, beside }) {
  const { period } = player;
  const x = (/** @type {number} */ share) => LEFT + share * (RIGHT - LEFT);
  const y = (/** @type {number} */ percent) => BOTTOM - percent * (BOTTOM - TOP);
  const curve = /** @type {number[]} */ (player._inspect("curve"));
  const points = curve.map((percent, index) => `${x(index / (curve.length - 1))},${y(percent)}`);

  const line = svg("line", { class: "playhead", y1: BOTTOM });
  const dot = svg("circle", { class: "playhead", r: 4.5 });
  const readout = html("p", { class: "hint" });
  const axes = [0, 0.5, 1].flatMap((share, index) => [
    svg("line", { class: "rule", x1: LEFT, x2: RIGHT, y1: y(share), y2: y(share) }),
    svg("text", { x: LEFT - 7, y: y(share) + 4, "text-anchor": "end" }, `${share * 100}%`),
    svg(
      "text",
      { x: x(share), y: BOTTOM + 18, "text-anchor": ["start", "middle", "end"][index] },
      `${share * period} s`,
    ),
  ]);
  const description = "Percent rises from 0 to 100 and falls again, slowest near both ends.";
  const plot = svg(
    "svg",
    { class: "plot", viewBox: "0 0 300 136", role: "img", "aria-label": description },
    ...axes,
    svg("polyline", { class: "curve", points: points.join(" ") }),
    line,
    dot,
  );
  beside.append(
    html("figure", { class: "card" }, html("figcaption", {}, "Percent over time"), plot, readout),
  );

  return {
    update() {
      const { percent, triangles } = player.state();
      const [cx, cy] = [x((player.time % period) / period), y(percent)];
      setAttributes(line, { x1: cx, x2: cx, y2: cy });
      setAttributes(dot, { cx, cy });
      setText(readout, `${triangles.toLocaleString("en")} triangles, at ${(percent * 100).toFixed(1)}%`);
    },
  };
}
