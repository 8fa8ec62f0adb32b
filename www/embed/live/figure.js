// A live figure's controls, which record its script again whenever one is moved.
import { measured } from "../../../package/shared/document.js";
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
 * @property {import("../../../package/shared/picture.js").Picture} picture
 * @property {(problem: unknown) => void} tell
 * @property {AbortSignal} signal
 */

/** @type {SharedSandbox | undefined} */
let shared;
let openFigures = 0;

/** @param {FigureHost} host */
export function openFigure({ text, parent, moved, parts, picture, numbers, tell, signal }) {
  const { name = "", source, params, controls: declared, images } = JSON.parse(text);
  if (typeof source !== "string")
    throw new Error("live needs the script, and this document holds only its picture");
  if (declared?.length === 0) return;
  const pictures = Object.entries(images ?? {}).map(([name, url]) => ({ name, url }));
  /** @type {Promise<Awaited<ReturnType<typeof measured>>[]> | undefined} */
  let measuring;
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

  /** @param {() => boolean} isWanted */
  async function recordAndPrepare(isWanted) {
    const script = { name, source: "", values };
    const all = await (measuring ??= Promise.all(pictures.map(measured)));
    const sizes = all.map(({ name, width, height }) => ({ name, width, height }));
    const outcome = await sandbox.record({ source, values: script.values, images: sizes }, isWanted, signal);
    if (outcome?.problem) {
      const { line, message } = outcome.problem;
      throw new Error(line ? `the script failed on line ${line}: ${message}` : message);
    }
    if (!outcome?.recording) return undefined;
    const images = all.filter(({ name }) => outcome.images?.includes(name));
    return {
      outcome,
      prepared: await picture.prepare(documentText({ ...script, images }, outcome.recording)),
    };
  }

  async function record() {
    const turn = ++asked;
    const isWanted = () => turn === asked && !signal.aborted;
    element.ariaBusy = "true";
    try {
      const recorded = await recordAndPrepare(isWanted);
      // A picture that is a little behind keeps a dragged slider lively.
      if (!recorded || turn < shown || signal.aborted) return;
      shown = turn;
      picture.followEnd();
      picture.show(recorded.prepared);
      if (!isWanted()) return;
      opener.hidden = true;
      declare(recorded.outcome.controls);
      tell(undefined);
    } catch (cause) {
      const message = `${capitalised(sentenceOf(cause))} The picture is the last that worked.`;
      if (isWanted()) tell(new Error(message, { cause }));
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
