// The script that is open: keeps its draft, its link and its picture in step with its text.
import { hostOf } from "../../package/shared/host.js";
import { messageOf } from "../../package/shared/message.js";
import { accept } from "./controls.js";
import { Drafts, titleOf } from "./drafts.js";
import { NOTHING, checked, documentText } from "./file.js";
import { MAX_LINK_LENGTH } from "./limits.js";
import { pack } from "./link.js";
import { Recorder, failed } from "./recorder.js";

/** @import { HostedPlayer } from "../../package/shared/host-types.js" */
/** @import { Script } from "./drafts.js" */
/** @import { Outcome } from "./record.js" */

/** How long after the last key the script is recorded again. */
const TYPING_PAUSE_MS = 300;
export const CONTROL_PREFIX = "p.";

/** It sends `open` when another script takes this one's place, and `change` after anything else. */
export class Project extends EventTarget {
  /** @type {Script} */
  script = { source: "", name: "", values: [] };
  /** The latest run, good or bad. @type {Outcome} */
  outcome = { controls: [], log: [] };
  /** The latest good one, which is the picture. @type {Outcome} */
  shown = this.outcome;
  isRecording = false;
  /** False once the browser has refused to store the draft. */
  isKept = true;
  #player;
  #own;
  #recorder;
  #declared = this.outcome.controls;
  /** @type {import("../../pkg/gasket_motion.js").ParameterInfo[]} */
  #parameters = [];
  #recording = Promise.resolve();
  #linking = Promise.resolve();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** Where the playhead was before a shorter script pushed it back. @type {{ from: number, to: number } | undefined} */
  #pushed;
  /** Where the next picture opens, if not at the playhead. @type {number | undefined} */
  #opensAt;

  /**
   * @param {HostedPlayer} player
   * @param {import("../own-settings.js").OwnSettings} own
   * @param {AbortSignal} signal
   */
  constructor(player, own, signal) {
    super();
    this.#player = player;
    this.#own = own;
    this.#recorder = new Recorder(signal);
    this.drafts = new Drafts(signal, () => this.#announce("change"));
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get title() {
    return titleOf(this.script);
  }

  /** The saved file: the script as it stands, with the last picture that it gave. */
  document() {
    return documentText({ ...this.script, name: this.title }, this.shown.parts ?? NOTHING);
  }

  /**
   * Shows another script.
   * @param {Script} script
   */
  open({ source, name, values }, time = 0) {
    this.script = { source, name, values };
    this.#declare([]);
    this.#link();
    this.#opensAt = time;
    this.#record();
    this.#announce("open");
    return this.settled();
  }

  /** @param {Partial<Script>} change */
  edit(change) {
    this.script = { ...this.script, ...change };
    // Moving an example's controls does not make a draft of it.
    if (!change.values || this.drafts.id) this.isKept = this.drafts.edit(this.script);
    else this.drafts.show(this.script);
    this.#link();
    clearTimeout(this.#timer);
    if (change.values) this.#record();
    else this.#timer = setTimeout(() => this.#record(), TYPING_PAUSE_MS);
    this.isRecording = true;
    this.#announce("change");
  }

  /** Waits until the link and the picture are those of the script as it stands. */
  async settled() {
    if (this.#timer !== undefined) this.#record();
    for (let awaited; awaited !== this.#recording;) await (awaited = this.#recording);
    await this.#linking;
  }

  /** @returns {import("../showing.js").Controls} */
  controls() {
    const find = (/** @type {string} */ name) =>
      this.#declared.find(({ parameter }) => parameter.name === name);
    const parameters = () => this.#parameters;
    return {
      get parameters() {
        return parameters();
      },
      get: (name) => find(name)?.value ?? "",
      set: (name, given) => {
        const control = find(name);
        if (!control) return;
        const { parameter } = control;
        const isTyped = parameter.type === "number" && typeof given === "string";
        const number = isTyped ? hostOf(this.#player).readNumber(given, { whole: parameter.whole }) : NaN;
        control.value = accept(parameter, Number.isNaN(number) ? given : number);
        const values = this.script.values.filter(([key]) => key !== name);
        if (control.value !== parameter.default) values.push([name, String(control.value)]);
        // Whoever was looking at the end is shown the new end.
        if (this.#player.time > 0 && this.#player.time === this.#player.duration) this.#opensAt = Infinity;
        this.edit({ values });
      },
    };
  }

  #record() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.isRecording = true;
    const { script } = this;
    const run = async () => this.#recorder.record({ source: checked(script.source), values: script.values });
    this.#recording = run()
      .catch((error) => failed(messageOf(error)))
      .then((outcome) => outcome && this.#show(outcome, script));
  }

  /**
   * @param {Outcome} outcome
   * @param {Script} script The one that was recorded.
   */
  #show(outcome, script) {
    const isCurrent = script === this.script;
    if (!isCurrent && Number.isFinite(this.#opensAt)) return;
    try {
      if (outcome.parts)
        this.#replace(documentText({ ...script, source: "", name: titleOf(script) }, outcome.parts));
    } catch (error) {
      // Where the fault lies in JSON that nobody sees is no help.
      const message = messageOf(error).replace(/ at line \d+ column \d+$/, "");
      outcome = { ...outcome, parts: undefined, problem: { message } };
    }
    if (outcome.parts) this.shown = outcome;
    // A picture that is a little behind keeps a dragged control lively, but an old error would mislead.
    if (isCurrent) {
      [this.outcome, this.isRecording] = [outcome, false];
      // It may be a control's value that has broken the script.
      if (outcome.parts || outcome.controls.length > this.#declared.length) this.#declare(outcome.controls);
    }
    this.#announce("change");
  }

  /** @param {string} document */
  #replace(document) {
    const player = this.#player;
    const wanted = this.#opensAt ?? (this.#pushed?.to === player.time ? this.#pushed.from : player.time);
    hostOf(player).replace({ document });
    const time = Math.min(wanted, player.duration);
    if (time !== player.time) player.seek(time);
    this.#pushed = wanted > time && wanted < Infinity ? { from: wanted, to: player.time } : undefined;
    this.#opensAt = undefined;
  }

  /** @param {Outcome["controls"]} controls */
  #declare(controls) {
    this.#declared = controls;
    this.#parameters = controls.map(({ parameter }) => parameter);
  }

  #link() {
    const { script } = this;
    const own = this.#own;
    this.#linking = pack(script.source).then((code) => {
      if (script !== this.script) return this.#linking;
      const keys = new Map([
        ["code", code.length <= MAX_LINK_LENGTH ? code : undefined],
        ["name", script.name || undefined],
        ...script.values.map(([name, text]) => /** @type {const} */ ([CONTROL_PREFIX + name, text])),
      ]);
      for (const [key] of own.entries()) if (!keys.has(key)) own.set(key, undefined);
      for (const [key, text] of keys) own.set(key, text);
    });
  }

  /** @param {"open" | "change"} type */
  #announce(type) {
    this.dispatchEvent(new Event(type));
  }
}
