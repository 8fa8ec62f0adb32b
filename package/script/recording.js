// Runs a script by jumping the clock from one wake-up to the next. Nothing here or in what it imports
// knows a platform, so it also runs inside a sandbox.
import { Agenda } from "./agenda.js";
import { Cast } from "./cast.js";
import { demand, finite } from "./checks.js";
import { Flow } from "./flow.js";
import { seeded } from "./random.js";
import { callOf, save } from "./save.js";
import { createStage } from "./stage.js";
import { MAX_SECONDS, toSeconds, toTicks } from "./time.js";

export { BUILDER_METHODS } from "./codes.js";

/** @typedef {import("./internal.js").Call} Call */
/** @typedef {import("./internal.js").Scope} Scope */
/** @typedef {import("./internal.js").Wait} Wait */

const MAX_STEPS = 500_000;
const MAX_MOVES = 1_000_000;
/** Past these, with no time spent, a script counts as spinning. */
const MAX_STEPS_PER_INSTANT = 100_000;
const MAX_CALLS_PER_INSTANT = 1_000_000;
const STEPS_PER_WAIT = 10;

const SPINNING = "the script loops without spending time; does it await its moves?";
const ENDLESS = "the script is endless";

export class Recording {
  /** The script's time. */
  ticks = 0;
  /** How many pauses the script has made at this time. */
  step = 0;
  /** When the last flow, span or marker came. A wait that nothing follows does not count. */
  end = 0;
  /** @type {import("./internal.js").Span[]} */
  spans = [];
  /** @type {import("./internal.js").Marker[]} */
  markers = [];
  /** @type {Call[]} Those that made moves, in order. */
  calls = [];
  /** @type {Set<Flow>} Those that have not ended. */
  flows = new Set();
  #agenda = new Agenda();
  #host;
  #root;
  /** @type {{ tag: unknown, start: number, wait: { time: number } }[]} */
  #tagged = [];
  #waits = 0;
  #holds = 0;
  #steps = 0;
  #instant = { steps: 0, calls: 0, waits: 0 };
  #isHeld = false;
  /** @type {{ error: unknown } | undefined} Why the stage takes no more calls. */
  #over;
  /** @type {{ resolve: (duration: number) => void, reject: (error: unknown) => void } | undefined} */
  #outcome;

  /** @param {import("./internal.js").RecordingHost} host */
  constructor(host) {
    this.#host = host;
    this.cast = new Cast(host);
    this.random = seeded(finite("seed", host.seed ?? 0));
    this.#root = { flow: new Flow(this), after: [] };
    this.stage = this.stageFor(this.#root);
  }

  /** The script's time in seconds. */
  get now() {
    return toSeconds(this.ticks);
  }

  /**
   * @param {(stage: any) => unknown} script
   * @returns {Promise<number>} The score's duration.
   */
  run(script) {
    return new Promise((resolve, reject) => {
      demand(typeof script === "function", "a script", "a function", script);
      this.#outcome = { resolve, reject };
      this.#root.flow.run(() => script(this.stage)).catch((error) => this.fail(error));
      this.#host.drained(this.#wakeNext);
    });
  }

  toJSON() {
    return save(this);
  }

  /** When each tagged call started, and when it ended or was taken over, in seconds. */
  tagged() {
    return this.#tagged.map(({ tag, start, wait }) => ({
      tag,
      start: toSeconds(Math.min(start, wait.time)),
      end: toSeconds(wait.time),
    }));
  }

  /**
   * @param {Scope} scope
   * @returns {any}
   */
  stageFor(scope) {
    const stage = createStage(this, scope);
    this.#host.extend?.(stage);
    return stage;
  }

  /** Counts a call of the stage, which is how a loop that never yields is stopped. */
  admit() {
    if (++this.#instant.calls > MAX_CALLS_PER_INSTANT) this.#refuse(SPINNING);
    if (this.#over) throw this.#over.error;
  }

  /** @param {unknown} error */
  fail(error) {
    if (this.#over) return;
    this.#over = { error };
    this.#outcome?.reject(error);
  }

  /** Makes the score last at least until now. */
  extend() {
    this.end = this.ticks;
  }

  /** @type {(name: string, lane: string | undefined, pause: boolean) => void} */
  mark(name, lane, pause) {
    this.cast.builder.mark(this.ticks, pause);
    this.markers.push({ name, lane, time: this.ticks, pause });
    if (pause) this.step++;
    this.extend();
  }

  /**
   * Adds the moves of a call of `to` or `set`.
   * @param {Scope} scope
   * @param {unknown} targets
   * @param {unknown} values
   * @param {() => import("./internal.js").Timing} readTiming
   * @returns {Call}
   */
  play({ flow, span }, targets, values, readTiming) {
    const { builder } = this.cast;
    const first = this.#countMoves();
    /** @type {Call} */
    const call = { first, end: first, last: first, span, wait: undefined, timing: undefined };
    try {
      call.timing = this.cast.play(targets, values, readTiming, this.ticks);
    } catch (error) {
      // The script may catch this and go on, so what the call did is taken back.
      builder.stop(first, MAX_MOVES, -1);
      throw error;
    } finally {
      call.end = this.#countMoves();
      if (call.end > first) this.calls.push(call);
      const limit = this.#host.limits?.moves ?? MAX_MOVES;
      if (call.end > limit) this.#refuse(`${ENDLESS}, or too large: it has made more than ${limit} moves`);
    }
    flow.calls.push(call);
    return call;
  }

  /**
   * A promise that the clock settles.
   * @param {Flow} flow
   * @param {Call | number} until A call, or seconds.
   */
  wait(flow, until) {
    const wait = flow.newWait(this.#waits++);
    if (typeof until === "number") this.#agenda.schedule(wait, this.ticks + toTicks(until));
    else this.#reschedule(Object.assign(until, { wait }));
    const delay = typeof until === "object" ? until.timing?.delay : 0;
    this.tag(wait, typeof delay === "number" ? delay : 0);
    return wait.promise;
  }

  /**
   * Lets the host note where a call came from.
   * @param {{ time: number }} wait
   */
  tag(wait, delay = 0) {
    if (this.#host.tag)
      this.#tagged.push({ tag: this.#host.tag(), start: this.ticks + toTicks(delay), wait });
  }

  /**
   * Stops the clock until an outside promise settles.
   * @param {Flow} flow
   * @param {unknown} outside
   */
  hold(flow, outside) {
    const wait = flow.newWait(this.#waits++);
    const release = () => {
      flow.waits.delete(wait);
      if (--this.#holds > 0 || !this.#isHeld) return;
      this.#isHeld = false;
      this.#host.drained(this.#wakeNext);
    };
    this.#holds++;
    Promise.resolve(outside).then(wait.resolve, wait.reject);
    wait.promise.then(release, release);
    // This one has no handler of ours, so a failure that the script ignores is reported.
    return flow.quietly(wait.promise);
  }

  /** The builder is asked, since a host may add moves of its own. */
  #countMoves() {
    return this.cast.builder.settles(MAX_MOVES, MAX_MOVES)[0];
  }

  /** @param {Call} call */
  #reschedule(call) {
    if (!call.wait?.flow.waits.has(call.wait)) return;
    const [, last, time] = this.cast.builder.settles(call.first, call.end);
    call.last = last;
    this.#agenda.schedule(call.wait, Math.max(time ?? Infinity, this.ticks));
  }

  /** Gives new times to the calls whose moves were taken over, stopped or started from elsewhere. */
  #reviseWaits() {
    const changed = this.cast.builder.changed();
    if (changed.length === 0) return;
    /** @type {Set<Call>} */
    const revised = new Set();
    for (let at = 0; at < changed.length; at += 2) {
      const call = callOf(this.calls, Number(changed[at]));
      if (!call) continue;
      const outlasts = (changed[at + 1] ?? Infinity) > (call.wait?.time ?? Infinity);
      if (changed[at] === call.last || outlasts) revised.add(call);
    }
    for (const call of revised) this.#reschedule(call);
  }

  /** Wakes one wait. Whatever follows from that has run before the next step. */
  #wakeNext = () => {
    if (this.#over) return;
    if (this.#holds > 0) return void (this.#isHeld = true);
    try {
      this.#reviseWaits();
      const wait = this.#agenda.next();
      if (!wait) return this.#finish();
      if (wait.time > this.ticks) this.#instant = { steps: 0, calls: 0, waits: 0 };
      const instant = this.#instant;
      instant.waits = Math.max(instant.waits, this.#agenda.size);
      if (++instant.steps > MAX_STEPS_PER_INSTANT + STEPS_PER_WAIT * instant.waits) this.#refuse(SPINNING);
      const limit = this.#host.limits?.steps ?? MAX_STEPS;
      if (++this.#steps > limit) this.#refuse(`${ENDLESS}, or too long: it has waited ${limit} times`);
      if (wait.time > toTicks(MAX_SECONDS)) this.#refuse(`${ENDLESS}, or too long: it passes 1e9 seconds`);
      if (wait.time > this.ticks) {
        this.#host.advancing?.(this.ticks, wait.time);
        [this.ticks, this.step] = [wait.time, 0];
      }
      wait.flow.waits.delete(wait);
      wait.resolve();
      this.#host.drained(this.#wakeNext);
    } catch (error) {
      this.fail(error);
    }
  };

  #finish() {
    const stuck = [...this.flows].filter((flow) => flow.isBusy);
    if (stuck.some((flow) => flow.waits.size > 0))
      this.#refuse(`${ENDLESS}: it waits for something that never ends`);
    if (stuck.length > 0)
      this.#refuse(
        "the script waits for something that is not the stage's; wrap an outside promise in stage.hold()",
      );
    this.#host.advancing?.(this.ticks, Infinity);
    const duration = this.cast.builder.finish(this.end);
    if (duration === null) this.#refuse(`${ENDLESS}: a move never ends; set show.loop to repeat a show`);
    this.#over = { error: new Error("the recording has ended, so its stage takes no more calls") };
    this.#outcome?.resolve(duration);
  }

  /**
   * @param {string} cause
   * @returns {never}
   */
  #refuse(cause) {
    const span = this.spans.findLast(({ end }) => end === undefined);
    const error = new RangeError(`${cause} (at ${this.now} s${span ? `, in "${span.name}"` : ""})`);
    this.fail(error);
    throw error;
  }
}
