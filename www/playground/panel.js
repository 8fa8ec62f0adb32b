// The playground's part of the screen: the editor with its bars, and the timeline.
import { present } from "../../package/present/presentation.js";
import { hostOf } from "../../package/shared/host.js";
import { byId, html, setAttributes } from "../dom.js";
import { takeDrops } from "../drops.js";
import { loadStylesheet } from "../stylesheet.js";
import { createTimeline, styles as timelineStyles } from "../timeline.js";
import { createEditor } from "./editor.js";
import { createImageList } from "./image-list.js";
import { createLibrary, saveScript } from "./library.js";
import { createOutput } from "./output.js";
import { createReference } from "./reference.js";
import { createStatus } from "./status.js";
import { linesRunning, startToSeek } from "./stretches.js";

/** @import { PanelContext, Widget } from "../showing.js" */
/** @import { Outcome } from "./record.js" */

export const styles = new URL("./playground.css", import.meta.url);

/** A timeline with more steps and markers, or more lanes, would slow the page and show nothing. */
const MAX_STEPS = 2000;
const MAX_LANES = 40;

/**
 * @param {PanelContext<"document">} context
 * @param {import("./project.js").Project} project
 * @returns {Widget}
 */
export function mountPanel({ player, showing, lead, beside, attempt }, project) {
  const host = hostOf(player);
  const ending = new AbortController();
  const { signal } = ending;
  /** The lines of the picture's script, unless the text has moved on from it. */
  const stretches = () => (project.isRecording ? undefined : project.outcome.stretches);

  const library = createLibrary(project, showing);
  const editor = createEditor({
    edit: (source) => project.edit({ source }),
    seek(line) {
      const times = stretches()?.get(line);
      if (times) attempt(() => player.seek(startToSeek(times, player.time)));
    },
    play: () =>
      project.settled().then(() => signal.aborted || (player.playing ? player.pause() : player.play())),
    save: () => saveScript(project, showing),
  });
  const output = createOutput({
    goTo: editor.goTo,
    seek: (time) => attempt(() => player.seek(Math.min(time, player.duration))),
  });
  const reference = createReference();
  const images = createImageList(project, { insert: editor.insert, signal });
  const status = createStatus(project);
  const [referenceButton, presentButton] = ["Reference", "Present"].map((text) =>
    html("button", { type: "button" }, text),
  );
  const workbench = html(
    "section",
    { class: "workbench", "aria-label": "Script editor" },
    library.element,
    editor.element,
    images.element,
    ...output.elements,
    html(
      "div",
      { class: "workbench-bar" },
      status.element,
      html("div", { class: "tools" }, ...images.buttons, referenceButton, presentButton, reference),
    ),
  );
  referenceButton.onclick = () => reference.showModal();
  presentButton.onclick = () => {
    const [picture, controls] = [byId("scene", HTMLElement), byId("controls", HTMLElement)];
    present({ player, parent: document.body, picture, controls, attempt, signal });
  };
  lead.append(workbench);
  /** @param {File[]} files */
  const take = async (files) => {
    const isPicture = (/** @type {File} */ file) => file.type.startsWith("image/");
    // A script that is dropped with its pictures is opened first.
    await library.openFile(files.find((file) => !isPicture(file)));
    if (files.some(isPicture)) images.add(files.filter(isPicture));
  };
  takeDrops(workbench, ({ files }) => take([...files]), signal);

  const timeline = createTimeline({ playback: player, mainLane: "Script", attempt });
  timeline.element.hidden = true;
  // Without its styles it is only plainer.
  loadStylesheet(timelineStyles.href)
    .catch(() => {})
    .then(() => signal.aborted || beside.append(timeline.element));
  let isTimelineTooLarge = false;
  const showTimeline = () => {
    const outline = host.inspect("outline");
    const steps = outline.spans.length + outline.markers.length;
    const lanes = new Set([...outline.spans, ...outline.markers].map(({ lane }) => lane));
    isTimelineTooLarge = steps > MAX_STEPS || lanes.size > MAX_LANES;
    timeline.element.hidden = steps === 0 || isTimelineTooLarge;
    if (!timeline.element.hidden) timeline.show(outline);
  };

  /** @type {Outcome | undefined} */
  let reported;
  const report = () => {
    const { outcome, isRecording } = project;
    if (outcome !== reported) {
      output.show((reported = outcome));
      editor.mark("failed", outcome.problem?.line ? [outcome.problem.line] : []);
      editor.mark(
        "moving",
        [...(outcome.stretches?.keys() ?? [])].sort((a, b) => a - b),
      );
    }
    setAttributes(workbench, {
      "data-state": isRecording ? "recording" : outcome.problem ? "failed" : "recorded",
    });
    status.update(isTimelineTooLarge ? "There are too many steps for the timeline." : undefined);
    images.update();
    library.update();
    showing.refresh();
  };
  const reopen = () => (editor.open(project.script.source), report());

  host.on("content", showTimeline, signal);
  // An edit is announced from inside the editor's own update, which must end first.
  project.addEventListener("change", () => queueMicrotask(() => signal.aborted || report()), { signal });
  project.addEventListener("open", reopen, { signal });
  project.addEventListener("revise", () => editor.revise(project.script.source), { signal });
  showTimeline();
  reopen();

  return {
    update() {
      editor.mark("running", linesRunning(stretches() ?? new Map(), player.time));
      output.follow(player.time);
      if (!timeline.element.hidden) timeline.update(host.inspect("tallies"));
    },
    destroy() {
      ending.abort();
      editor.destroy();
      timeline.destroy();
    },
  };
}
