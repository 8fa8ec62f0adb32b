// Many plain objects whose first moves are tweens of the same numbers. They share one array and one
// call of the builder, and an object gets channels of its own only if the script comes back to it.
import { Channel } from "./channel.js";

/** @type {(rows: Float64Array, place: number, initial: any, goal: any) => boolean} */
function put(rows, place, initial, goal) {
  if (!Number.isFinite(initial) || !Number.isFinite(goal)) return false;
  rows[place] = initial;
  rows[place + 1] = goal;
  return true;
}

export class ObjectTable {
  /** @type {any[]} */
  targets = [];
  /** Its first track, once the builder has it. */
  track = -1;

  /**
   * @param {string[]} keys
   * @param {number} at Where its numbers start in a frame.
   * @param {Float64Array} rows Room for each target's start, and then each key's initial value and goal.
   */
  constructor(keys, at, rows) {
    this.keys = keys;
    this.at = at;
    this.rows = rows;
  }

  /** Where its numbers end in a frame. */
  get end() {
    return this.at + this.targets.length * this.keys.length;
  }

  /** How much of `rows` is filled. */
  get used() {
    return this.targets.length * (1 + 2 * this.keys.length);
  }

  /**
   * Takes a target in, unless one of its values or goals is not a finite number.
   * @param {any} target
   * @param {number} start
   * @param {any[]} goals
   */
  admit(target, start, goals) {
    const { keys, rows } = this;
    const place = this.used;
    const count = keys.length;
    rows[place] = start;
    // The first keys each have their own line, as they do where a frame is written.
    let fits = put(rows, place + 1, target[keys[0]], goals[0]);
    if (count > 1) fits &&= put(rows, place + 3, target[keys[1]], goals[1]);
    if (count > 2) fits &&= put(rows, place + 5, target[keys[2]], goals[2]);
    for (let key = 3; key < count; key++)
      fits &&= put(rows, place + 1 + 2 * key, target[keys[key]], goals[key]);
    if (!fits) return false;
    this.targets.push(target);
    return true;
  }

  /**
   * The channels of one target, each linked to the one before.
   * @param {number} row
   */
  channelsOf(row) {
    const { keys, rows } = this;
    /** @type {Channel | undefined} */
    let channel;
    return keys.map((key, column) => {
      const place = row * keys.length + column;
      channel = new Channel(this.targets[row], key, rows[row + 1 + 2 * place], channel);
      channel.track = this.track + place;
      channel.at = this.at + place;
      return channel;
    });
  }

  channels() {
    return this.targets.flatMap((_, row) => this.channelsOf(row));
  }
}
