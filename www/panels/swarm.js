// A button for each formation, and a plot of what the latest frames cost.
import { hostOf } from "../../package/shared/host.js";
import { capitalised } from "../../package/shared/message.js";
import { html, setAttributes, setText, svg } from "../dom.js";

/** @import { PanelContext, Widget } from "../showing.js" */

export const styles = new URL("./swarm.css", import.meta.url);

/** The plot's box, in the units of its view box. */
const [LEFT, RIGHT, TOP, BOTTOM] = [48, 298, 8, 112];
/** The marks of its logarithmic axis, in milliseconds. */
const MARKS = [0.1, 1, 10, 100, 1000];
const FRAMES_PLOTTED = 120;
/** The readout averages this many frames, since a browser's clock is coarse. */
const FRAMES_AVERAGED = 20;
/** The parameters that decide what a frame costs. */
const COSTLY = ["count", "size", "processor"];
/** In seconds. */
const FRAME = 1 / 60;

/**
 * @param {PanelContext<"swarm">} context
 * @returns {Widget}
 */
export function mount(context) {
  const parts = [mountFormations(context), mountPlot(context)];
  return { update: () => parts.forEach((part) => part.update()) };
}

/**
 * @param {PanelContext<"swarm">} context
 * @returns {Widget}
 */
function mountFormations({ player, showing: { signal }, beside, attempt }) {
  const host = hostOf(player);
  const [names, flying] = [host.inspect("formations"), host.inspect("flying")];
  const leg = player.period / names.length;
  /** Shows a formation at once while paused, and the flight to it while playing. */
  const goTo = (/** @type {string} */ name) => {
    const index = names.indexOf(name);
    const flightStart = player.rate < 0 ? index * leg + flying - FRAME : ((index || names.length) - 1) * leg;
    attempt(() => player.seek(player.playing ? flightStart : index * leg));
  };
  const buttons = names.map((name) => {
    const button = html("button", { type: "button" }, capitalised(name));
    button.onclick = () => goTo(name);
    return button;
  });
  beside.append(
    html("div", { class: "row formations", role: "group", "aria-label": "Formation" }, ...buttons),
  );

  // Whoever types a word wants to see it. A link or a script that sets one keeps its time.
  const field = document.getElementById("parameter-word");
  let showsNewWord = false;
  const showWord = () => {
    if (field?.hasAttribute("aria-invalid")) return;
    goTo("word");
    showsNewWord = !player.playing;
  };
  field?.addEventListener("change", showWord, { signal });
  // Playing on from the finished word would break it up at once.
  const flyIntoNewWord = () => {
    if (showsNewWord) goTo("word");
    showsNewWord = false;
  };
  host.on("play", flyIntoNewWord, signal);

  return {
    update() {
      const state = player.state();
      showsNewWord &&= player.time === names.indexOf("word") * leg;
      // The state names where the tiles fly forwards to. Backwards they head for the one before.
      const headsBack = player.rate < 0 && state.moving > 0;
      const formation = names.at(names.indexOf(state.formation) - Number(headsBack));
      buttons.forEach((button, index) => {
        setAttributes(button, { "aria-pressed": String(names[index] === formation) });
      });
    },
  };
}

/**
 * @param {PanelContext<"swarm">} context
 * @returns {Widget}
 */
function mountPlot({ player, beside }) {
  const [least, most] = [MARKS[0], MARKS[MARKS.length - 1]];
  const y = (/** @type {number} */ ms) =>
    BOTTOM -
    ((BOTTOM - TOP) * Math.log(Math.min(most, Math.max(least, ms)) / least)) / Math.log(most / least);
  const x = (/** @type {number} */ age) => RIGHT - ((RIGHT - LEFT) * age) / (FRAMES_PLOTTED - 1);

  /** @param {string} kind @param {string} label @param {number} digits */
  const newSeries = (kind, label, digits) => {
    const [line, value] = [svg("polyline", { class: `curve ${kind}` }), html("dd", {}, "–")];
    /** @type {number[]} The latest first. */
    const history = [];
    const add = (/** @type {number} */ ms) => {
      history.unshift(ms);
      history.splice(FRAMES_PLOTTED);
      const recent = history.slice(0, FRAMES_AVERAGED);
      setText(value, `${(recent.reduce((sum, ms) => sum + ms) / recent.length).toFixed(digits)} ms`);
      setAttributes(line, { points: history.map((ms, age) => `${x(age)},${y(ms)}`).join(" ") });
    };
    const clear = () => {
      history.length = 0;
      setText(value, "–");
      setAttributes(line, { points: "" });
    };
    return { line, add, clear, legend: [html("dt", { class: kind }, label), value] };
  };
  const whole = newSeries("whole", "Frame to frame", 1);
  const engine = newSeries("engine", "In the engine", 2);

  const axis = MARKS.flatMap((ms) => [
    svg("line", { class: "rule", x1: LEFT, x2: RIGHT, y1: y(ms), y2: y(ms) }),
    svg("text", { x: LEFT - 6, y: y(ms) + 4, "text-anchor": "end" }, ms < 1000 ? `${ms} ms` : "1 s"),
  ]);
  const description = `The time that each of the latest ${FRAMES_PLOTTED} frames took.`;
  const plot = svg("svg", { class: "plot", viewBox: "0 0 300 120", role: "img", "aria-label": description });
  plot.append(...axis, whole.line, engine.line);
  const note = html("p", { class: "hint" });
  const legend = html("dl", { class: "hint" }, ...whole.legend, ...engine.legend);
  beside.append(
    html("figure", { class: "card frame-plot" }, html("figcaption", {}, "Frame time"), plot, legend, note),
  );

  /** @type {{ stamp: number, time: number } | undefined} */
  let previous;
  let measured = "";
  return {
    update() {
      const { count, moving } = player.state();
      const flying = `${moving.toLocaleString("en")} of ${count.toLocaleString("en")} tiles in the air`;
      setText(note, player.playing || moving > 0 ? flying : "Turn on Animate to measure");
      const settings = COSTLY.map((name) => player.get(name)).join();
      // While it plays, the step in the plot is the comparison.
      if (settings !== measured && !player.playing) [whole, engine].forEach((series) => series.clear());
      measured = settings;
      // The document's clock is the frame's timestamp. A change that moves no time is not a frame.
      const now = { stamp: Number(document.timeline.currentTime), time: player.time };
      if (previous && now.time !== previous.time && now.stamp > previous.stamp) {
        whole.add(now.stamp - previous.stamp);
        engine.add(hostOf(player).frameCost);
      }
      previous = player.playing ? now : undefined;
    },
  };
}
