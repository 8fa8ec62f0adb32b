// The deal's timeline, and the lines of its script that run at the playhead.
import { hostOf } from "../../package/shared/host.js";
import { INSTANT, isUnderWay } from "../../package/shared/timeline/lanes.js";
import { setAttributes } from "../dom.js";
import { sourceLines } from "../explanation.js";
import { createTimeline } from "../timeline.js";
import { mountView } from "./mahjong-view.js";

export { styles } from "../timeline.js";

/** @import { Outline } from "../../package/shared/timeline/lanes.js" */
/** @import { PanelContext, Widget } from "../showing.js" */

/** The line at which the script waits for the seats. */
const WAIT_FOR_SEATS = "stage.all(seats)";

/**
 * @param {PanelContext<"mahjong">} context
 * @returns {Widget}
 */
export function mount(context) {
  const { player, below, attempt } = context;
  const host = hostOf(player);
  const timeline = createTimeline({ playback: player, mainLane: "Table", attempt });
  below.append(timeline.element);
  const view = mountView(context);
  const lines = sourceLines();
  /** @type {Outline} */
  let outline;
  let [shown, time] = ["", NaN];
  return {
    update() {
      const settings = String(["deal", "stagger", "flight"].map((name) => player.get(name)));
      if (settings !== shown) {
        // Whoever was looking at a finished deal is shown the new one finished.
        if (player.time === time && time >= outline.duration) player.seek(player.duration);
        timeline.show((outline = host.inspect("outline")));
      }
      [shown, time] = [settings, player.time];
      timeline.update(host.inspect("tallies"));
      markLines(lines, running(outline, time));
      view.update();
    },
    destroy() {
      timeline.destroy();
      view.destroy?.();
      markLines(lines, []);
    },
  };
}

/**
 * What each flow of the script is doing, as text that its line holds. Each step is named there.
 * @param {Outline} outline
 * @param {number} time
 */
function running({ spans, markers }, time) {
  const steps = spans.filter((span) => isUnderWay(span, time));
  const finished = markers.filter((marker) => marker.lane !== null && marker.time <= time + INSTANT);
  const flows = [...steps, ...finished].map(({ name, lane }) => ({ text: `"${name}"`, lane }));
  return steps.some(({ lane }) => lane !== null) ? [...flows, { text: WAIT_FOR_SEATS, lane: null }] : flows;
}

/**
 * @param {Element[]} lines
 * @param {{ text: string, lane: string | null }[]} flows
 */
function markLines(lines, flows) {
  for (const line of lines) {
    const here = flows.filter(({ text }) => line.textContent?.includes(text));
    const seats = here.flatMap(({ lane }) => lane ?? []).join(", ");
    line.classList.toggle("running", here.length > 0);
    setAttributes(line, { "aria-current": here.length > 0 && "step", "data-note": seats || undefined });
  }
}
