// Moves that start now. Each call is a small score on one shared clock, freed when it ends. A call that
// takes a property over copies the moves that it interrupts, so a spring keeps their velocity.
import { createBuilder } from "./module.js";
import { Cast } from "./cast.js";
import { CSS, STEPPED } from "./codes.js";
import { prefersReducedMotion, startFrames, stopFrames } from "./frames.js";
import { isEssential, pageHost } from "./host.js";
import { MOVE_OPTIONS, readTiming } from "./options.js";
import { INSTANT, toTicks } from "./time.js";
import { Writer } from "./writer.js";

/** @typedef {import("./channel.js").Channel} Channel */

const OPTIONS = [...MOVE_OPTIONS, "essential"];

/** @type {WeakMap<object, Set<Animation>>} The animations of each target. */
const running = new WeakMap();

/** @param {number} milliseconds */
const clockAt = (milliseconds) => toTicks(milliseconds / 1000);

/**
 * @param {object} target
 * @param {string} property
 * @returns {{ animation: Animation, channel: Channel } | undefined}
 */
function holderOf(target, property) {
  for (const animation of running.get(target) ?? []) {
    for (let channel = animation.cast.newestChannel(target); channel; channel = channel.next)
      if (channel.property === property && animation.channels.has(channel)) return { animation, channel };
  }
  return undefined;
}

class Animation {
  /** @type {Set<Channel>} Those that no later call has taken over. */
  channels = new Set();
  /** @type {Writer | undefined} */
  #writer;
  #start = clockAt(performance.now());
  #settles = 0;
  #end = 0;
  #isEssential = false;
  /** @type {(value?: undefined) => void} */
  #resolve = () => {};
  /** @type {Promise<void>} */
  finished = new Promise((resolve) => (this.#resolve = resolve));

  constructor() {
    this.cast = new Cast({
      ...pageHost(createBuilder()),
      reopen(target, property) {
        const { channel } = holderOf(target, property) ?? {};
        return channel && (channel.port ?? channel.initial);
      },
    });
  }

  /**
   * @param {unknown} targets
   * @param {unknown} values
   * @param {any} options
   */
  begin(targets, values, options) {
    const { cast } = this;
    const { builder } = cast;
    cast.onchannel = (channel, start) => this.#inherit(channel, start);
    try {
      cast.play(targets, values, () => this.#readTiming(options), this.#start);
      this.#settles = builder.settles(0, 2 ** 30)[2] ?? Infinity;
      this.#end = toTicks(builder.finish(this.#start) ?? Infinity);
    } catch (error) {
      builder.free();
      throw error;
    }
    for (const channel of this.#moved) {
      const held = holderOf(channel.target, channel.property);
      held?.animation.yield(held.channel);
      this.channels.add(channel);
      running.set(channel.target, (running.get(channel.target) ?? new Set()).add(this));
    }
    if (this.channels.size === 0) return this.stop();
    startFrames(this.#onframe);
    if (this.#end === this.#start || this.#isReduced()) this.#onframe(0);
    // A named start must show before the next paint. Writing later lets a run of calls all read first.
    else if (cast.opensChanged) queueMicrotask(() => this.channels.size > 0 && this.#onframe(0));
  }

  stop() {
    stopFrames(this.#onframe);
    for (const { port } of this.channels) port?.keep?.();
    this.channels.clear();
    for (const { target } of this.#moved) {
      const others = running.get(target);
      if (others?.delete(this) && others.size === 0) running.delete(target);
    }
    this.cast.builder.free();
    this.#resolve();
  }

  /** @param {Channel} channel */
  yield(channel) {
    this.channels.delete(channel);
    this.#writer = undefined;
    if (this.channels.size === 0) this.stop();
  }

  /** A cast that tells of its channels makes no tables. */
  get #moved() {
    return /** @type {Channel[]} */ (this.cast.moved);
  }

  /** @param {any} options */
  #readTiming(options) {
    const timing = readTiming(options, OPTIONS);
    this.#isEssential = isEssential(options);
    if (this.#isReduced() && timing.settings.passes === "forever") timing.settings.passes = 1;
    return timing;
  }

  #isReduced() {
    return !this.#isEssential && prefersReducedMotion();
  }

  /**
   * @param {Channel} channel
   * @param {number} start
   */
  #inherit(channel, start) {
    const held = holderOf(channel.target, channel.property);
    if (!held) return;
    channel.home = held.channel.home;
    const { cast } = held.animation;
    const { tracks } = held.channel;
    if (tracks.some(({ kind }) => kind === CSS || kind === STEPPED)) {
      channel.initial = held.channel.read(cast, this.#start);
      return;
    }
    for (const { track, kind, unit } of tracks) {
      const part = channel.addTrack(this.cast, kind, unit, cast.builder.value(track, this.#start));
      this.cast.builder.adopt(part.track, cast.builder, track, this.#start, start);
    }
  }

  /** @param {number} milliseconds */
  #onframe = (milliseconds) => {
    const isReduced = this.#isReduced();
    if (isReduced && this.#end === Infinity) return this.stop();
    // A frame's timestamp can be earlier than the call.
    const now = isReduced ? this.#end : Math.max(clockAt(milliseconds), this.#start);
    try {
      (this.#writer ??= new Writer(this.cast, [...this.channels], false)).write(now, "changes");
    } catch (error) {
      this.stop();
      throw error;
    }
    if (now + INSTANT >= this.#end) this.stop();
    else if (now + INSTANT >= this.#settles) this.#resolve();
  };
}

/** @type {typeof import("./index.js").animate} */
export function animate(targets, values, options) {
  const animation = new Animation();
  animation.begin(targets, values, options);
  return { finished: animation.finished, stop: () => animation.stop() };
}
