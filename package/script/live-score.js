// The moves of one call of `animate`: a small score on the real clock, freed when it ends. One that
// takes a property over copies the moves that it interrupts, so a spring keeps their velocity.
import { Cast } from "./cast.js";
import { CSS, STEPPED } from "./codes.js";
import { pageHost } from "./host.js";
import { createBuilder } from "./module.js";
import { INSTANT, toTicks } from "./time.js";
import { Writer } from "./writer.js";

/** @typedef {import("./channel.js").Channel} Channel */

/** @type {WeakMap<object, Set<LiveScore>>} The scores that move each target. */
const running = new WeakMap();

/**
 * @param {object} target
 * @param {string} property
 * @returns {{ score: LiveScore, channel: Channel } | undefined}
 */
function holderOf(target, property) {
  for (const score of running.get(target) ?? []) {
    for (let channel = score.cast.newestChannel(target); channel; channel = channel.next)
      if (channel.property === property && score.channels.has(channel)) return { score, channel };
  }
  return undefined;
}

/** Times are in ticks. A `clock` is the page's time, and the score's own is later only if it has waited. */
export class LiveScore {
  /** @type {Set<Channel>} Those that no later call has taken over. */
  channels = new Set();
  /** @type {"waiting" | "moving" | "settled" | "finished" | "cancelled"} A settled spring still creeps on. */
  state = "waiting";
  /** Called when its last property is taken over. */
  ontaken = () => {};
  /** @type {Writer | undefined} */
  #writer;
  #start;
  #settles = 0;
  #end = 0;
  /** How long it waited before it began. */
  #lag = 0;

  /**
   * Works the moves out, and changes nothing yet.
   * @param {number} clock
   * @param {(cast: Cast) => void} play Adds the moves, which start at `clock`.
   */
  constructor(clock, play) {
    this.#start = clock;
    const builder = createBuilder();
    this.cast = new Cast({
      ...pageHost(),
      builder,
      reopen(target, property) {
        const { channel } = holderOf(target, property) ?? {};
        return channel && (channel.port ?? channel.initial);
      },
    });
    this.cast.onchannel = (channel, start) => this.#inherit(channel, start);
    try {
      play(this.cast);
      this.#settles = builder.settles(0, 2 ** 30)[2] ?? Infinity;
      this.#end = toTicks(builder.finish(clock) ?? Infinity);
    } catch (error) {
      builder.free();
      throw error;
    }
  }

  get isOver() {
    return this.state === "finished" || this.state === "cancelled";
  }

  get takesTime() {
    return this.#end > this.#start;
  }

  /** Takes its properties from whatever moves them. */
  takeOver() {
    for (const channel of this.#moved) {
      const held = holderOf(channel.target, channel.property);
      if (held) held.score.#yield(held.channel);
      this.channels.add(channel);
      running.set(channel.target, (running.get(channel.target) ?? new Set()).add(this));
    }
  }

  /** @param {number} clock */
  begin(clock) {
    if (this.state !== "waiting") return;
    this.state = "moving";
    this.#lag = clock - this.#start;
  }

  /** @param {number} clock */
  show(clock) {
    // The start of a jump is its end, which must not show while it waits.
    const isEarly = this.state === "waiting" || (this.#lag > 0 && clock < this.#start + this.#lag);
    if (this.takesTime || !isEarly) this.#write(this.#timeAt(clock));
  }

  /** Goes straight to its end. An endless move stays where it is. */
  skip() {
    if (this.#end < Infinity) this.#write(this.#end);
    else this.end("finished");
  }

  /**
   * Leaves the targets where they are.
   * @param {"finished" | "cancelled"} state
   */
  end(state) {
    if (this.isOver) return;
    this.state = state;
    for (const { port } of this.channels) port?.keep?.();
    for (const { target } of this.#moved) {
      const others = running.get(target);
      if (others?.delete(this) && others.size === 0) running.delete(target);
    }
    this.cast.builder.free();
  }

  /** Undoes its writes, except to properties that have been taken over. */
  revert() {
    this.end("cancelled");
    for (const { target, property, port, initial } of [...this.channels].reverse()) {
      if (port) port.restore?.();
      else target[property] = initial;
    }
    this.channels.clear();
  }

  /** A cast that tells of its channels makes no tables. */
  get #moved() {
    return /** @type {Channel[]} */ (this.cast.moved);
  }

  /**
   * A frame's timestamp can be earlier than the call.
   * @param {number} clock
   */
  #timeAt(clock) {
    return this.state === "waiting" ? this.#start : Math.max(clock - this.#lag, this.#start);
  }

  /** @param {number} time */
  #write(time) {
    (this.#writer ??= new Writer(this.cast, [...this.channels], true)).write(time, "changes");
    if (time + INSTANT >= this.#end) this.end("finished");
    else if (time + INSTANT >= this.#settles && this.state === "moving") this.state = "settled";
  }

  /** @param {Channel} channel */
  #yield(channel) {
    this.channels.delete(channel);
    this.#writer = undefined;
    if (this.channels.size > 0) return;
    this.end("cancelled");
    this.ontaken();
  }

  /**
   * @param {Channel} channel
   * @param {number} start
   */
  #inherit(channel, start) {
    const held = holderOf(channel.target, channel.property);
    if (!held) return;
    channel.home = held.channel.home;
    const { cast, state } = held.score;
    const { tracks } = held.channel;
    const [now, then] = [this.#start, held.score.#timeAt(this.#start)];
    if (tracks.some(({ kind }) => kind === CSS || kind === STEPPED)) {
      channel.initial = held.channel.read(cast, then);
      return;
    }
    for (const { track, kind, unit } of tracks) {
      const part = channel.addTrack(this.cast, kind, unit, cast.builder.value(track, then));
      if (state !== "waiting")
        this.cast.builder.adopt(part.track, cast.builder, track, now, start, now - then);
    }
  }
}
