// Adds moves to one property's track on behalf of a follower. They may start before the script's time.
import { INTERPOLATIONS } from "../../../package/script/codes.js";
import { JUMP } from "../../../package/script/options.js";

/** @import { Entry } from "./entry.js" */
/** @import { Run } from "./run.js" */
/** @typedef {{ ticks: number, step: number }} Moment The step is how many pauses at that tick come before it. */

/** @param {number} step */
const jumpAt = (step) => ({ ...JUMP.settings, saved: { step, velocity: 0 } });

export class TrackWriter {
  #run;
  #entry;
  #name;

  /**
   * @param {Run} run
   * @param {Entry} entry
   * @param {string} name
   */
  constructor(run, entry, name) {
    this.#run = run;
    this.#entry = entry;
    this.#name = name;
  }

  /** @type {(ticks: number) => Moment} At or after the script's time. */
  momentAt(ticks) {
    const { recording } = this.#run;
    return { ticks: Math.round(ticks), step: ticks === recording.ticks ? recording.step : 0 };
  }

  /**
   * Ends the moves that the property is making or has yet to make.
   * @param {unknown} value Where they have got to.
   */
  takeOver(value) {
    const { recording, rust, score } = this.#run;
    const track = this.#entry.tracks.get(this.#name);
    if (track === undefined) return;
    for (const id of rust.upcomingMoves(score, track, recording.ticks))
      recording.cast.builder.stop(id, id + 1, recording.ticks);
    if (rust.activity(score, Uint32Array.of(track), recording.ticks)[0]) this.set(recording, value);
  }

  /** Whether what is set at a moment is the first that anyone sees of the property. @param {Moment} moment */
  isFirstValue({ ticks, step }) {
    const { born, tracks } = this.#entry;
    return ticks === born.ticks && step === born.step && !tracks.has(this.#name);
  }

  /** @type {(moment: Moment, value: unknown) => void} */
  set(moment, value) {
    if (this.isFirstValue(moment)) return this.#run.shapes.setFirst(this.#entry, this.#name, value);
    const track = this.#prepare(moment);
    this.#run.recording.cast.builder.move(track, moment.ticks, this.#encoded(value), this.#encoded(value), 0);
    this.#run.tracks.update();
  }

  /** @type {(start: Moment, keys: { time: number, value: unknown }[], interpolation: string) => void} */
  addKeys(start, keys, interpolation) {
    const track = this.#prepare(start);
    const encoded = keys.map(({ time, value }) => ({ time, value: this.#encoded(value), easing: "linear" }));
    const way = INTERPOLATIONS.indexOf(keys.length > 2 ? interpolation : "linear");
    this.#run.recording.cast.builder.keys(track, start.ticks, encoded, way, 0);
    this.#run.tracks.update();
  }

  /**
   * Readies the builder for a move, and gives the track.
   * @param {Moment} start
   */
  #prepare({ step }) {
    const { recording, tracks } = this.#run;
    const [entry, name] = [this.#entry, this.#name];
    if (!entry.tracks.has(name)) {
      // The executor makes a track for its first move. One that sets it at time 0 is left out of the file.
      recording.cast.play(
        entry,
        { [name]: entry.initial(name) },
        () => ({ ...JUMP, settings: jumpAt(0) }),
        0,
      );
      tracks.update();
    }
    recording.cast.builder.configure(jumpAt(step));
    return /** @type {number} */ (entry.tracks.get(name));
  }

  /** @param {unknown} value */
  #encoded(value) {
    return typeof value === "number" ? value : this.#run.recording.cast.literals.place(value);
  }
}
