// The page's side of the worker that records scripts.
import { MAX_RUN_MS, MAX_SLOW_RUN_MS } from "./limits.js";

/** @import { Outcome } from "./record.js" */
/** @typedef {Parameters<typeof import("./record.js").record>[1]} Request */

/** A run that is no longer wanted is given this long, since starting a worker takes about as much. */
const PATIENCE_MS = 300;

export class Recorder {
  /** @type {{ worker: Worker, ready: Promise<unknown> } | undefined} */
  #started;
  /** @type {{ began: number, abandon: () => void } | undefined} */
  #running;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #latest = 0;

  /** @param {AbortSignal} signal Ends the worker. */
  constructor(signal) {
    signal.addEventListener("abort", () => {
      this.#latest++;
      this.#running?.abandon();
      this.#stop();
    });
    this.#start();
  }

  /**
   * @param {Request} request
   * @returns {Promise<Outcome | undefined>} Nothing if a later request has taken its place.
   */
  record(request) {
    const turn = ++this.#latest;
    const running = this.#running;
    if (running) setTimeout(running.abandon, running.began + PATIENCE_MS - performance.now());
    const outcome = this.#queue.then(() => this.#run(request, () => turn === this.#latest));
    return (this.#queue = outcome);
  }

  /**
   * @param {Request} request
   * @param {() => boolean} isWanted
   * @returns {Promise<Outcome | undefined>}
   */
  async #run(request, isWanted) {
    if (!isWanted()) return undefined;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let watchdog;
    try {
      const { worker, ready } = this.#started ?? this.#start();
      await ready;
      if (!isWanted()) return undefined;
      return await new Promise((resolve, reject) => {
        const end = (/** @type {Outcome | undefined} */ outcome) => {
          if (this.#running !== running) return;
          this.#stop();
          resolve(outcome);
        };
        const running = (this.#running = { began: performance.now(), abandon: () => end(undefined) });
        // The sandbox stops a script itself, except inside one long call such as a regular expression's.
        const watch = () => {
          if (performance.now() - running.began > MAX_SLOW_RUN_MS) return;
          clearTimeout(watchdog);
          watchdog = setTimeout(() => end(failed("the script was stopped: it ran for too long")), MAX_RUN_MS);
        };
        watch();
        reply(worker, watch).then(resolve, reject);
        worker.postMessage(request);
      });
    } catch (error) {
      this.#stop();
      return failed(
        `the script could not be run (${/** @type {Error} */ (error).message}). Edit it to try again`,
      );
    } finally {
      clearTimeout(watchdog);
      this.#running = undefined;
    }
  }

  #start() {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    const ready = reply(worker);
    // Whoever records next is told of a failure.
    ready.catch(() => {});
    return (this.#started = { worker, ready });
  }

  #stop() {
    this.#started?.worker.terminate();
    this.#started = undefined;
  }
}

/**
 * @param {Worker} worker
 * @param {() => void} [onbusy]
 * @returns {Promise<Outcome | undefined>}
 */
function reply(worker, onbusy) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if (data.isBusy) onbusy?.();
      else if (data.failure) reject(new Error(data.failure));
      else resolve(data.outcome);
    };
    worker.onerror = ({ message }) =>
      reject(new Error(message ?? "part of the page could not be downloaded"));
  });
}

/**
 * @param {string} message
 * @returns {Outcome}
 */
export function failed(message) {
  return { problem: { message }, controls: [], log: [] };
}
