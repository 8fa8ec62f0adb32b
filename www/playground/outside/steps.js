// Counts a script's work, and stops one that takes too much.
import { MAX_STEPS, STEPS_PER_CALL } from "../limits.js";

/** @import { Run } from "./run.js" */

/** Between two reports of progress. */
const STEPS_PER_REPORT = 10_000;
/** A loop that still turns after this share of the steps may be the endless one. */
const NEAR_LIMIT = 0.9;

export class Steps {
  #count = 0;
  #reported = 0;
  #isNearLimit = false;
  /** @type {number | undefined} Where the script was when it was last seen at work. */
  #line;
  #run;
  #limit;
  #onprogress;

  /**
   * @param {Run} run
   * @param {import("../record.js").Tools} tools
   */
  constructor(run, { maxSteps = MAX_STEPS, onprogress }) {
    this.#run = run;
    this.#limit = maxSteps;
    this.#onprogress = onprogress;
  }

  /** Counts a call of the stage or of a follower, and throws if the run has been stopped. */
  addCall() {
    this.#add(STEPS_PER_CALL);
    if (this.#run.stopped) throw this.#run.stopped.error;
  }

  /** Counts the interpreter's own. @param {number} steps */
  addInterpreted(steps) {
    if (this.#count > this.#limit / 2) this.#line = this.#run.send("line") ?? this.#line;
    this.#add(steps);
  }

  /** @param {number} steps */
  #add(steps) {
    const run = this.#run;
    this.#count += steps;
    if (this.#count > this.#limit) this.#stop();
    else if (!this.#isNearLimit && this.#count > NEAR_LIMIT * this.#limit) {
      this.#isNearLimit = true;
      run.send("forgetTurns");
    } else if (this.#count - this.#reported >= STEPS_PER_REPORT) {
      this.#reported = this.#count;
      const { calls, now } = run.recording;
      this.#onprogress?.({ moves: calls.at(-1)?.end ?? 0, shapes: run.shapes.count, time: now });
    }
  }

  #stop() {
    const run = this.#run;
    // Asking for the line takes steps too.
    this.#count = -Infinity;
    const line = run.send("outermostLoop") ?? run.followers.line ?? run.send("line") ?? this.#line;
    const error = new RangeError(`it has taken more than ${this.#limit.toLocaleString("en")} steps`);
    run.stop(Object.assign(error, { line, isOverworked: true }));
  }
}
