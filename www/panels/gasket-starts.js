// A diagram of one triangle, on which the start points of the mapping can be dragged.
import { html, setAttributes, svg } from "../../package/shared/dom.js";

/** @import { Lesson, Point } from "./gasket-types.js" */

const [WIDTH, HEIGHT] = [300, 212];
/** The range of the parameters. */
const LIMIT = 4;
/** @type {Point[]} The corners of what is always in view. */
const IN_VIEW = [
  [-1.2, -0.6],
  [1.2, 1.15],
];
/** The room kept around the start points, in the units of the view box. */
const MARGIN = 22;
/** @type {Record<string, Point | undefined>} */
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const [STEP, LONG_STEP] = [0.05, 0.25];

/** @type {Point} The top corner, which is the outer corner of the child that has the handles. */
const TOP = [0, 1];
/** @type {Point[]} */
const ENDS = [-1, 1].map((side) => [(side * Math.sqrt(3)) / 4, 0.25]);

/** @param {import("../showing.js").PanelContext<"gasket">} context */
export function startsCard({ player, attempt }) {
  const whole = svg("path", { class: "whole" });
  const ways = ENDS.map(() => svg("line", { class: "way" }));
  const midpoints = ENDS.map(() => svg("circle", { r: 3 }));
  const shape = svg("path", { id: "gasket-child" });
  const siblings = [120, 240].map((angle) =>
    svg("use", { class: "sibling", href: "#gasket-child", transform: `rotate(${angle})` }),
  );
  const handles = [0, 1].map((index) =>
    html(
      "div",
      {
        class: "handle",
        role: "slider",
        tabindex: 0,
        "aria-label": `Start point ${index + 1}`,
        "aria-describedby": "gasket-starts-hint",
        "aria-valuemin": -LIMIT,
        "aria-valuemax": LIMIT,
      },
      String(index + 1),
    ),
  );
  const drawing = svg("svg", { "aria-hidden": "true" }, ...siblings, shape, whole, ...ways, ...midpoints);
  const diagram = html("div", { class: "starts" }, drawing, ...handles);

  /** @type {Lesson} */
  let lesson;
  /** It holds still during a drag. */
  let view = viewOf([]);
  /** @type {{ pointer: number, index: number, offset: Point } | undefined} */
  let drag;

  /** @type {(index: number, point: Point) => void} */
  const move = (index, point) =>
    attempt(() => {
      const { starts, progress, midway, ends } = lesson;
      // The other point stays where the mapping had it.
      starts
        .map((start, at) => (at === index ? point : start))
        .forEach(([x, y], at) => {
          player.set(`x${at + 1}`, tidy(x));
          player.set(`y${at + 1}`, tidy(y));
        });
      player.set("mapping", "custom");
      // A start shows only while the vertices are away from their ends.
      if (!player.playing && (progress > 0.7 || (ends && progress < 0.2))) player.seek(midway);
    });

  /** @type {(event: PointerEvent) => Point} From the diagram's centre, in the view box's units, y upward. */
  const pointOf = ({ clientX, clientY }) => {
    const { left, top, width, height } = diagram.getBoundingClientRect();
    return [((clientX - left) / width - 0.5) * WIDTH, (0.5 - (clientY - top) / height) * HEIGHT];
  };

  handles.forEach((handle, index) => {
    handle.onkeydown = (event) => {
      const direction = KEYS[event.key];
      if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      const [[x, y], step] = [lesson.starts[index], event.shiftKey ? LONG_STEP : STEP];
      move(index, [x + direction[0] * step, y + direction[1] * step]);
    };
    handle.onpointerdown = (event) => {
      if (drag || event.button !== 0) return;
      const [x, y] = pointOf(event);
      /** @type {Point[]} */
      const offsets = lesson.starts.map(view.place).map((start) => [start[0] - x, start[1] - y]);
      // The handles are larger than they look, and may overlap.
      const nearer = Number(Math.hypot(...offsets[1]) <= Math.hypot(...offsets[0]));
      drag = { pointer: event.pointerId, index: nearer, offset: offsets[nearer] };
      handle.setPointerCapture(event.pointerId);
    };
    handle.onpointermove = (event) => {
      if (drag?.pointer !== event.pointerId) return;
      const [[x, y], { index, offset }] = [pointOf(event), drag];
      move(index, view.read([clamp(x + offset[0], WIDTH / 2), clamp(y + offset[1], HEIGHT / 2)]));
    };
    handle.onlostpointercapture = (event) => {
      if (drag?.pointer !== event.pointerId) return;
      drag = undefined;
      update(lesson);
    };
  });

  /** @param {Lesson} latest */
  function update(latest) {
    lesson = latest;
    const { starts, progress } = lesson;
    if (!drag) view = viewOf(starts);
    const { scale, centre } = view;
    const at = (/** @type {Point} */ [x, y]) => [x * scale, -y * scale];
    const [left, top] = at(centre);
    setAttributes(drawing, { viewBox: `${left - WIDTH / 2} ${top - HEIGHT / 2} ${WIDTH} ${HEIGHT}` });
    const now = starts.map(([x, y], index) =>
      at([mix(x, ENDS[index][0], progress), mix(y, ENDS[index][1], progress)]),
    );
    const base = ENDS.map(([x]) => at([2 * x, -0.5]));
    setAttributes(whole, { d: `M${at(TOP)} ${base.join(" ")}Z` });
    setAttributes(shape, { d: `M${at(TOP)} ${now.join(" ")}Z` });
    starts.forEach(([x, y], index) => {
      const [[x1, y1], [x2, y2], [across, up]] = [at([x, y]), at(ENDS[index]), view.place([x, y])];
      setAttributes(ways[index], { x1, y1, x2, y2 });
      setAttributes(midpoints[index], { cx: x2, cy: y2 });
      setAttributes(handles[index], {
        "aria-valuenow": tidy(x),
        "aria-valuetext": `x ${tidy(x)}, y ${tidy(y)}`,
      });
      handles[index].style.left = `${50 + (100 * across) / WIDTH}%`;
      handles[index].style.top = `${50 - (100 * up) / HEIGHT}%`;
    });
  }

  const hint = "Drag 1 and 2, or use the arrow keys. Each slides along its line to a midpoint.";
  return {
    element: html(
      "section",
      { class: "card lesson" },
      html("h2", {}, "Where each triangle starts"),
      diagram,
      html("p", { id: "gasket-starts-hint", class: "hint" }, hint),
    ),
    update,
  };
}

/**
 * A view of the triangle and of `starts`.
 * @param {Point[]} starts
 */
function viewOf(starts) {
  const [xs, ys] = [0, 1].map((axis) => [...IN_VIEW, ...starts].map((point) => point[axis]));
  const [[left, right], [bottom, top]] = [xs, ys].map((all) => [Math.min(...all), Math.max(...all)]);
  const scale = Math.min((WIDTH - 2 * MARGIN) / (right - left), (HEIGHT - 2 * MARGIN) / (top - bottom));
  /** @type {Point} */
  const centre = [(left + right) / 2, (bottom + top) / 2];
  return {
    scale,
    centre,
    /** @type {(point: Point) => Point} From the figure to the diagram. */
    place: ([x, y]) => [(x - centre[0]) * scale, (y - centre[1]) * scale],
    /** @type {(point: Point) => Point} And back. */
    read: ([x, y]) => [x / scale + centre[0], y / scale + centre[1]],
  };
}

/** @type {(from: number, to: number, share: number) => number} */
const mix = (from, to, share) => from + (to - from) * share;

/** @type {(value: number, limit: number) => number} */
const clamp = (value, limit) => Math.max(-limit, Math.min(value, limit));

/** @type {(coordinate: number) => number} In range, and short enough for a link. */
const tidy = (coordinate) => Math.round(clamp(coordinate, LIMIT) * 100) / 100;
