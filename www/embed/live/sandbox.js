// The one sandbox that all the live figures of a page share. Nothing is loaded until one of them records.
import { messageOf } from "../../../package/shared/message.js";
import { partFile, textOf } from "../../../package/shared/parts.js";
import { Recorder } from "../../playground/recorder.js";

/** @import { Outcome } from "../../playground/record.js" */
/** @typedef {Parameters<Recorder["record"]>[0]} Request */

/**
 * @typedef {object} Parts The element's way to its parts.
 * @property {(name: string) => Promise<any>} load
 * @property {string | URL} [folder] Where their files are, if they have an address.
 */

const WORKER = "live/sandbox";
const REFUSED =
  "the page does not let the script's sandbox start. Its Content-Security-Policy needs worker-src 'self' blob:";
const MISSING = `${partFile(WORKER)} could not be loaded (it is missing, or the page's Content-Security-Policy needs worker-src 'self')`;

export class SharedSandbox {
  #parts;
  /** The worker's address, if a page may start it from there, which only its own origin's may. */
  #address;
  /** @type {Map<string, string>} Otherwise the worker is made of these parts' texts. */
  #texts = new Map();
  /** @type {{ recorder: Recorder, ending: AbortController } | undefined} */
  #started;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #wasRefused = false;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    const address = parts.folder && new URL(partFile(WORKER), parts.folder);
    if (address && address.origin === origin && origin.startsWith("http")) this.#address = address;
  }

  /**
   * A run is never cut short for a later one, or a slow script would show nothing until its slider rested.
   * @param {Request} request
   * @param {() => boolean} isWanted False once the same figure has asked again.
   * @param {AbortSignal} signal The figure's.
   * @returns {Promise<Outcome | undefined>} Nothing if it was no longer wanted when its turn came.
   */
  record(request, isWanted, signal) {
    const outcome = this.#queue.then(() => (isWanted() ? this.#run(request, signal) : undefined));
    this.#queue = outcome.catch(() => {});
    return outcome;
  }

  stop() {
    this.#started?.ending.abort();
    this.#started = undefined;
  }

  /**
   * @param {Request} request
   * @param {AbortSignal} signal
   */
  async #run(request, signal) {
    if (!this.#address) await this.#include(WORKER);
    let outcome;
    // There is none when the worker is to be made again with one more part.
    while (!outcome && !signal.aborted)
      outcome = await (this.#started ?? this.#start()).recorder.record(request);
    if (this.#wasRefused) throw new Error(this.#address ? MISSING : REFUSED);
    return outcome;
  }

  #start() {
    const ending = new AbortController();
    return (this.#started = { ending, recorder: new Recorder(ending.signal, () => this.#startWorker()) });
  }

  #startWorker() {
    this.#wasRefused = false;
    const worker = this.#address ? new Worker(this.#address) : this.#makeWorker();
    // A worker that fails with no message never ran.
    worker.addEventListener("error", ({ message }) => (this.#wasRefused = !message));
    return worker;
  }

  #makeWorker() {
    const address = URL.createObjectURL(new Blob([...this.#texts.values()], { type: "text/javascript" }));
    try {
      const worker = new Worker(address);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data: name, ports: [answers] }) =>
        this.#supply(name).then(
          (part) => answers.postMessage({ part }),
          (error) => answers.postMessage({ failure: messageOf(error.cause ?? error) }),
        );
      worker.postMessage(undefined, [port2]);
      return worker;
    } catch (cause) {
      throw new Error(REFUSED, { cause });
    } finally {
      URL.revokeObjectURL(address);
    }
  }

  /**
   * A font is data, and is posted. Code could not be run that way without a looser policy, so the
   * worker is made again with it.
   * @param {string} name
   */
  async #supply(name) {
    if (name.startsWith("fonts/")) return this.#parts.load(name);
    await this.#include(name);
    this.stop();
  }

  /** @param {string} name */
  async #include(name) {
    this.#texts.set(name, await this.#parts.load(textOf(name)));
  }
}
