// Saves encoding the still stretches of a video frame by frame.
//
// Editors want a constant frame rate, so every frame must be in the file. But the frames from one key frame
// to the next depend on no others. So one such group is encoded for a still stretch, and is written as many
// times as the stretch needs.

/** @typedef {{ first: number, length: number, copies: number }} Group `first` counts encoded frames. */

/** A player can jump only to a key frame. */
const KEY_FRAME_SECONDS = 2;

/** @template Packet What the encoder makes of a frame. */
export class Repeats {
  #keyInterval;
  #encoded = 0;
  #nextKey = 0;
  /** The groups that are still in the encoder. @type {Group[]} */
  #groups = [];
  /** What has come out of it, of the first of those. @type {[index: number, packet: Packet][]} */
  #gathered = [];
  /** How many of the file's frames so far are copies. */
  #copied = 0;

  /** @param {number} fps */
  constructor(fps) {
    this.#keyInterval = Math.ceil(KEY_FRAME_SECONDS * fps);
  }

  /**
   * The frames to encode for a picture that stays for `count` frames.
   * @param {number} count
   * @returns {Generator<{ index: number, isKey: boolean }>}
   */
  *toEncode(count) {
    const copies = Math.round(count / this.#keyInterval);
    const length = copies > 1 ? Math.floor(count / copies) : 0;
    for (let left = count - copies * length; left > 0; left--) {
      const isKey = this.#encoded >= this.#nextKey;
      if (isKey) this.#nextKey = this.#encoded + this.#keyInterval;
      yield { index: this.#encoded++, isKey };
    }
    if (length === 0) return;
    this.#groups.push({ first: this.#encoded, length, copies });
    this.#nextKey = this.#encoded + length;
    for (let at = 0; at < length; at++) yield { index: this.#encoded++, isKey: at === 0 };
  }

  /**
   * What to write, and as which frame of the file, now that a frame has been encoded.
   * @param {number} index The one that `toEncode` gave it.
   * @param {Packet} packet
   * @returns {Generator<[frame: number, packet: Packet]>}
   */
  *toWrite(index, packet) {
    const [group] = this.#groups;
    if (group && index >= group.first + group.length) yield* this.copies();
    if (index >= this.#groups[0]?.first) this.#gathered.push([index, packet]);
    yield [index + this.#copied, packet];
  }

  /**
   * The other copies of the group that has just been written. A video that ends with a group needs them last.
   * @returns {Generator<[frame: number, packet: Packet]>}
   */
  *copies() {
    const { length = 0, copies = 0 } = this.#groups.shift() ?? {};
    const gathered = this.#gathered.splice(0);
    for (let copy = 1; copy < copies; copy++) {
      this.#copied += length;
      for (const [index, packet] of gathered) yield [index + this.#copied, packet];
    }
  }
}
