// The ball's height plot, a legend for its ghosts, and readouts.
import { hostOf } from "../../package/shared/host.js";
import { html, setText } from "../dom.js";
import { heightPlot } from "./ball-plot.js";

export const styles = new URL("./ball.css", import.meta.url);

/** @typedef {import("../../pkg/gasket_motion.js").SceneState<"ball">} BallState */

/** Figures that change at every frame cannot be read. */
const READOUT_INTERVAL_MS = 250;

/** @type {[label: string, unit: string, read: (state: BallState) => number | undefined][]} */
const READOUTS = [
  ["x", "px", ({ x }) => x],
  ["y", "px", ({ y }) => y],
  ["Last hit", "s", ({ impacts }) => impacts.at(-1)?.t],
  ["vx", "px/s", ({ vx }) => vx],
  ["vy", "px/s", ({ vy }) => vy],
  ["Rebound", "px/s", ({ impacts }) => impacts.at(-1)?.speed],
];

const LEGEND = { fixed: "Fixed step", slow: "Naive 30 Hz", fast: "Naive 144 Hz" };

/**
 * @param {import("../showing.js").PanelContext<"ball">} context
 * @returns {import("../showing.js").Widget}
 */
export function mount({ player, beside }) {
  const plot = heightPlot(player, Object.keys(LEGEND));
  const entries = Object.entries(LEGEND).map(([body, label]) => html("li", { class: body }, label));
  const legend = html("ul", { class: "legend", "aria-label": "Legend" }, ...entries);
  const values = READOUTS.map(() => html("dd"));
  const readouts = READOUTS.map(([label], index) => html("div", {}, html("dt", {}, label), values[index]));
  const caption = html("figcaption", {}, "Height since the throw");
  const card = html(
    "figure",
    { class: "card flight" },
    caption,
    plot.element,
    legend,
    html("dl", {}, ...readouts),
  );
  beside.append(card);

  let shownBeat = NaN;
  const showReadouts = () => {
    const state = player.state();
    // The state lists the hits of earlier throws too.
    if (!hostOf(player).inspect("playhead").hasLanded) state.impacts = [];
    READOUTS.forEach(([, unit, read], index) => setText(values[index], figure(read(state), unit)));
  };

  return {
    update() {
      card.classList.toggle("ghosts", player.get("ghosts") === true);
      plot.update();
      const beat = Math.floor(performance.now() / READOUT_INTERVAL_MS);
      if (beat !== shownBeat || !player.playing) showReadouts();
      shownBeat = beat;
    },
  };
}

/**
 * @param {number | undefined} value
 * @param {string} unit
 */
function figure(value, unit) {
  if (value === undefined) return "–";
  const digits = unit === "s" ? value.toFixed(2) : String(Math.round(value));
  return `${digits.replace("-", "−")} ${unit}`;
}
