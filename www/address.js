// The address bar and the history, which together remember where the visitor has been.

/** What is remembered, in characters. Older entries fall back on their URL. */
const MAX_REMEMBERED = 1_000_000;
const MAX_ENTRIES = 100;
const STORAGE_KEY = "gasket-motion-history";

export class Address {
  /**
   * By the time Back or a reload is reported, the entry that was left can no longer be rewritten.
   * So each entry has an id, and its record is kept here, the latest last.
   * @type {Map<number, { name: string, fragment: string }>}
   */
  #entries = readEntries();
  #current = 0;

  constructor() {
    // Chromium drops an entry's id if its address is rewritten while a reload is under way.
    const [timing] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const [entry, left] = [...this.#entries].at(-1) ?? [];
    const isSameScene = left?.fragment.split("?")[0] === location.hash.split("?")[0];
    if (timing?.type === "reload" && !history.state && isSameScene) history.replaceState({ entry }, "");
  }

  /** The latest record of each scene. */
  get latest() {
    return new Map([...this.#entries.values()].map(({ name, fragment }) => [name, fragment]));
  }

  /** Whether the browser has gone to another entry than the one that was taken up. */
  get hasMoved() {
    return history.state?.entry !== this.#current;
  }

  /** Takes up the current history entry, and returns the fragment that it should open. */
  arrive() {
    this.#current = history.state?.entry ?? Math.random();
    if (this.hasMoved) history.replaceState({ entry: this.#current }, "");
    return this.#entries.get(this.#current)?.fragment ?? location.hash;
  }

  /** Starts a new entry, so that Back leads to the present one. */
  push() {
    this.#current = Math.random();
    history.pushState({ entry: this.#current }, "");
  }

  /** @param {string} fragment The current frame's link. */
  show(fragment) {
    if (!this.hasMoved && fragment !== location.hash) history.replaceState(history.state, "", fragment);
  }

  /**
   * Keeps the record of the entry that was taken up, for Back, Forward and a reload.
   * @param {string} name The scene's.
   * @param {string} fragment It may be too long for a link.
   */
  keep(name, fragment) {
    this.#entries.delete(this.#current);
    this.#entries.set(this.#current, { name, fragment });
    this.#forgetOldest();
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify([...this.#entries]));
    } catch {
      // Storage is blocked, so a reload opens the frame in the address bar.
    }
  }

  #forgetOldest() {
    let size = [...this.#entries.values()].reduce((sum, { fragment }) => sum + fragment.length, 0);
    for (const [id, { name, fragment }] of this.#entries) {
      if (size <= MAX_REMEMBERED && this.#entries.size <= MAX_ENTRIES) return;
      // Each scene keeps its latest record, which its tab leads to.
      if (id === this.#current || this.#isOnlyOne(name)) continue;
      this.#entries.delete(id);
      size -= fragment.length;
    }
  }

  /** @param {string} scene */
  #isOnlyOne(scene) {
    return [...this.#entries.values()].filter(({ name }) => name === scene).length === 1;
  }
}

/** @returns {Map<number, { name: string, fragment: string }>} */
function readEntries() {
  try {
    /** @type {[number, { name: string, fragment: string }][]} */
    const entries = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "[]");
    return new Map(entries.filter(([, { fragment }]) => fragment.startsWith("#/")));
  } catch {
    // Storage is blocked, or holds something else. Each entry's URL is the next best.
    return new Map();
  }
}
