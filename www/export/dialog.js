// The export dialog: a preview, the choices, progress, and the download.
import { fileName } from "../../package/shared/file-name.js";
import { hostOf } from "../../package/shared/host.js";
import { byId, html, setAttributes, setText } from "../dom.js";
import { sentenceOf } from "../../package/shared/message.js";
import { download } from "../download.js";
import { loadStylesheet } from "../stylesheet.js";
import { removeOldFiles } from "./destination.js";
import { captionsOf, exportFile, lookOf, runOf, stillsOfSteps } from "./file.js";
import { FrameCanvas } from "./frame-canvas.js";
import { ExportForm } from "./form.js";
import { framesOf } from "./frames.js";
import { FORMATS, lastTime } from "./plan.js";

/** @import { Showing } from "../showing.js" */
/** @import { Plan } from "./plan.js" */

const STYLES = [new URL("../styles/dialog.css", import.meta.url), new URL("./dialog.css", import.meta.url)];
/** The longer side of the preview's picture, in pixels. */
const PREVIEW_SIDE = 640;
/** Shrinking every frame for the preview would take longer than drawing it. */
const PREVIEW_EVERY_MS = 250;
/** A document's shape. On the page it may have bars beside it, or be a pixel off. */
const DOCUMENT_ASPECT = 16 / 9;
const PLAYHEAD_KEYS = ["t", "step", "rate"];

/** @param {Showing} showing */
export async function openExport(showing) {
  await Promise.all(STYLES.map(({ href }) => loadStylesheet(href)));
  // The button can be pressed again, or the scene left, while the dialog is on its way.
  if (!showing.signal.aborted && !document.querySelector("dialog.export")) new ExportDialog(showing).open();
}

/**
 * One period of the motion on the screen, in times that can be typed.
 * @param {Showing} showing
 */
function suggestedRange({ player }) {
  const { from, to } = hostOf(player).loopRange;
  const start = lastTime(from);
  return { from: start, to: lastTime(start + to - from) };
}

/** @type {Map<string, { subject: string, choices: Map<string, string> }>} */
const remembered = new Map();

/**
 * What the visitor chose when the dialog was last open on this scene. A range was chosen for one
 * motion, so it is forgotten when a setting or the script has changed.
 * @param {Showing} showing
 */
function choicesFor(showing) {
  const { scene, settings } = showing.record();
  const subject = JSON.stringify([
    settings.filter(([name]) => !PLAYHEAD_KEYS.includes(name)),
    showing.player.duration,
  ]);
  const before = remembered.get(scene);
  const choices = before?.choices ?? new Map();
  if (before?.subject !== subject) for (const name of ["from", "to"]) choices.delete(name);
  remembered.set(scene, { subject, choices });
  return choices;
}

class ExportDialog {
  #showing;
  #form;
  #dialog;
  #target;
  #preview = html("canvas", { role: "img", "aria-label": "Preview" });
  #progress = html("progress", { "aria-label": "Frames exported", hidden: true });
  #status = html("p", { class: "hint", role: "status" });
  #failure = html("p", { class: "error", role: "alert" });
  #dismiss = html("button", { type: "button" }, "Close");
  #submit = html("button", { class: "primary" }, "Export");
  /** @type {AbortController | undefined} Cancels the export under way. */
  #running;
  /** @type {HTMLAnchorElement[]} */
  #links = [];

  /** @param {Showing} showing */
  constructor(showing) {
    this.#showing = showing;
    this.#target = new FrameCanvas(showing.player);
    const { clientWidth, clientHeight } = byId("scene", HTMLCanvasElement);
    const aspect = hostOf(showing.player).drawsIn2d ? DOCUMENT_ASPECT : clientWidth / clientHeight;
    this.#form = new ExportForm(showing.player, { aspect, ...suggestedRange(showing) }, choicesFor(showing));
    const outcome = html("div", { class: "export-outcome" }, this.#progress, this.#status, this.#failure);
    const form = html(
      "form",
      {},
      html("h2", { id: "export-title" }, `Export ${showing.guest?.fileName ?? showing.scene.title}`),
      html("div", { class: "export-preview" }, this.#preview),
      this.#form.element,
      html("div", { class: "dialog-foot" }, outcome, this.#dismiss, this.#submit),
    );
    form.onchange = () => this.#review();
    form.onsubmit = (event) => {
      event.preventDefault();
      if (this.#running) return;
      const plan = this.#form.read();
      if (plan) this.#export(plan);
      else this.#form.focusFault();
    };
    this.#dialog = html("dialog", { class: "dialog export", "aria-labelledby": "export-title" }, form);
    this.#dismiss.onclick = () => (this.#running ? this.#running.abort() : this.#dialog.close());
    // The page's keys for playing and stepping must not move the frame being exported.
    this.#dialog.onkeydown = (event) => event.stopPropagation();
  }

  open() {
    const { player, signal } = this.#showing;
    const close = () => this.#dialog.close();
    signal.addEventListener("abort", close);
    this.#dialog.onclose = () => {
      signal.removeEventListener("abort", close);
      this.#running?.abort();
      this.#target.close();
      this.#dialog.remove();
      this.#forgetFiles();
      if (!signal.aborted) hostOf(player).configure({ onScreen: true });
    };
    // The scene's time stands still meanwhile, and a scene that was playing then plays on.
    hostOf(player).configure({ onScreen: false });
    document.body.appendChild(this.#dialog).showModal();
    removeOldFiles();
    this.#review();
  }

  /** Checks the choices, and shows the first frame in their shape. */
  #review() {
    const plan = this.#form.read();
    if (!plan) return;
    const scale = Math.min(PREVIEW_SIDE / Math.max(plan.width, plan.height), 1);
    const size = { width: Math.ceil(plan.width * scale), height: Math.ceil(plan.height * scale) };
    try {
      this.#target.resize(size);
      const [first] = FORMATS[plan.format].isStill ? [] : framesOf(plan, runOf(this.#showing.player));
      this.#target.draw(first ?? { time: plan.from, step: plan.step }, lookOf(plan));
      Object.assign(this.#preview, size);
      this.#showPreview();
      setText(this.#failure, "");
    } catch (error) {
      setText(this.#failure, `There is no preview: ${sentenceOf(error)}`);
    }
  }

  #showPreview() {
    const { width, height } = this.#preview;
    const context = this.#preview.getContext("2d");
    context?.clearRect(0, 0, width, height);
    context?.drawImage(this.#target.canvas, 0, 0, width, height);
  }

  /** @param {Plan} plan */
  async #export(plan) {
    const running = new AbortController();
    const { signal } = running;
    this.#setRunning(running);
    setText(this.#failure, "");
    setText(this.#status, "Exporting…");
    try {
      const files = await this.#make(plan, signal);
      signal.throwIfAborted();
      this.#download(files);
    } catch (error) {
      setText(this.#status, signal.aborted ? "Cancelled." : "");
      if (!signal.aborted) setText(this.#failure, `The export failed: ${sentenceOf(error)}`);
    } finally {
      this.#setRunning(undefined);
    }
  }

  /**
   * @param {Plan} plan
   * @param {AbortSignal} signal
   * @returns {Promise<[name: string, file: Blob][]>} The picture or video, and then any captions.
   */
  async #make(plan, signal) {
    const { player, scene, guest } = this.#showing;
    const title = guest?.fileName ?? scene.name;
    let shownAt = -Infinity;
    /** @type {(value: number, max: number) => void} */
    const onProgress = (value, max) => {
      if (performance.now() - shownAt < PREVIEW_EVERY_MS) return;
      shownAt = performance.now();
      Object.assign(this.#progress, { max, value });
      this.#showPreview();
    };
    const options = { signal, canvas: this.#target, onProgress };
    if (this.#form.isForEachStep) {
      const { zipOfStills } = await download(() => import("./stills.js"));
      return [
        [fileName(title, "zip"), await zipOfStills(player, stillsOfSteps(player, plan), title, options)],
      ];
    }
    /** @type {[string, Blob][]} */
    const files = [[fileName(title, plan.format), await exportFile(player, plan, options)]];
    const captions = captionsOf(player, plan);
    if (captions) files.push([fileName(title, "vtt"), new Blob([captions], { type: "text/vtt" })]);
    return files;
  }

  /** @param {AbortController | undefined} running */
  #setRunning(running) {
    this.#running = running;
    // The focus rests on a button that does nothing meanwhile, so that a second Enter cannot cancel.
    if (running) this.#submit.focus();
    setAttributes(this.#submit, { "aria-disabled": running && "true" });
    this.#form.element.disabled = Boolean(running);
    this.#progress.hidden = !running;
    this.#progress.value = 0;
    setText(this.#dismiss, running ? "Cancel" : "Close");
  }

  /**
   * The links stay, in case the browser held a download back.
   * @param {[name: string, file: Blob][]} files
   */
  #download(files) {
    this.#forgetFiles();
    const links = files.map(([name, file]) =>
      html("a", { href: URL.createObjectURL(file), download: name }, name),
    );
    const bytes = files[0][1].size;
    const size = bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
    const captions = links[1] ? [" and its captions, ", links[1]] : [];
    this.#status.replaceChildren("Made ", links[0], ` (${size})`, ...captions, ".");
    for (const link of (this.#links = links)) link.click();
  }

  #forgetFiles() {
    for (const { href } of this.#links) URL.revokeObjectURL(href);
  }
}
