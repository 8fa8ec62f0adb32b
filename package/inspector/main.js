// gasket-motion/inspector: the lab's transport and timeline, on any show. Its types are in index.d.ts.
import { demand, onlyOptions } from "../script/checks.js";
import { html } from "../shared/dom.js";
import theme from "../shared/theme.css?inline";
import timelineStyles from "../shared/timeline/timeline.css?inline";
import { createTimeline } from "../shared/timeline/timeline.js";
import transportStyles from "../shared/transport.css?inline";
import { createTransport } from "../shared/transport.js";
import widgets from "../shared/widgets.css?inline";
import styles from "./inspector.css?inline";

/** @type {typeof import("./index.js").inspect} */
export function inspect(show, options = {}) {
  onlyOptions("inspect", options, ["parent", "theme"]);
  const { parent, theme: chosen } = options;
  demand(
    typeof show?.seek === "function" && show.spans,
    "what to inspect",
    "a show, as `await record(…)` gives",
    show,
  );
  demand(parent === undefined || parent?.nodeType === 1, "parent", "an element", parent);
  demand([undefined, "light", "dark"].includes(chosen), "theme", '"light" or "dark"', chosen);

  const transport = createTransport(show);
  // Without spans or markers, a timeline would only repeat the scrubber.
  const hasOutline = Number.isFinite(show.duration) && show.spans.length + show.markers.length > 0;
  const timeline = hasOutline ? createTimeline({ playback: show, mainLane: "Main" }) : undefined;
  const panel = html(
    "div",
    { class: "inspector", role: "group", "aria-label": "Inspector" },
    transport.element,
  );
  const element = html("div", { "data-docked": !parent });
  const root = element.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync([theme, widgets, transportStyles, timelineStyles, styles].join("\n"));
  root.adoptedStyleSheets = [sheet];
  root.append(panel);
  (parent ?? document.body).append(element);
  if (timeline) {
    panel.append(timeline.element);
    timeline.show(outlineOf(show));
  }

  const darkness = matchMedia("(prefers-color-scheme: dark)");
  const showTheme = () => (panel.dataset.theme = chosen ?? (darkness.matches ? "dark" : "light"));
  showTheme();

  const ending = new AbortController();
  const { signal } = ending;
  function destroy() {
    ending.abort();
    transport.destroy();
    timeline?.destroy();
    element.remove();
  }
  darkness.addEventListener("change", showTheme, { signal });
  show.addEventListener("change", () => (transport.update(), timeline?.update()), { signal });
  show.addEventListener("revert", destroy, { signal });
  return { element, destroy };
}

/** @param {import("../script/index.js").Show} show */
function outlineOf({ duration, spans, markers }) {
  const whole = { id: 0, name: "Show", lane: null, parent: null, after: [], start: 0, end: duration };
  const steps = (spans.length > 0 ? spans : [whole]).map((span) => ({ ...span, after: [...span.after] }));
  return { duration, spans: steps, markers: [...markers] };
}
