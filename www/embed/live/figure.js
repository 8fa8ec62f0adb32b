// A live figure's controls, which record its script again whenever one is moved.
import { html } from "../../../package/shared/dom.js";
import { capitalised, sentenceOf } from "../../../package/shared/message.js";
import widgetsCss from "../../../package/shared/widgets.css?inline";
import { createControlList } from "../../control-list.js";
import { documentText } from "../../playground/file.js";
import { ProjectControls } from "../../playground/project-controls.js";
import controlsCss from "../../styles/controls.css?inline";
import css from "./figure.css?inline";
import { SharedSandbox } from "./sandbox.js";

/** @import { Script } from "../../playground/drafts.js" */

/**
 * @typedef {object} FigureHost What the element does for its figure.
 * @property {string} text The document.
 * @property {HTMLElement} parent
 * @property {import("../../../package/element/live.js").Moved} moved
 * @property {import("./sandbox.js").Parts} parts
 * @property {Pick<import("../../../package/shared/host.js").PlayerHost, "readNumber">} numbers
 * @property {(text: string) => Promise<void>} show Puts another document in the player.
 * @property {(problem: unknown) => void} tell
 * @property {AbortSignal} signal
 */

/** @type {SharedSandbox | undefined} */
let shared;
let openFigures = 0;

/** @param {FigureHost} host */
export function openFigure({ text, parent, moved, parts, numbers, show, tell, signal }) {
  const { name = "", source, params, controls: declared, images } = JSON.parse(text);
  if (typeof source !== "string")
    throw new Error("live needs the script, and this document holds only its picture");
  const sandbox = (shared ??= new SharedSandbox(parts));
  /** @type {Script["values"]} */
  let values = moved.values ?? Object.entries(params ?? {}).map(([key, value]) => [key, String(value)]);
  let [asked, shown] = [0, 0];

  const controls = new ProjectControls(numbers, {
    values: () => values,
    change(changed) {
      values = moved.values = changed;
      record();
    },
  });
  const list = createControlList(controls);
  // A file of format 1 does not list its controls, which only running its script can find.
  const opener = html("button", { type: "button", hidden: declared !== undefined }, "Show the controls");
  opener.onclick = record;
  const element = html("div", { class: "figure-controls" });
  const root = element.attachShadow({ mode: "open" });
  root.append(html("fieldset", { class: "controls across", "aria-label": "Settings" }, list.main, opener));
  /** @param {import("../../playground/controls.js").Control[]} latest */
  const declare = (latest) => (controls.declare(latest), list.update());

  async function record() {
    const [turn, script] = [++asked, { name, source, values }];
    const isWanted = () => turn === asked && !signal.aborted;
    element.ariaBusy = "true";
    try {
      const outcome = await sandbox.record(
        { source, values, images: Object.entries(images ?? {}) },
        isWanted,
      );
      if (outcome?.problem) {
        const { line, message } = outcome.problem;
        throw new Error(line ? `the script failed on line ${line}: ${message}` : message);
      }
      // A picture that is a little behind keeps a dragged slider lively.
      if (!outcome?.recording || turn < shown || signal.aborted) return;
      shown = turn;
      await show(documentText(script, outcome.recording));
      if (!isWanted()) return;
      opener.hidden = true;
      declare(outcome.controls);
      tell(undefined);
    } catch (error) {
      if (isWanted())
        tell(
          new Error(`${capitalised(sentenceOf(error))} The picture is the last that worked.`, {
            cause: error,
          }),
        );
    } finally {
      if (isWanted()) element.ariaBusy = null;
    }
  }

  declare(declared ?? []);
  parent.append(element);
  const sheet = new (parent.ownerDocument.defaultView ?? window).CSSStyleSheet();
  sheet.replaceSync(widgetsCss + controlsCss + css);
  root.adoptedStyleSheets = [sheet];
  openFigures++;
  signal.addEventListener("abort", () => {
    element.remove();
    if (--openFigures === 0) sandbox.stop();
  });
  if (moved.values) record();
}
