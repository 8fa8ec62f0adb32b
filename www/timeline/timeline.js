// The swim-lane inspector. It knows no scene: give it the outline of any score.
import { html, setAttributes, setText, svg } from "../dom.js";
import { AXIS, ROW, drawChart, tintsOf } from "./chart.js";
import { INSTANT, currentSpan, lanesOf } from "./lanes.js";

/** @import { Lane, Outline } from "./lanes.js" */
/** @typedef {[waiting: number, moving: number, done: number]} Tally */

export const styles = new URL("./timeline.css", import.meta.url);

/**
 * @param {object} options
 * @param {string} options.mainLane What to call the lane of spans that name none.
 * @param {(time: number) => void} options.seek
 */
export function createTimeline({ mainLane, seek }) {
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
  let now = { time: 0, tallies: /** @type {Tally[]} */ ([]) };

  function draw() {
    chart = drawChart(outline, lanes, { width: frame.clientWidth, mainLane });
    setAttributes(picture, { height: chart.height, "aria-valuemax": outline.duration.toFixed(2) });
    setAttributes(playhead, { d: `M0 ${chart.height}V${AXIS}l4-6h-8l4 6` });
    picture.replaceChildren(...chart.shapes, playhead);
    refresh();
  }

  function refresh() {
    const { time, tallies } = now;
    setAttributes(playhead, { transform: `translate(${chart?.xOf(time).toFixed(1)})` });
    for (const [{ start, end }, bar] of chart?.bars ?? [])
      bar.classList.toggle("under-way", start <= time + INSTANT && time + INSTANT < end);
    const spoken = [`${time.toFixed(1)} seconds`];
    lanes.forEach((lane, index) => {
      const { span, isUnderWay } = currentSpan(lane, time);
      const row = body.rows[index];
      const tally = (span && tallies[outline.spans.indexOf(span)]) ?? [0, 0, 0];
      [span?.name ?? "", ...tally].forEach((text, column) => setText(row.cells[column + 1], String(text)));
      row.classList.toggle("under-way", isUnderWay);
      if (isUnderWay) spoken.push(`${lane.name ?? mainLane}: ${span?.name}`);
    });
    setAttributes(picture, { "aria-valuenow": time.toFixed(2), "aria-valuetext": spoken.join(", ") });
  }

  const seekTo = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    const { left, top } = picture.getBoundingClientRect();
    if (chart) seek(chart.timeAt(clientX - left, clientY - top));
  };
  picture.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    picture.setPointerCapture(event.pointerId);
    // A finger may be about to scroll the page, so it seeks only once it moves sideways or lifts.
    if (event.pointerType !== "touch") seekTo(event);
  });
  const whileHeld = (/** @type {PointerEvent} */ event) =>
    picture.hasPointerCapture(event.pointerId) && seekTo(event);
  picture.addEventListener(
    "pointermove",
    (event) => Math.abs(event.movementX) > Math.abs(event.movementY) && whileHeld(event),
  );
  picture.addEventListener("pointerup", (event) => event.pointerType === "touch" && whileHeld(event));

  const starts = () => outline.spans.map(({ start }) => start);
  const back = () => seek(Math.max(0, ...starts().filter((time) => time < now.time - INSTANT)));
  const on = () => seek(starts().find((time) => time > now.time + INSTANT) ?? outline.duration);
  previous.addEventListener("click", back);
  next.addEventListener("click", on);
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    ArrowLeft: back,
    ArrowDown: back,
    ArrowRight: on,
    ArrowUp: on,
    Home: () => seek(0),
    End: () => seek(outline.duration),
  };
  picture.addEventListener("keydown", (event) => {
    const action = keys[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });

  let drawnWidth = 0;
  const resizes = new ResizeObserver(() => {
    if (frame.clientWidth === drawnWidth) return;
    drawnWidth = frame.clientWidth;
    draw();
  });
  resizes.observe(frame);

  return {
    element,

    /** @param {Outline} score */
    show(score) {
      [outline, lanes] = [score, lanesOf(score)];
      body.replaceChildren(...lanes.map((lane) => countsRow(lane, mainLane)));
      legend.replaceChildren(
        ...[...tintsOf(score)].map(([name, tint]) => html("li", { class: tint }, name)),
        html("li", { class: "passed" }, "Nothing to do"),
      );
      draw();
    },

    /**
     * @param {number} time
     * @param {Tally[]} tallies One for each span of the outline.
     */
    update(time, tallies) {
      now = { time, tallies };
      refresh();
    },

    destroy: () => resizes.disconnect(),
  };
}

/**
 * A row as high as its lane, so that the two line up when they are side by side.
 * @param {Lane} lane
 * @param {string} mainLane
 */
function countsRow({ name, rows }, mainLane) {
  const cells = Array.from({ length: 4 }, () => html("td"));
  const row = html("tr", {}, html("th", { scope: "row" }, name ?? mainLane), ...cells);
  row.style.setProperty("--lane-height", `${rows.length * ROW}px`);
  return row;
}
