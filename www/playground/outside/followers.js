// Shapes that follow. Until a follower ends, whoever reads one of its properties gets what its function gives
// for that very time. What is saved is sampled whenever the script's clock moves on.
import { toSeconds } from "../../../package/script/time.js";
import { GEOMETRY } from "./entry.js";
import { isFatal } from "./problems.js";
import { sampleStretch } from "./sampling.js";
import { magnificationOf } from "./tolerance.js";

/** @import { Entry, Input } from "./entry.js" */
/** @import { Follower, Values } from "./follower.js" */
/** @import { Run } from "./run.js" */

/** A function that reads its own size is called again with what it gave, at most this often. */
const MAX_ROUNDS = 6;
/** So many functions may run one inside another before the rest of their chain is worked out from its far end. */
const MAX_NESTED = 12;

export class Followers {
  /** Whether the script stands still while followers are sampled. */
  isSampling = false;
  /** How many samplings have ended. */
  samplings = 0;
  /** @type {Set<Follower>} Those that have not ended. */
  #active = new Set();
  /** @type {{ follower: Follower, ticks: number }[]} Those whose functions are running, one inside another. */
  #running = [];
  /** @type {Set<Follower>} Those that know any values. */
  #knowing = new Set();
  /** @type {number | undefined} The time at which shapes are read between two calls of a function. */
  #sampledAt;
  /** Whether a new function is being called, to learn what it gives and reads. */
  #isAdding = false;
  #run;

  /** @param {Run} run */
  constructor(run) {
    this.#run = run;
  }

  /** The time at which shapes are read. */
  get ticks() {
    return this.#running.at(-1)?.ticks ?? this.#sampledAt ?? this.#run.recording.ticks;
  }

  get isRunning() {
    return this.#running.length > 0;
  }

  /** The line that started the follower whose function is running. */
  get line() {
    return this.#running.at(-1)?.follower.line;
  }

  /** @param {Follower} follower */
  add(follower) {
    this.#active.add(follower);
    follower.entry.followers.push(follower);
    this.#isAdding = true;
    try {
      this.#valuesOf(follower, this.ticks);
    } catch (error) {
      this.end(follower, false);
      throw error;
    } finally {
      this.#isAdding = false;
    }
  }

  /**
   * Ends the followers that give any of these properties.
   * @type {(entry: Entry, names: string[]) => void}
   */
  release(entry, names) {
    if (entry.followers.length === 0) return;
    for (const follower of entry.followers.filter((it) => names.some((name) => it.names.has(name))))
      this.end(follower);
  }

  /**
   * @param {Follower} follower
   * @param {boolean} catchesUp Whether it first shows what has changed since the clock last moved.
   */
  end(follower, catchesUp = true) {
    try {
      if (catchesUp) this.#settle(follower, this.#run.recording.ticks);
    } catch {
      // A script may take away what a function reads just before it ends it. The shape stays as it was.
    }
    const { entry } = follower;
    this.#active.delete(follower);
    entry.followers.splice(entry.followers.indexOf(follower), 1);
    for (const { readers } of follower.inputs) readers.delete(follower);
    follower.close();
    for (const name of follower.names) entry.touch(name);
    this.forget();
  }

  /** To be called whenever the script has run, since it may have changed what a function gives. */
  forget() {
    if (this.#knowing.size === 0) return;
    for (const follower of this.#knowing) follower.known.clear();
    this.#knowing.clear();
  }

  /** Notes that the running function has read the clock, and gives its seconds. */
  now() {
    const reader = this.#running.at(-1)?.follower;
    if (reader) reader.usesClock = true;
    return toSeconds(this.ticks);
  }

  /** Notes that it has read a property. @type {(entry: Entry, name?: string) => void} */
  watch(entry, name = GEOMETRY) {
    const reader = this.#running.at(-1)?.follower;
    if (reader) subscribe(reader, entry.input(name, this.samplings + 1));
  }

  /**
   * A property's value, if a follower gives it.
   * @type {(entry: Entry, name: string, ticks: number) => any}
   */
  value(entry, name, ticks) {
    this.watch(entry, name);
    for (const follower of entry.followers)
      if (follower.names.has(name)) return this.#shownBy(follower, name, ticks);
    return undefined;
  }

  /**
   * The values that place a shape and that no track holds: those of its followers, and its entrances.
   * @param {Entry} entry
   * @param {boolean} isPlaced Whether `x` and `y` are wanted.
   * @returns {[name: string, value: any][]}
   */
  shown(entry, isPlaced) {
    this.watch(entry);
    const entrances = Object.entries(this.#run.entrances.of(entry) ?? {});
    const pairs = entrances.filter(([name]) => entry.isPlacedBy(name) && !entry.tracks.has(name));
    for (const follower of entry.followers) {
      for (const name of follower.names) {
        if (entry.isPlacedBy(name) && (isPlaced || (name !== "x" && name !== "y")))
          pairs.push([name, this.#shownBy(follower, name, this.ticks)]);
      }
    }
    return pairs;
  }

  /**
   * Samples every follower from the script's time up to another, while the script stands still.
   * @param {number} until Infinity once the script has ended.
   */
  advance(until) {
    if (this.#active.size === 0) return;
    const { recording, rust, score } = this.#run;
    const end = until < Infinity ? until : Math.max(recording.ticks, rust.lastEnd(score));
    // A move that never ends is refused next.
    if (end === Infinity) return;
    this.forget();
    this.isSampling = true;
    for (const follower of this.#active) {
      if (follower.isStale || !follower.isPure || follower.restsUntil <= end)
        this.#sample(follower, recording.ticks, end);
    }
    this.isSampling = false;
    this.samplings++;
    this.forget();
    if (until === Infinity) for (const follower of this.#active) follower.close();
  }

  /** Makes each follower show what it gives now, for a pause to hold. */
  catchUp() {
    this.advance(this.#run.recording.ticks);
  }

  /** @type {(follower: Follower, ticks: number, end: number) => void} */
  #sample(follower, ticks, end) {
    const { rust, score } = this.#run;
    follower.isStale = false;
    for (;;) {
      this.#settle(follower, ticks);
      const [isMoving, next] = rust.activity(score, /** @type {any} */ (tracksRead(follower)), ticks);
      const changes = isMoving > 0 || follower.usesClock;
      follower.restsUntil = changes ? ticks : next;
      if (ticks === end || (!changes && next > end)) break;
      const stop = Math.min(next, end);
      if (changes) sampleStretch(follower.series, ticks, stop, this.#probeOf(follower));
      ticks = stop;
    }
    if (!follower.isSource) follower.known.clear();
  }

  /** @type {(follower: Follower) => import("./sampling.js").Probe} */
  #probeOf(follower) {
    return {
      valuesAt: (ticks) => this.#valuesOf(follower, ticks),
      magnificationAt: (ticks) => {
        this.#sampledAt = ticks;
        const magnification = magnificationOf(this.#run, follower.entry);
        this.#sampledAt = undefined;
        return magnification;
      },
    };
  }

  /** Notes whatever has jumped. @type {(follower: Follower, ticks: number) => void} */
  #settle(follower, ticks) {
    const values = this.#valuesOf(follower, ticks);
    for (const { read, writer } of follower.series.values()) writer.jump(ticks, read(values));
  }

  /** @type {(follower: Follower, name: string, ticks: number) => any} */
  #shownBy(follower, name, ticks) {
    const reader = this.#running.at(-1)?.follower;
    if (follower === reader) {
      reader.ownReads?.add(name);
      return follower.show(follower.latest, name, ticks);
    }
    if (follower.ownReads) {
      const [first, second] = [follower, reader].map((one) => `${one?.entry} (line ${one?.line})`);
      throw new RangeError(`${first} and ${second} follow each other, so neither can be worked out`);
    }
    follower.isSource = true;
    // Adding a link to a long chain need not work out all of it again.
    const isFar = this.#isAdding && this.#running.length === MAX_NESTED - 1;
    const values = isFar ? follower.latest : this.#valuesOf(follower, ticks);
    if (reader) inherit(reader, follower);
    return follower.show(values, name, ticks);
  }

  /** @type {(follower: Follower, ticks: number) => Values} */
  #valuesOf(follower, ticks) {
    const known = follower.known.get(ticks);
    if (known) return known;
    this.#running.push({ follower, ticks });
    try {
      if (this.#running.length % MAX_NESTED === 0) this.#prepareSources(follower, ticks);
      const values = this.#untilSteady(follower);
      follower.known.set(ticks, values);
      this.#knowing.add(follower);
      return values;
    } catch (error) {
      throw located(/** @type {any} */ (error), follower, ticks, this.isSampling);
    } finally {
      follower.ownReads = undefined;
      this.#running.pop();
    }
  }

  /**
   * Works out the followers that it has read before, the furthest first, since the stack cannot hold a long chain.
   * @type {(follower: Follower, ticks: number) => void}
   */
  #prepareSources(follower, ticks) {
    const chain = new Set([follower]);
    for (const { sources } of chain) {
      for (const source of sources.keys())
        if (this.#active.has(source) && !source.ownReads && !source.known.has(ticks)) chain.add(source);
    }
    for (const source of [...chain].slice(1).reverse()) {
      try {
        this.#valuesOf(source, ticks);
      } catch (error) {
        // If it is read this time too, it will fail again.
        if (isFatal(error)) throw error;
      }
    }
  }

  /** @param {Follower} follower */
  #untilSteady(follower) {
    for (let round = 0; round < MAX_ROUNDS; round++) {
      this.#run.steps.addCall();
      const ownReads = (follower.ownReads = new Set());
      const [before, values] = [follower.latest, follower.compute()];
      follower.latest = values;
      // What was worked out before it gave these properties may have read them.
      if (follower.claim(values) && follower.entry.inputs) this.forget();
      else if (ownReads.size === 0 || [...ownReads].every((name) => isClose(before[name], values[name])))
        return values;
    }
    throw new RangeError(
      `${follower.entry} follows itself: each value that it gives changes what it gives next`,
    );
  }
}

/** @type {(a: any, b: any) => boolean} */
const isClose = (a, b) => a === b || Math.abs(a - b) <= 1e-8 * (1 + Math.abs(b));

/** @type {(reader: Follower, input: Input) => void} */
function subscribe(reader, input) {
  reader.inputs.add(input);
  input.readers.add(reader);
}

/** @type {(reader: Follower, source: Follower) => void} */
function inherit(reader, source) {
  reader.isPure &&= source.isPure;
  reader.usesClock ||= source.usesClock;
  if (reader.sources.get(source) === source.inputs.size) return;
  reader.sources.set(source, source.inputs.size);
  for (const input of source.inputs) subscribe(reader, input);
}

/** The tracks that can change what it gives. Those of other followers only repeat their inputs. @param {Follower} follower */
function tracksRead({ inputs }) {
  const tracks = [];
  for (const { entry, name: read } of inputs) {
    for (const [name, track] of entry.tracks) {
      const isRead = read === GEOMETRY ? entry.isPlacedBy(name) : read === name;
      if (isRead && !entry.followers.some(({ names }) => names.has(name))) tracks.push(track);
    }
  }
  return tracks;
}

/** @type {(error: any, follower: Follower, ticks: number, isSampling: boolean) => unknown} */
function located(error, { line }, ticks, isSampling) {
  error.line ??= line;
  if (isSampling && !/\(at \S+ s\)$/.test(error.message))
    error.message += ` (at ${Number(toSeconds(ticks).toFixed(3))} s)`;
  return error;
}
