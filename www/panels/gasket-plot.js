// Percent against time, with the playhead on the curve.
import { html, setAttributes, setText, svg } from "../../package/shared/dom.js";
import { hostOf } from "../../package/shared/host.js";

/** The plot's box, in the units of its view box. */
const [LEFT, RIGHT, TOP, BOTTOM] = [36, 296, 10, 110];

/** @typedef {import("../../package/shared/host-types.js").HostedPlayer<"gasket">} GasketPlayer */

/** @param {GasketPlayer} player */
export function percentPlot(player) {
  const x = (/** @type {number} */ share) => LEFT + share * (RIGHT - LEFT);
  const y = (/** @type {number} */ percent) => BOTTOM - percent * (BOTTOM - TOP);
  const curve = hostOf(player).inspect("curve");
  const points = curve.map((percent, index) => `${x(index / (curve.length - 1))},${y(percent)}`);

  const line = svg("line", { class: "playhead", y1: BOTTOM });
  const dot = svg("circle", { class: "playhead", r: 4.5 });
  const readout = html("p", { class: "hint" });
  const times = ["start", "middle", "end"].map((anchor, index) =>
    svg("text", { x: x(index / 2), y: BOTTOM + 18, "text-anchor": anchor }),
  );
  const rules = [0, 0.5, 1].flatMap((share) => [
    svg("line", { class: "rule", x1: LEFT, x2: RIGHT, y1: y(share), y2: y(share) }),
    svg("text", { x: LEFT - 7, y: y(share) + 4, "text-anchor": "end" }, `${share * 100}%`),
  ]);
  const description = "Percent rises from 0 to 100 and falls again, slowest near both ends.";
  const plot = svg(
    "svg",
    { class: "plot", viewBox: "0 0 300 136", role: "img", "aria-label": description },
    ...rules,
    ...times,
    svg("polyline", { class: "curve", points: points.join(" ") }),
    line,
    dot,
  );

  return {
    element: html("figure", { class: "card" }, html("figcaption", {}, "Percent over time"), plot, readout),
    update() {
      const [{ period }, state] = [player, player.state()];
      const [cx, cy] = [x((player.time % period) / period), y(state.percent)];
      times.forEach((text, index) => setText(text, `${(index / 2) * period} s`));
      setAttributes(line, { x1: cx, x2: cx, y2: cy });
      setAttributes(dot, { cx, cy });
      setText(readout, `${cellCount(state)}, at ${(state.percent * 100).toFixed(1)}%`);
    },
  };
}

export const NUMBERS = new Intl.NumberFormat("en");

/**
 * What the figure is made of, such as "6,561 triangles".
 * @param {ReturnType<GasketPlayer["state"]>} state
 */
export function cellCount({ triangles, tetrahedra, points }) {
  const count = points ?? tetrahedra ?? triangles;
  const solids = ["tetrahedron", "tetrahedra"];
  const [one, many] =
    points !== undefined ? ["point", "points"] : tetrahedra ? solids : ["triangle", "triangles"];
  return `${NUMBERS.format(count)} ${count === 1 ? one : many}`;
}
