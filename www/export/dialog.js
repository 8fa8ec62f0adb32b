// The export dialog: a preview, the choices, progress, and the download.
import { byId, html, setText } from "../dom.js";
import { sentenceOf } from "../message.js";
import { loadStylesheet } from "../panel.js";
import { Easel } from "./easel.js";
import { exportFile } from "./file.js";
import { ExportForm } from "./form.js";

/** @import { Showing } from "../showing.js" */
/** @import { Plan } from "./plan.js" */

const STYLES = new URL("./dialog.css", import.meta.url);
/** The longer side of the preview's picture, in pixels. */
const PREVIEW_SIDE = 640;

/** @param {Showing} showing */
export async function openExport(showing) {
  await loadStylesheet(STYLES.href);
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
  return scene.events.length > 0 ? player._lastStart() : Math.floor(time / period) * period;
}

class ExportDialog {
  #showing;
  #form;
  #dialog;
  #easel;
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
    this.#easel = new Easel(showing.player);
    const { clientWidth, clientHeight } = byId("scene", HTMLCanvasElement);
    const start = startOfAction(showing);
    this.#form = new ExportForm(showing.player, { aspect: clientWidth / clientHeight, start });
    const outcome = html("div", { class: "export-outcome" }, this.#progress, this.#status, this.#failure);
    const form = html(
      "form",
      {},
      html("h2", { id: "export-title" }, `Export ${showing.scene.title}`),
      html("div", { class: "export-preview" }, this.#preview),
      this.#form.element,
      html("div", { class: "export-foot" }, outcome, this.#dismiss, this.#submit),
    );
    form.onchange = () => this.#review();
    form.onsubmit = (event) => {
      event.preventDefault();
      const plan = this.#form.read();
      if (plan) this.#export(plan);
      else this.#form.focusFault();
    };
    this.#dialog = html("dialog", { class: "export", "aria-labelledby": "export-title" }, form);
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
      this.#easel.close();
      this.#dialog.remove();
      URL.revokeObjectURL(this.#fileUrl);
      if (!signal.aborted) player._setOnScreen(true);
    };
    // The scene's time stands still meanwhile, and a scene that was playing then plays on.
    player._setOnScreen(false);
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
      this.#easel.resize(size);
      this.#easel.draw(plan.from);
      Object.assign(this.#preview, size);
      this.#showPreview(this.#easel.canvas);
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
    const { player, scene } = this.#showing;
    const running = new AbortController();
    const { signal } = running;
    this.#setRunning(running);
    setText(this.#failure, "");
    setText(this.#status, "Exporting…");
    try {
      const file = await exportFile(player, plan, {
        signal,
        onProgress: (value, max, frame) => {
          Object.assign(this.#progress, { max, value });
          this.#showPreview(frame);
        },
      });
      signal.throwIfAborted();
      this.#download(file, `${scene.name}.${plan.format}`);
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
    this.#form.element.disabled = this.#submit.disabled = Boolean(running);
    this.#progress.hidden = !running;
    this.#progress.value = 0;
    setText(this.#dismiss, running ? "Cancel" : "Close");
    if (running) this.#dismiss.focus();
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
