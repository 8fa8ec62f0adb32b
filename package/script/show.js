// A score, its targets and a playhead.
import { demand, finite } from "./checks.js";
import { prefersReducedMotion, startFrames, stopFrames } from "./frames.js";
import { followScroll } from "./scroll.js";
import { INSTANT, toSeconds, toTicks } from "./time.js";
import { Writer } from "./writer.js";

/** @typedef {import("./index.js").Marker} Marker */

/** One step reports the markers of at most this many laps. */
const MAX_LAPS = 100;
/** A longer gap between frames means that the tab was hidden, and playback waited with it. */
const LONGEST_FRAME_SECONDS = 1;

export class Show extends EventTarget {
  /** @type {((event: Event) => void) | null} */
  onchange = null;
  /** @type {((event: Event) => void) | null} */
  onmarker = null;
  /** @type {((event: Event) => void) | null} */
  onended = null;
  loop = false;
  #ticks = 0;
  #end;
  #duration;
  #rate = 1;
  #playing = false;
  #lastFrame = 0;
  /** Whether markers at the playhead are still to come, as those at 0 are at first. */
  #isFresh = true;
  /** Counts the calls that move the playhead, so that a listener's call wins over the step under way. */
  #turn = 0;
  #isEssential;
  #markerTicks;
  /** @type {(() => void) | undefined} */
  #stopScrolling;
  /** @type {{ writer: Writer, builder: import("./internal.js").Builder, save: () => object } | undefined} */
  #score;

  /**
   * @param {object} score
   * @param {import("./cast.js").Cast} score.cast
   * @param {number} score.duration
   * @param {import("./internal.js").Span[]} score.spans
   * @param {import("./internal.js").Marker[]} score.markers
   * @param {() => object} score.save
   * @param {boolean} isEssential
   */
  constructor({ cast, duration, spans, markers, save }, isEssential) {
    super();
    this.#duration = duration;
    this.#end = toTicks(duration);
    this.#isEssential = isEssential;
    this.#markerTicks = markers.map(({ time }) => time);
    /** @type {readonly Marker[]} */
    this.markers = Object.freeze(
      markers.map(({ name, lane = null, time, pause }) =>
        Object.freeze({ name, lane, time: toSeconds(time), pause }),
      ),
    );
    this.spans = Object.freeze(
      spans.map(({ name, lane = null, parent = null, after, start, end = Infinity }, id) =>
        Object.freeze({
          id,
          name,
          lane,
          parent,
          after: [...after],
          start: toSeconds(start),
          end: toSeconds(end),
        }),
      ),
    );
    const writer = new Writer(cast, cast.moved, true);
    this.#score = { writer, builder: cast.builder, save };
    try {
      writer.write(0, "jumps");
    } catch (error) {
      writer.restore();
      throw error;
    }
  }

  get duration() {
    return this.#duration;
  }

  get time() {
    return this.#ticks === this.#end ? this.#duration : toSeconds(this.#ticks);
  }

  get playing() {
    return this.#playing;
  }

  get rate() {
    return this.#rate;
  }

  set rate(rate) {
    demand(typeof rate === "number" && Math.abs(rate) <= 100, "rate", "a number from -100 to 100", rate);
    this.#rate = rate;
    this.#emit("change");
  }

  play() {
    this.#live();
    this.#stopScrolling?.();
    const isBackwards = this.#rate < 0;
    const start = isBackwards ? this.#end : 0;
    if (this.#ticks === this.#end - start && start < Infinity && this.#end > 0) this.#jump(start);
    if (!this.#playing) this.#lastFrame = performance.now();
    this.#playing = true;
    startFrames(this.#onframe);
    if (this.#isReduced()) this.#skip();
    else this.#emit("change");
  }

  pause() {
    this.#halt();
    this.#emit("change");
  }

  /** @param {number} seconds */
  seek(seconds) {
    const { writer } = this.#live();
    demand(
      seconds === Infinity ? this.#end < Infinity : Number.isFinite(seconds),
      "a time",
      "a number of seconds",
      seconds,
    );
    this.#jump(Math.min(Math.max(toTicks(seconds), 0), this.#end));
    writer.write(this.#ticks, "all");
    this.#emit("change");
  }

  /** @param {number} seconds */
  advance(seconds) {
    this.#step(toTicks(finite("a step", seconds)), "all", this.loop);
  }

  /** @param {unknown} [element] */
  scroll(element) {
    this.#live();
    demand(this.#end < Infinity, "a show that follows scrolling", "finite", this.#duration);
    this.#stopScrolling?.();
    this.#halt();
    const stop = followScroll(element, (progress) => {
      if (this.#score) this.#step(Math.round(progress * this.#end) - this.#ticks, "changes", false);
    });
    return (this.#stopScrolling = stop);
  }

  revert() {
    if (!this.#score) return;
    const { writer, builder } = this.#score;
    this.#stopScrolling?.();
    this.#halt();
    this.#score = undefined;
    builder.free();
    writer.restore();
    this.#emit("revert");
  }

  toJSON() {
    return this.#live().save();
  }

  #live() {
    if (!this.#score) throw new Error("the show has been reverted");
    return this.#score;
  }

  #isReduced() {
    return !this.#isEssential && prefersReducedMotion();
  }

  #halt() {
    this.#playing = false;
    stopFrames(this.#onframe);
  }

  /** @param {number} ticks */
  #jump(ticks) {
    this.#turn++;
    this.#ticks = ticks;
    this.#isFresh = ticks === 0;
  }

  /** Goes to the next pause or to the end, with nothing in between. */
  #skip() {
    const goal = this.#rate < 0 ? 0 : this.#end;
    if (goal === Infinity) this.pause();
    else this.#step(goal - this.#ticks, "changes", false);
  }

  /** @param {number} milliseconds */
  #onframe = (milliseconds) => {
    // A frame's timestamp can be earlier than the call of `play`.
    const elapsed = Math.max(0, milliseconds - this.#lastFrame);
    this.#lastFrame += elapsed;
    try {
      if (this.#isReduced()) this.#skip();
      else
        this.#step(
          toTicks(Math.min(elapsed / 1000, LONGEST_FRAME_SECONDS) * this.#rate),
          "changes",
          this.loop,
        );
    } catch (error) {
      this.#halt();
      throw error;
    }
  };

  /**
   * Moves the playhead, and reports what it passes. While playing, it stops at a pause.
   * @param {number} step In ticks.
   * @param {"changes" | "all"} what
   * @param {boolean} wraps
   */
  #step(step, what, wraps) {
    const { writer } = this.#live();
    const turn = ++this.#turn;
    const isForwards = step === 0 ? this.#rate >= 0 : step > 0;
    const length = this.#end;
    const [start, goal] = isForwards ? [0, length] : [length, 0];
    const loops = wraps && length > 0 && length < Infinity;
    const began = this.#ticks;
    /** @type {Marker[]} */
    const passed = [];
    let left = Math.abs(step);
    if (loops && left > MAX_LAPS * length) left = (left % length) + MAX_LAPS * length;
    let isPaused = false;
    for (;;) {
      const way = Math.min(left, Math.abs(goal - this.#ticks));
      isPaused = this.#travel(this.#ticks + (isForwards ? way : -way), isForwards, passed);
      left -= way;
      if (isPaused || !loops || this.#ticks !== goal || (left === 0 && !isForwards)) break;
      this.#ticks = start;
      this.#isFresh = true;
    }
    const hasEnded =
      this.#ticks === goal &&
      !loops &&
      (this.#playing ? isForwards === this.#rate >= 0 : began !== goal && isForwards);
    if (isPaused || hasEnded) this.#halt();
    writer.write(this.#ticks, what);
    for (const marker of passed) if (turn === this.#turn && this.#score) this.#emit("marker", marker);
    this.#emit("change");
    if (hasEnded && turn === this.#turn && this.#score) this.#emit("ended");
  }

  /**
   * @param {number} goal
   * @param {boolean} isForwards
   * @param {Marker[]} passed
   * @returns {boolean} Whether a pause stopped it.
   */
  #travel(goal, isForwards, passed) {
    const times = this.#markerTicks;
    const from = this.#ticks;
    const direction = isForwards ? 1 : -1;
    // A marker counts on arriving at it, so one at the playhead has been met already.
    const isAhead = (/** @type {number} */ time) =>
      direction * (time - from) > (this.#isFresh ? -INSTANT : INSTANT);
    let [low, high] = [0, times.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isAhead(times[middle]) === isForwards) high = middle;
      else low = middle + 1;
    }
    let isPaused = false;
    for (let at = isForwards ? low : low - 1; direction * (times[at] - goal) <= INSTANT; at += direction) {
      passed.push(this.markers[at]);
      // Pressing play at a pause at 0 is the press that goes on from it.
      if (!this.markers[at].pause || !this.#playing || times[at] === from) continue;
      [goal, isPaused] = [times[at], true];
    }
    this.#ticks = goal;
    this.#isFresh = false;
    return isPaused;
  }

  /**
   * @param {"change" | "marker" | "ended" | "revert"} type
   * @param {Marker} [marker]
   */
  #emit(type, marker) {
    const event = Object.assign(new Event(type), marker, marker && { detail: marker });
    this.dispatchEvent(event);
    if (type !== "revert") this[`on${type}`]?.(event);
  }
}
