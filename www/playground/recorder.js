// The page's side of the worker that records scripts.

/** @import { Outcome, Progress, Request } from "./record.js" */

/** A run that is no longer wanted may take this long in all, as may a new worker that loads the typesetter. */
const PATIENCE_MS = 1500;

export class Recorder {
  /** @type {{ worker: Worker, ready: Promise<unknown> } | undefined} */
  #started;
  /** @type {{ began: number, end: (outcome?: Outcome) => void } | undefined} It begins once the worker is ready. */
  #running;
  /** @type {Promise<Outcome | undefined>} */
  #queue = Promise.resolve(undefined);
  #latest = 0;
  #signal;
  #startWorker;
  #onprogress;

  /**
   * @param {AbortSignal} signal Ends the worker.
   * @param {() => Worker} startWorker One that calls `serveRecordings`.
   * @param {(progress: Progress) => void} [onprogress] Called a few times a second while a long script runs.
   */
  constructor(signal, startWorker, onprogress) {
    this.#signal = signal;
    this.#startWorker = startWorker;
    this.#onprogress = onprogress;
    signal.addEventListener("abort", () => {
      this.#running?.end();
      this.#dismiss();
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
    if (running?.began) setTimeout(() => running.end(), running.began + PATIENCE_MS - performance.now());
    const isWanted = () => turn === this.#latest && !this.#signal.aborted;
    return (this.#queue = this.#queue.then(() => this.#run(request, isWanted)));
  }

  /** Ends the run that is under way, which then fails. */
  stop() {
    this.#running?.end(failed("the script was stopped"));
  }

  /**
   * @param {Request} request
   * @param {() => boolean} isWanted
   * @returns {Promise<Outcome | undefined>}
   */
  async #run(request, isWanted) {
    if (!isWanted()) return undefined;
    try {
      const { worker, ready } = this.#started ?? this.#start();
      /** @type {Outcome | undefined} */
      const outcome = await new Promise((resolve, reject) => {
        const end = (/** @type {Outcome | undefined} */ outcome) => {
          if (this.#running !== running) return;
          this.#dismiss();
          resolve(outcome);
        };
        const running = (this.#running = { began: 0, end });
        ready.then(() => {
          if (this.#running !== running || !isWanted()) return resolve(undefined);
          running.began = performance.now();
          reply(worker, this.#onprogress).then(resolve, reject);
          worker.postMessage(request);
        }, reject);
      });
      if (outcome?.isFatal) this.#dismiss();
      return outcome;
    } catch (error) {
      this.#dismiss();
      return failed(
        `the script could not be run (${/** @type {Error} */ (error).message}). Edit it to try again`,
      );
    } finally {
      this.#running = undefined;
    }
  }

  #start() {
    const worker = this.#startWorker();
    const ready = reply(worker);
    // Whoever records next is told of a failure.
    ready.catch(() => {});
    return (this.#started = { worker, ready });
  }

  #dismiss() {
    this.#started?.worker.terminate();
    this.#started = undefined;
  }
}

/**
 * @param {Worker} worker
 * @param {(progress: Progress) => void} [onprogress]
 * @returns {Promise<Outcome | undefined>}
 */
function reply(worker, onprogress) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if (data.progress) onprogress?.(data.progress);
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
