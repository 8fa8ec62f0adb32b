// A score and its targets. The playhead is the engine's, which says what markers a step passes.
import { demand, finite } from "./checks.js";
import { isReduced, startFrames, stopFrames } from "./frames.js";
import { followScroll, scrollSource } from "./scroll.js";
import { toSeconds, toTicks } from "./time.js";
import { Writer } from "./writer.js";

/** @typedef {import("./index.js").Marker} Marker */
/** @typedef {import("./internal.js").Builder} Builder */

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
  /** @type {number | undefined} The index among the markers of the pause that shows. */
  #pause;
  /** Counts the calls that move the playhead, so that a listener's call wins over the step under way. */
  #turn = 0;
  #isEssential;
  /** The index among the markers of each pause. */
  #pauses;
  /** @type {(() => void) | undefined} */
  #stopScrolling;
  /** @type {{ writer: Writer, builder: Builder, playhead: Builder["score"], save: () => object } | undefined} */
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
    this.#pauses = markers.flatMap(({ pause }, index) => (pause ? index : []));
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
    this.#score = { writer, builder: cast.builder, playhead: cast.builder.score, save };
    try {
      this.#write("jumps");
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

  get step() {
    return this.#pause === undefined ? null : this.#pauses.indexOf(this.#pause) + 1;
  }

  set step(step) {
    const marker = typeof step === "number" ? this.#pauses[step - 1] : undefined;
    demand(
      marker !== undefined,
      "step",
      `the number of one of the show's ${this.#pauses.length} pauses`,
      step,
    );
    this.#live().playhead.seekPause(marker);
    this.#write("all");
    this.#emit("change");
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
    const { playhead } = this.#live();
    this.#stopScrolling?.();
    const isBackwards = this.#rate < 0;
    if (isBackwards ? playhead.isAtStart() && this.#end < Infinity : playhead.isAtEnd()) {
      playhead.seek(isBackwards ? Infinity : 0);
      this.#write("changes");
    }
    if (!this.#playing) this.#lastFrame = performance.now();
    this.#playing = true;
    startFrames(this.#onframe);
    if (isReduced(this.#isEssential)) this.#skip();
    else this.#emit("change");
  }

  pause() {
    this.#halt();
    this.#emit("change");
  }

  /** @param {number} seconds */
  seek(seconds) {
    const { playhead } = this.#live();
    demand(
      seconds === Infinity ? this.#end < Infinity : Number.isFinite(seconds),
      "a time",
      "a number of seconds",
      seconds,
    );
    playhead.seek(toTicks(seconds));
    this.#write("all");
    this.#emit("change");
  }

  /** @param {number} seconds */
  advance(seconds) {
    this.#travel(finite("a step", seconds), "all", this.loop);
  }

  /**
   * @param {unknown} [element]
   * @param {unknown} [options]
   */
  scroll(element, options) {
    this.#live();
    demand(this.#end < Infinity, "a show that follows scrolling", "finite", this.#duration);
    const source = scrollSource(element, options);
    this.#stopScrolling?.();
    this.#halt();
    const stop = followScroll(source, (progress) => {
      if (this.#score) this.#travel(progress * this.#duration - this.time, "changes", false);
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

  #halt() {
    this.#playing = false;
    stopFrames(this.#onframe);
  }

  /**
   * Shows the frame at the playhead, which has moved.
   * @param {Parameters<Writer["write"]>[1]} what
   */
  #write(what) {
    const { writer, playhead } = this.#live();
    this.#turn++;
    this.#ticks = playhead.time();
    this.#pause = playhead.pause();
    writer.write(this.#ticks, what, this.#pause);
    if (playhead.isAtEnd()) writer.rest();
  }

  /** Goes to the next pause or to the end, with nothing in between. */
  #skip() {
    if (this.#rate >= 0 && this.#end === Infinity) this.pause();
    // The extra second takes it past pauses that share the last instant.
    else this.#travel(this.#rate < 0 ? -this.time - 1 : this.#duration + 1, "changes", false);
  }

  /** @param {number} milliseconds */
  #onframe = (milliseconds) => {
    // A frame's timestamp can be earlier than the call of `play`.
    const elapsed = Math.max(0, milliseconds - this.#lastFrame);
    this.#lastFrame += elapsed;
    try {
      if (isReduced(this.#isEssential)) this.#skip();
      else this.#travel(Math.min(elapsed / 1000, LONGEST_FRAME_SECONDS) * this.#rate, "changes", this.loop);
    } catch (error) {
      this.#halt();
      throw error;
    }
  };

  /**
   * Moves the playhead, and reports what it passes. While playing, it stops at a pause.
   * @param {number} seconds
   * @param {"changes" | "all"} what
   * @param {boolean} loops
   */
  #travel(seconds, what, loops) {
    const { playhead } = this.#live();
    const wasAtEnd = playhead.isAtEnd();
    const [isPaused, ...passed] = playhead.advance(seconds, loops, this.#playing);
    const wraps = loops && this.#end > 0 && this.#end < Infinity;
    const isOver = this.#playing && this.#rate < 0 ? playhead.isAtStart() : playhead.isAtEnd();
    const hasEnded = isOver && !wraps && (this.#playing || !wasAtEnd);
    if (isPaused || hasEnded) this.#halt();
    this.#write(what);
    const turn = this.#turn;
    for (const index of passed)
      if (turn === this.#turn && this.#score) this.#emit("marker", this.markers[index]);
    this.#emit("change");
    if (hasEnded && turn === this.#turn && this.#score) this.#emit("ended");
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
