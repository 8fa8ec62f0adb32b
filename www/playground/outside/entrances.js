// A property's first move may name where it starts, as in `scale: [0, 1]`, and then the picture shows that start
// from the beginning. Followers that were sampled before the script came to that move saw another value. So
// such a script is recorded a second time, with these values known.
import { TICKS_PER_SECOND } from "../../../package/script/time.js";
import { GEOMETRY } from "./entry.js";

/** @import { Entry } from "./entry.js" */
/** @import { Run } from "./run.js" */
/** @typedef {Map<number, Record<string, unknown>>} Starts By a shape's index. */

export class Entrances {
  /** @type {Starts} Those that followers have missed in this run. */
  missed = new Map();
  #known;
  #run;

  /**
   * @param {Run} run
   * @param {Starts} [known] From the run before.
   */
  constructor(run, known) {
    this.#run = run;
    this.#known = known;
  }

  /**
   * What shows until a shape's properties move. The script itself still reads what it has given them.
   * @param {Entry} entry
   */
  of(entry) {
    return this.#run.followers.isSampling ? this.#known?.get(entry.index) : undefined;
  }

  /**
   * Looks at a property that has just got its first move.
   * @type {(entry: Entry, name: string) => void}
   */
  note(entry, name) {
    const { followers, tracks } = this.#run;
    const isSampled = (/** @type {string} */ read) =>
      (entry.inputs?.get(read)?.firstSampling ?? Infinity) <= followers.samplings;
    if (!isSampled(name) && !(entry.isPlacedBy(name) && isSampled(GEOMETRY))) return;
    const start = tracks.stored(entry, name, -TICKS_PER_SECOND);
    if (start !== entry.initial(name))
      this.missed.set(entry.index, { ...this.missed.get(entry.index), [name]: start });
  }
}
