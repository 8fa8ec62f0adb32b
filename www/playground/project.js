// The script that is open: keeps its draft, its link and its picture in step with its text.
import { hostOf } from "../../package/shared/host.js";
import { messageOf } from "../../package/shared/message.js";
import { Picture } from "../../package/shared/picture.js";
import { KEPT_KEY } from "../own-settings.js";
import { OpenDraft, titleOf } from "./drafts.js";
import { EXAMPLES } from "./examples.js";
import { BLANK, NOTHING, documentText, isWithinLimit } from "./file.js";
import { MAX_DOCUMENT_BYTES, MAX_SOURCE_BYTES } from "./limits.js";
import { ProjectControls } from "./project-controls.js";
import { Recorder, failed } from "./recorder.js";
import { writeAddress } from "./script-address.js";
import { startWorker } from "./start-worker.js";

/** @import { Script } from "./drafts.js" */
/** @import { Outcome, Progress } from "./record.js" */
/** @typedef {{ outcome: Outcome, source?: import("../../package/shared/host-types.js").DocumentSource }} Drawable */

/** @type {(outcome: Outcome, error: unknown) => Outcome} */
const refused = (outcome, error) => ({
  ...outcome,
  recording: undefined,
  problem: { message: messageOf(error) },
});

const TOO_LARGE = `what the script draws, with its pictures, is larger than ${MAX_DOCUMENT_BYTES / 1e6} MB`;

/** How long after the last key the script is recorded again. */
const TYPING_PAUSE_MS = 300;

/**
 * It sends `open` when another script takes this one's place, `revise` when a followed file brings a new
 * text, and `change` after anything else.
 */
export class Project extends EventTarget {
  /** @type {Script} */
  script = { source: "", name: "", values: [], images: [] };
  /** The latest run, good or bad. @type {Outcome} */
  outcome = { controls: [], log: [] };
  /** Whether a run has worked since this script was opened. */
  hasPicture = false;
  isRecording = false;
  /** How far the run has come, once it has turned out to be slow. @type {Progress | undefined} */
  progress;
  wasStopped = false;
  /** Counts the scripts opened, so that what comes late for one is not given to the next. */
  opened = 0;
  /** The file that the script comes from at each save, and what it held last. @type {{ file?: string, script: Script } | undefined} */
  followed;
  #own;
  #signal;
  #recorder;
  #picture;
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
    this.#recorder = new Recorder(signal, startWorker, (progress) => this.#showProgress(progress));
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
  open({ source, name, values, images, id }, time = 0) {
    this.opened++;
    this.followed = undefined;
    this.script = { source, name, values, images };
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
    this.script = { ...this.script, ...change };
    if (this.draft.id || !this.#isKeptElsewhere) this.draft.keep(this.script);
    this.#own.touch();
    this.#link();
    clearTimeout(this.#timer);
    if (change.values || change.images) this.#record();
    else this.#timer = setTimeout(() => this.#record(), TYPING_PAUSE_MS);
    this.isRecording = true;
    this.#announce("change");
  }

  /**
   * Shows a file as it has just been saved. After the first time, the playhead and the controls stay.
   * @param {string} file Its name.
   * @param {Script} script
   */
  follow(file, script) {
    if (this.followed) {
      this.script = { ...script, values: this.script.values };
      this.#link();
      this.#record();
      this.#announce("revise");
    } else this.open(script);
    // Whatever was typed in the page meanwhile stays in a draft of its own.
    this.draft.leave();
    this.followed = { file, script };
    this.#announce("change");
  }

  /** Notes that no more saves are coming, unless `follow` is called again. */
  stopFollowing() {
    if (this.followed) this.followed.file = undefined;
    this.#announce("change");
  }

  /** Ends a run that is taking too long. */
  stop() {
    this.wasStopped = true;
    this.#recorder.stop();
  }

  recordAgain() {
    this.#record();
    this.#showProgress({ moves: 0, shapes: 0, time: 0 });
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
    [this.isRecording, this.wasStopped, this.progress] = [true, false, undefined];
    const [script, opened] = [this.script, this.opened];
    const images = script.images.map(({ name, width, height }) => ({ name, width, height }));
    const run = isWithinLimit(script.source)
      ? this.#recorder.record({ source: script.source, values: script.values, images })
      : Promise.resolve(failed(`the script is larger than the limit of ${MAX_SOURCE_BYTES / 1000} kB`));
    this.#recording = run.then(async (outcome) => {
      const drawable = outcome && (await this.#prepare(outcome, script));
      if (drawable && opened === this.opened && !this.#signal.aborted) this.#show(drawable, script);
    });
  }

  /**
   * @param {Outcome} outcome
   * @param {Script} script
   * @returns {Promise<Drawable>}
   */
  async #prepare(outcome, script) {
    if (!outcome.recording) return { outcome };
    // The saved file also holds the source and the pictures that are not shown, and must open again.
    const texts = [outcome.recording, script.source, ...script.images.map(({ url }) => url)];
    if (texts.reduce((sum, text) => sum + text.length, 0) > MAX_DOCUMENT_BYTES)
      return { outcome: refused(outcome, TOO_LARGE) };
    const images = script.images.filter(({ name }) => outcome.images?.includes(name));
    const text = documentText({ ...script, source: "", name: titleOf(script), images }, outcome.recording);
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
    [this.outcome, this.isRecording, this.progress] = [this.#draw(drawable), false, undefined];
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

  /** @param {Progress} progress */
  #showProgress(progress) {
    // What is on show belongs to the script before.
    if (!this.hasPicture && !this.progress) this.#picture.show({ document: BLANK });
    this.progress = progress;
    this.#announce("change");
  }

  /** Whether the script is an example or a followed file, with at most its controls moved. */
  get #isKeptElsewhere() {
    const { source, name, images } = this.script;
    const originals = [...EXAMPLES, ...(this.followed ? [this.followed] : [])];
    return originals.some(
      ({ script }) =>
        script.source === source &&
        script.name === name &&
        script.images.length === images.length &&
        script.images.every((image) => images.includes(image)),
    );
  }

  #link() {
    const { script } = this;
    this.#linking = writeAddress(this.#own, script, () => script === this.script);
  }

  /** @param {"open" | "revise" | "change"} type */
  #announce(type) {
    this.#own.set(KEPT_KEY, this.draft.id);
    this.dispatchEvent(new Event(type));
  }
}
