// What a script waits for, soonest first, and in order of asking within one instant.

/** @typedef {import("./internal.js").Wait} Wait */
/** @typedef {{ time: number, wait: Wait }} Entry */

/** @type {(a: Entry, b: Entry) => boolean} */
const isBefore = (a, b) => a.time < b.time || (a.time === b.time && a.wait.serial < b.wait.serial);

export class Agenda {
  /** @type {Entry[]} A binary heap. An entry is stale once its wait has ended or has another time. */
  #heap = [];

  get size() {
    return this.#heap.length;
  }

  /**
   * Sets or changes the time of a wait.
   * @param {Wait} wait
   * @param {number} time
   */
  schedule(wait, time) {
    if (wait.time === time) return;
    wait.time = time;
    if (time === Infinity) return;
    const heap = this.#heap;
    const entry = { time, wait };
    let at = heap.length;
    for (; at > 0 && isBefore(entry, heap[(at - 1) >> 1]); at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    heap[at] = entry;
  }

  /** Takes the next wait that is due. */
  next() {
    const heap = this.#heap;
    while (heap.length > 0) {
      const { time, wait } = heap[0];
      const last = /** @type {Entry} */ (heap.pop());
      let at = 0;
      for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
        if (child + 1 < heap.length && isBefore(heap[child + 1], heap[child])) child++;
        if (!isBefore(heap[child], last)) break;
        heap[at] = heap[child];
      }
      if (heap.length > 0) heap[at] = last;
      if (wait.flow.waits.has(wait) && wait.time === time) return wait;
    }
    return undefined;
  }
}
