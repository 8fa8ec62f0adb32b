// The export dialog: a preview, the choices, progress, and the download.
import { fileName } from "../../package/shared/file-name.js";
import { hostOf } from "../../package/shared/host.js";
import { byId, html, setAttributes, setText } from "../dom.js";
import { sentenceOf } from "../../package/shared/message.js";
import { loadStylesheet } from "../stylesheet.js";
import { FrameCanvas } from "./frame-canvas.js";
import { exportFile } from "./file.js";
import { ExportForm } from "./form.js";
import { timeOf } from "./plan.js";

/** @import { Showing } from "../showing.js" */
/** @import { Plan } from "./plan.js" */

const STYLES = [new URL("../styles/dialog.css", import.meta.url), new URL("./dialog.css", import.meta.url)];
/** The longer side of the preview's picture, in pixels. */
const PREVIEW_SIDE = 640;

/** @param {Showing} showing */
export async function openExport(showing) {
  await Promise.all(STYLES.map(({ href }) => loadStylesheet(href)));
  // The button can be pressed again, or the scene left, while the dialog is on its way.
  if (!showing.signal.aborted && !document.querySelector("dialog.export")) new ExportDialog(showing).open();
}

/**
 * When the motion on the screen began: at the scene's latest fresh start, or else with its period.
 * @param {Showing} showing
 */
function startOfAction({ player, scene }) {
  const { time, period } = player;
  if (Number.isFinite(player.duration)) return 0;
  return scene.events.length > 0 ? hostOf(player).lastStart : Math.floor(time / period) * period;
}

/** @type {Map<string, Map<string, string>>} */
const choicesByScene = new Map();

/**
 * What the visitor chose when the dialog was last open on this scene.
 * @param {Showing} showing
 */
function choicesFor({ scene }) {
  const choices = choicesByScene.get(scene.name) ?? new Map();
  choicesByScene.set(scene.name, choices);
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
  #fileUrl = "";

  /** @param {Showing} showing */
  constructor(showing) {
    this.#showing = showing;
    this.#target = new FrameCanvas(showing.player);
    const { clientWidth, clientHeight } = byId("scene", HTMLCanvasElement);
    const start = startOfAction(showing);
    this.#form = new ExportForm(
      showing.player,
      { aspect: clientWidth / clientHeight, start },
      choicesFor(showing),
    );
    const outcome = html("div", { class: "export-outcome" }, this.#progress, this.#status, this.#failure);
    const form = html(
      "form",
      {},
      html("h2", { id: "export-title" }, `Export ${showing.scene.title}`),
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
      URL.revokeObjectURL(this.#fileUrl);
      if (!signal.aborted) hostOf(player).configure({ onScreen: true });
    };
    // The scene's time stands still meanwhile, and a scene that was playing then plays on.
    hostOf(player).configure({ onScreen: false });
    document.body.appendChild(this.#dialog).showModal();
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
      this.#target.draw(timeOf(plan, 0));
      Object.assign(this.#preview, size);
      this.#showPreview(this.#target.canvas);
      setText(this.#failure, "");
    } catch (error) {
      setText(this.#failure, `There is no preview: ${sentenceOf(error)}`);
    }
  }

  /** @param {HTMLCanvasElement} frame */
  #showPreview(frame) {
    this.#preview.getContext("2d")?.drawImage(frame, 0, 0, this.#preview.width, this.#preview.height);
  }

  /** @param {Plan} plan */
  async #export(plan) {
    const { player, scene, guest } = this.#showing;
    const running = new AbortController();
    const { signal } = running;
    this.#setRunning(running);
    setText(this.#failure, "");
    setText(this.#status, "Exporting…");
    try {
      const file = await exportFile(player, plan, {
        signal,
        canvas: this.#target,
        onProgress: (value, max, frame) => {
          Object.assign(this.#progress, { max, value });
          this.#showPreview(frame);
        },
      });
      signal.throwIfAborted();
      this.#download(file, fileName(guest?.fileName ?? scene.name, plan.format));
    } catch (error) {
      setText(this.#status, signal.aborted ? "Cancelled." : "");
      if (!signal.aborted) setText(this.#failure, `The export failed: ${sentenceOf(error)}`);
    } finally {
      this.#setRunning(undefined);
    }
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
   * The link stays, in case the browser held the download back.
   * @param {Blob} file
   * @param {string} name
   */
  #download(file, name) {
    URL.revokeObjectURL(this.#fileUrl);
    this.#fileUrl = URL.createObjectURL(file);
    const link = html("a", { href: this.#fileUrl, download: name }, name);
    const size = file.size < 1e6 ? `${Math.ceil(file.size / 1e3)} kB` : `${(file.size / 1e6).toFixed(1)} MB`;
    this.#status.replaceChildren("Made ", link, ` (${size}).`);
    link.click();
  }
}
