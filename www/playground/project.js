// The script that is open: keeps its draft, its link and its picture in step with its text.
import { hostOf } from "../../package/shared/host.js";
import { messageOf } from "../../package/shared/message.js";
import { KEPT_KEY } from "../own-settings.js";
import { OpenDraft, titleOf } from "./drafts.js";
import { EXAMPLES } from "./examples.js";
import { BLANK, NOTHING, documentText, isWithinLimit } from "./file.js";
import { MAX_SOURCE_BYTES } from "./limits.js";
import { Picture } from "./picture.js";
import { ProjectControls } from "./project-controls.js";
import { Recorder, failed } from "./recorder.js";
import { writeAddress } from "./script-address.js";
import { startWorker } from "./start-worker.js";

/** @import { Script } from "./drafts.js" */
/** @import { Outcome } from "./record.js" */
/** @typedef {{ outcome: Outcome, source?: import("../../package/shared/host-types.js").DocumentSource }} Drawable */

/** @type {(outcome: Outcome, error: unknown) => Outcome} */
const refused = (outcome, error) => ({
  ...outcome,
  recording: undefined,
  problem: { message: messageOf(error) },
});

/** How long after the last key the script is recorded again. */
const TYPING_PAUSE_MS = 300;

/** It sends `open` when another script takes this one's place, and `change` after anything else. */
export class Project extends EventTarget {
  /** @type {Script} */
  script = { source: "", name: "", values: [] };
  /** The latest run, good or bad. @type {Outcome} */
  outcome = { controls: [], log: [] };
  /** Whether a run has worked since this script was opened. */
  hasPicture = false;
  isRecording = false;
  #own;
  #signal;
  #recorder;
  #picture;
  /** Counts the scripts opened, so that a late run of one is not shown with the next. */
  #opened = 0;
  #recording = Promise.resolve();
  #linking = Promise.resolve();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {import("../../package/shared/host-types.js").HostedPlayer} player
   * @param {import("../own-settings.js").OwnSettings} own
   * @param {AbortSignal} signal
   */
  constructor(player, own, signal) {
    super();
    this.#own = own;
    this.#signal = signal;
    this.#recorder = new Recorder(signal, startWorker);
    this.#picture = new Picture(player);
    this.draft = new OpenDraft(signal, () => this.#announce("change"));
    this.controls = new ProjectControls(hostOf(player), {
      values: () => this.script.values,
      change: (values) => (this.#picture.followEnd(), this.edit({ values })),
    });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get title() {
    return titleOf(this.script);
  }

  /** The saved file, once `settled`. A script that does not run has no picture in it. */
  document() {
    return documentText({ ...this.script, name: this.title }, this.outcome.recording ?? NOTHING);
  }

  /**
   * Shows another script.
   * @param {Script & { id?: string }} script
   */
  open({ source, name, values, id }, time = 0) {
    this.#opened++;
    this.script = { source, name, values };
    this.outcome = { controls: [], log: [] };
    this.hasPicture = false;
    this.draft.show({ ...this.script, id });
    this.controls.forget();
    this.#picture.opensAt = time;
    this.#link();
    this.#record();
    this.#announce("open");
    return this.settled();
  }

  /** @param {Partial<Script>} change */
  edit(change) {
    const { source, name } = (this.script = { ...this.script, ...change });
    // Moving an example's controls does not make a draft of it.
    const isExample = !name && EXAMPLES.some(({ script }) => script.source === source);
    if (this.draft.id || !isExample) this.draft.keep(this.script);
    this.#link();
    clearTimeout(this.#timer);
    if (change.values) this.#record();
    else this.#timer = setTimeout(() => this.#record(), TYPING_PAUSE_MS);
    this.isRecording = true;
    this.#announce("change");
  }

  /** Makes a draft of the script as it stands. */
  keep() {
    this.draft.keep(this.script);
    this.#announce("change");
  }

  /** Waits until the link and the picture are those of the script as it stands. */
  async settled() {
    for (let script; script !== this.script && !this.#signal.aborted;) {
      script = this.script;
      if (this.#timer !== undefined) this.#record();
      await Promise.all([this.#recording, this.#linking]);
    }
  }

  #record() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.isRecording = true;
    const [script, opened] = [this.script, this.#opened];
    const run = isWithinLimit(script.source)
      ? this.#recorder.record({ source: script.source, values: script.values })
      : Promise.resolve(failed(`the script is larger than the limit of ${MAX_SOURCE_BYTES / 1000} kB`));
    this.#recording = run.then(async (outcome) => {
      const drawable = outcome && (await this.#prepare(outcome, script));
      if (drawable && opened === this.#opened && !this.#signal.aborted) this.#show(drawable, script);
    });
  }

  /**
   * @param {Outcome} outcome
   * @param {Script} script
   * @returns {Promise<Drawable>}
   */
  async #prepare(outcome, script) {
    if (!outcome.recording) return { outcome };
    const text = documentText({ ...script, source: "", name: titleOf(script) }, outcome.recording);
    return this.#picture.prepare(text).then(
      (source) => ({ outcome, source }),
      (error) => ({ outcome: refused(outcome, error) }),
    );
  }

  /**
   * @param {Drawable} drawable
   * @param {Script} script The one that was recorded.
   */
  #show(drawable, script) {
    const { outcome } = drawable;
    // A picture that is a little behind keeps a dragged control lively, but an old error would mislead.
    if (script !== this.script) return void (this.isRecording && this.#draw(drawable));
    const values = this.controls.valuesAfter(outcome.controls);
    if (values.length < script.values.length) return this.edit({ values });
    [this.outcome, this.isRecording] = [this.#draw(drawable), false];
    if (!this.hasPicture) this.#picture.show({ document: BLANK });
    // It may be a control's value that has broken the script.
    if (!this.outcome.problem || outcome.controls.length > this.controls.parameters.length)
      this.controls.declare(outcome.controls);
    this.#announce("change");
  }

  /**
   * @param {Drawable} drawable
   * @returns {Outcome} With a problem, if the player refuses it.
   */
  #draw({ outcome, source }) {
    if (!source) return outcome;
    try {
      this.#picture.show(source);
      this.hasPicture = true;
      return outcome;
    } catch (error) {
      return refused(outcome, error);
    }
  }

  #link() {
    const { script } = this;
    this.#linking = writeAddress(this.#own, script, () => script === this.script);
  }

  /** @param {"open" | "change"} type */
  #announce(type) {
    this.#own.set(KEPT_KEY, this.draft.id);
    this.dispatchEvent(new Event(type));
  }
}
