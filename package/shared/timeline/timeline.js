// The swim-lane timeline. It knows no scene: give it any playback, and the outline of its score.
import { html, setAttributes, setText, svg } from "../dom.js";
import { AXIS, drawChart, tintsOf } from "./chart.js";
import { currentSpan, isUnderWay, lanesOf } from "./lanes.js";
import { listenForSeeks } from "./seeking.js";

/** @import { Attempt, Playback } from "../playback.js" */
/** @import { Lane, Outline } from "./lanes.js" */
/** @typedef {[waiting: number, moving: number, done: number]} Tally */

/** Where this holds, steps are drawn large enough for a finger, as in theme.css. */
const FOR_FINGERS = "(pointer: coarse), (max-width: 30rem)";
/** The share of the chart's width, at either side, in which the playhead makes it scroll. */
const SCROLL_MARGIN = 0.18;

/**
 * @param {object} options
 * @param {Playback} options.playback
 * @param {string} options.mainLane What to call the lane of spans that name none.
 * @param {Attempt} [options.attempt]
 */
export function createTimeline({ playback, mainLane, attempt = (action) => action() }) {
  const picture = svg("svg", { role: "slider", tabindex: 0, "aria-label": "Steps", "aria-valuemin": 0 });
  const playhead = svg("path", { class: "playhead" });
  const legend = html("ul", { class: "legend" });
  const body = html("tbody");
  const headings = ["Lane", "Step", "Waiting", "Moving", "Done"];
  const head = html("tr", {}, ...headings.map((text) => html("th", { scope: "col" }, text)));
  head.style.height = `${AXIS}px`;
  const [previous, next] = ["Previous step", "Next step"].map((text) =>
    html("button", { type: "button" }, text),
  );
  const frame = html("div", { class: "chart" }, picture);
  const element = html(
    "section",
    { class: "card swimlanes", "aria-label": "Timeline" },
    html("div", { class: "lanes" }, frame, html("table", {}, html("thead", {}, head), body)),
    html("div", { class: "key" }, legend, html("div", { class: "row" }, previous, next)),
  );

  /** @type {Outline} */
  let outline = { duration: 0, spans: [], markers: [] };
  /** @type {Lane[]} */
  let lanes = [];
  /** @type {ReturnType<typeof drawChart> | undefined} */
  let chart;
  /** @type {Tally[] | undefined} */
  let tallies;
  /** The frame's width when the chart was drawn, and the time that it last scrolled for. */
  let [frameWidth, followed] = [0, NaN];

  function draw() {
    frameWidth = frame.clientWidth;
    const forFingers = matchMedia(FOR_FINGERS).matches;
    chart = drawChart(outline, lanes, { width: frameWidth, mainLane, forFingers });
    const { width, height, rowHeight, names } = chart;
    setAttributes(picture, { width, height, "aria-valuemax": outline.duration.toFixed(2) });
    setAttributes(playhead, { d: `M0 ${height}V${AXIS}l4-6h-8l4 6` });
    frame.classList.toggle("scrolls", width > frameWidth);
    lanes.forEach(({ rows }, index) =>
      body.rows[index].style.setProperty("--lane-height", `${rows.length * rowHeight}px`),
    );
    picture.replaceChildren(...chart.shapes, playhead, names);
    pinNames();
    followed = NaN;
    refresh();
  }

  function refresh() {
    if (!chart) return;
    const { time } = playback;
    setAttributes(playhead, { transform: `translate(${chart.xOf(time).toFixed(1)})` });
    if (chart.width > frameWidth && time !== followed) keepInView(chart.xOf(time));
    followed = time;
    for (const [span, bar] of chart.bars) bar.classList.toggle("under-way", isUnderWay(span, time));
    const spoken = [`${time.toFixed(1)} seconds`];
    lanes.forEach((lane, index) => {
      const span = currentSpan(lane, time);
      const row = body.rows[index];
      const tally = (span && tallies?.[outline.spans.indexOf(span)]) ?? [0, 0, 0];
      [span?.name ?? "", ...tally].forEach((text, column) => setText(row.cells[column + 1], String(text)));
      const isBusy = row.classList.toggle("under-way", span !== undefined && isUnderWay(span, time));
      if (isBusy) spoken.push(`${lane.name ?? mainLane}: ${span?.name}`);
    });
    setAttributes(picture, { "aria-valuenow": time.toFixed(2), "aria-valuetext": spoken.join(", ") });
  }

  /** @param {number} x */
  function keepInView(x) {
    const share = (x - frame.scrollLeft) / frameWidth;
    if (share < SCROLL_MARGIN || share > 1 - SCROLL_MARGIN / 2) frame.scrollLeft = x - frameWidth / 3;
  }

  function pinNames() {
    if (chart) setAttributes(chart.names, { transform: `translate(${frame.scrollLeft})` });
  }

  const ending = new AbortController();
  const { signal } = ending;
  const current = () => ({ outline, chart });
  listenForSeeks({ picture, previous, next, playback, current, attempt, signal });
  frame.addEventListener("scroll", pinNames, { signal });
  const resizes = new ResizeObserver(() => frame.clientWidth === frameWidth || draw());
  resizes.observe(frame);

  return {
    element,

    /** @param {Outline} score */
    show(score) {
      [outline, lanes] = [score, lanesOf(score)];
      body.replaceChildren(...lanes.map(({ name }) => countsRow(name ?? mainLane)));
      const entries = [...tintsOf(score)].map(([name, tint]) => html("li", { class: tint }, name));
      const hasPassed = score.spans.some(({ start, end }) => end <= start);
      legend.replaceChildren(
        ...entries,
        ...(hasPassed ? [html("li", { class: "passed" }, "Nothing to do")] : []),
      );
      draw();
    },

    /** @param {Tally[]} [counts] One for each span of the outline. Without them, none are shown. */
    update(counts) {
      const widthChanges = !tallies !== !counts;
      tallies = counts;
      element.classList.toggle("counted", counts !== undefined);
      if (widthChanges) draw();
      else refresh();
    },

    destroy() {
      ending.abort();
      resizes.disconnect();
    },
  };
}

/** @param {string} lane */
function countsRow(lane) {
  const cells = Array.from({ length: 4 }, () => html("td"));
  return html("tr", {}, html("th", { scope: "row" }, lane), ...cells);
}
