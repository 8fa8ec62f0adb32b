// Copies a score's frames to its targets.
import { NUMBER } from "./codes.js";
import { ObjectTable } from "./table.js";
import { INSTANT, toSeconds } from "./time.js";

/** @typedef {import("./channel.js").Channel} Channel */
/** @typedef {import("./internal.js").Port} Port */
/** @typedef {{ targets: any[], keys: string[], at: number }} Block Plain objects with the same keys, in a row. */
/** @typedef {{ channel: Channel, port: Port, write: Port["write"], since: number, at: number, shown: unknown, isClaimed: boolean }} Outlet */

/** It equals no value, and unlike a symbol it lets a field hold bare numbers. */
const NOTHING = NaN;

export class Writer {
  /** @type {Block[]} */
  #blocks;
  /** @type {Outlet[]} */
  #outlets = [];
  #groups;
  #cast;
  #moved;
  #isUndoable;
  #hasWritten = false;

  /**
   * @param {import("./cast.js").Cast} cast
   * @param {(Channel | ObjectTable)[]} moved
   * @param {boolean} isUndoable
   */
  constructor(cast, moved, isUndoable) {
    this.#cast = cast;
    this.#moved = moved;
    this.#isUndoable = isUndoable;
    const channels = /** @type {Channel[]} */ (moved.filter((it) => !(it instanceof ObjectTable)));
    this.#blocks = [...blocksOf(channels), ...moved.filter((it) => it instanceof ObjectTable)];
    for (const channel of channels) {
      const { port, parts = [] } = channel;
      if (!port) continue;
      const isNumber = parts.length === 1 && parts[0].kind === NUMBER && !parts[0].unit;
      // Only an element is left alone before its first move: a plain object has nothing to fall back on.
      const since = port.claim ? (port.since ?? -Infinity) - INSTANT : -Infinity;
      this.#outlets.push({
        channel,
        port,
        write: port.write,
        since,
        at: isNumber ? channel.at : -1,
        shown: NOTHING,
        isClaimed: false,
      });
    }
    this.#groups = [...new Set(this.#outlets.flatMap(({ port }) => port.group ?? []))];
  }

  /**
   * @param {number} ticks
   * @param {"changes" | "all" | "jumps"} what A property that had this value in the last frame is written
   *   only for `all`. With `jumps`, only those are written that may not show their start already.
   * @param {number} [pause] The marker at which the show stands.
   */
  write(ticks, what, pause) {
    const cast = this.#cast;
    if (what === "jumps" && !cast.opensChanged) return;
    const frame = cast.builder.sample(toSeconds(ticks), pause);
    for (const block of this.#blocks) writeBlock(block, frame);
    const [isForced, isOpening] = [what === "all", what === "jumps"];
    for (const outlet of this.#outlets) {
      if (ticks < outlet.since || (isOpening && !outlet.port.jumps)) {
        this.#release(outlet);
        continue;
      }
      // A port may call the engine, whose memory may then grow and leave the frame empty.
      const numbers = frame.length > 0 ? frame : cast.builder.frame();
      const value = outlet.at < 0 ? outlet.channel.compose(cast, numbers) : numbers[outlet.at];
      if (value === outlet.shown && !isForced) continue;
      if (!outlet.isClaimed && this.#isUndoable) outlet.port.claim?.();
      outlet.isClaimed = this.#hasWritten = true;
      outlet.shown = value;
      outlet.write?.(value);
    }
    for (const group of this.#groups) group.flush();
    cast.turns.write(ticks);
  }

  /** Tells the targets that no more frames will follow for now. */
  rest() {
    if (!this.#hasWritten) return;
    this.#hasWritten = false;
    for (const { port, isClaimed } of this.#outlets) if (isClaimed) port.keep?.();
    this.#cast.settle();
  }

  restore() {
    for (const moved of this.#moved)
      for (const { target, property, port, initial } of moved.channels())
        if (!port) target[property] = initial;
    for (const outlet of this.#outlets.toReversed()) this.#release(outlet);
    this.#cast.turns.restore();
    this.#cast.settle();
  }

  /** @param {Outlet} outlet */
  #release(outlet) {
    if (outlet.isClaimed && this.#isUndoable) outlet.port.restore?.();
    outlet.isClaimed = false;
    outlet.shown = NOTHING;
  }
}

/** @param {Channel[]} channels */
function blocksOf(channels) {
  /** @type {Block[]} */
  const blocks = [];
  /** @type {Block | undefined} */
  let block;
  for (let first = 0, end = 1; first < channels.length; first = end++) {
    const { target, port, at } = channels[first];
    if (port) continue;
    while (channels[end]?.target === target && !channels[end].port && channels[end].at === at + end - first)
      end++;
    const count = end - first;
    let fits = block?.keys.length === count && block.at + block.targets.length * count === at;
    for (let key = 0; fits && key < count; key++) fits = block?.keys[key] === channels[first + key].property;
    if (!block || !fits)
      blocks.push(
        (block = { targets: [], keys: channels.slice(first, end).map(({ property }) => property), at }),
      );
    block.targets.push(target);
  }
  return blocks;
}

/**
 * The first keys each have their own line, since a store that always sees one name is several times faster.
 * @param {Block} block
 * @param {Float64Array} frame
 */
function writeBlock({ targets, keys, at }, frame) {
  const [first, second, third] = keys;
  const count = keys.length;
  for (let row = 0; row < targets.length; row++, at += count) {
    const target = targets[row];
    target[first] = frame[at];
    if (count > 1) target[second] = frame[at + 1];
    if (count > 2) target[third] = frame[at + 2];
    for (let key = 3; key < count; key++) target[keys[key]] = frame[at + key];
  }
}
