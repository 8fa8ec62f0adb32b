// Plays the scores of one call of `animate`: a single one, or one for each target that waits its turn.
import { isReduced, startFrames, stopFrames } from "./frames.js";
import { toTicks } from "./time.js";

/** @typedef {import("./live-score.js").LiveScore} LiveScore */

/** The page's time in ticks. */
export const clockAt = (milliseconds = performance.now()) => toTicks(milliseconds / 1000);

export class Animation {
  /** @type {(outcome: "finished" | "cancelled") => void} */
  #resolve = () => {};
  /** @type {Promise<"finished" | "cancelled">} */
  finished = new Promise((resolve) => (this.#resolve = resolve));
  #scores;
  #isEssential;
  #onchange;

  /**
   * @param {LiveScore[]} scores
   * @param {boolean} isEssential
   * @param {(() => void) | undefined} onchange
   */
  constructor(scores, isEssential, onchange) {
    this.#scores = scores;
    this.#isEssential = isEssential;
    this.#onchange = onchange;
    for (const score of scores) {
      score.ontaken = () => this.#review();
      score.takeOver();
    }
  }

  /** Shows the first frame, if it cannot wait for the next paint. */
  open() {
    const scores = this.#scores;
    const isAtOnce =
      isReduced(this.#isEssential) || scores.every((it) => it.state !== "waiting" && !it.takesTime);
    if (isAtOnce) this.#show(scores, 0);
    // A named start must show before the next paint. Writing later lets a run of calls all read first.
    else if (scores.some(({ cast }) => cast.opensChanged)) queueMicrotask(() => this.#show(scores, 0));
  }

  /**
   * @param {LiveScore} score
   * @param {number} clock
   */
  begin(score, clock) {
    score.begin(clock);
    startFrames(this.#onframe);
  }

  stop() {
    for (const score of this.#scores) score.end("cancelled");
    stopFrames(this.#onframe);
    this.#resolve("cancelled");
  }

  revert() {
    for (const score of this.#scores.toReversed()) score.revert();
    this.stop();
  }

  /** @param {number} milliseconds */
  #onframe = (milliseconds) => this.#show(this.#scores.filter(isUnderWay), clockAt(milliseconds));

  /**
   * @param {LiveScore[]} scores
   * @param {number} clock
   */
  #show(scores, clock) {
    const skips = isReduced(this.#isEssential);
    const open = scores.filter((score) => !score.isOver);
    try {
      for (const score of open) {
        if (score.isOver) continue;
        if (skips) score.skip();
        else score.show(clock);
      }
      this.#review();
      if (open.length > 0) this.#onchange?.();
    } catch (error) {
      this.stop();
      throw error;
    }
  }

  #review() {
    const scores = this.#scores;
    if (!scores.some(isUnderWay)) stopFrames(this.#onframe);
    if (scores.some(({ state }) => state === "waiting" || state === "moving")) return;
    const isTaken = scores.length > 0 && scores.every(({ state }) => state === "cancelled");
    this.#resolve(isTaken ? "cancelled" : "finished");
  }
}

/** @param {LiveScore} score */
const isUnderWay = ({ state }) => state === "moving" || state === "settled";
