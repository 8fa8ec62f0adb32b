// A script that can be cancelled, with everything that it has under way.

/** @typedef {import("./internal.js").Wait} Wait */

const ignore = () => {};

export class Flow {
  /** @type {Set<Wait>} */
  waits = new Set();
  /** @type {import("./internal.js").Call[]} */
  calls = [];
  /** @type {Set<() => void>} Ends each span, lane and race that is open. */
  open = new Set();
  /** @type {Error | undefined} What its calls reject with, once it is cancelled. */
  abort;
  /** @type {(() => void) | undefined} */
  oncancel;
  #isRunning = false;
  #recording;

  /** @param {import("./recording.js").Recording} recording */
  constructor(recording) {
    this.#recording = recording;
  }

  /** Whether its script, or one inside it, has yet to end. */
  get isBusy() {
    return this.#isRunning || this.open.size > 0;
  }

  /**
   * @template T
   * @param {() => T} script
   */
  async run(script) {
    this.#isRunning = true;
    this.#recording.flows.add(this);
    try {
      return await script();
    } finally {
      this.#isRunning = false;
      if (!this.abort) this.#recording.extend();
      if (!this.isBusy) this.#recording.flows.delete(this);
    }
  }

  /** Stops its moves where they are, and rejects what it waits for. One that has ended stays so. */
  cancel() {
    if (this.abort || !this.isBusy) return;
    const recording = this.#recording;
    this.abort = Object.assign(new Error("the script was cancelled"), { name: "AbortError" });
    recording.flows.delete(this);
    recording.extend();
    // A spring whose promise has settled is left to creep on to its goal.
    for (const { first, end, wait } of this.calls)
      if (wait && this.waits.has(wait)) recording.cast.builder.stop(first, end, recording.ticks);
    for (const wait of this.waits) {
      wait.time = recording.ticks;
      wait.promise.catch(ignore);
      wait.reject(this.abort);
    }
    this.waits.clear();
    for (const close of this.open) close();
    this.oncancel?.();
  }

  /** @param {number} serial */
  newWait(serial) {
    const wait = /** @type {Wait} */ ({ flow: /** @type {Flow} */ (this), serial, time: -1 });
    wait.promise = new Promise((resolve, reject) => {
      wait.resolve = resolve;
      wait.reject = reject;
    });
    this.waits.add(wait);
    return wait;
  }

  /**
   * The same promise, but one that needs no handler if it is cancelled.
   * @template T
   * @param {Promise<T>} promise
   * @returns {Promise<T>}
   */
  quietly(promise) {
    const quiet = promise.catch((error) => {
      if (error?.name === "AbortError" && this.abort) quiet.catch(ignore);
      throw error;
    });
    return quiet;
  }
}
