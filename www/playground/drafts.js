// Keeps what the visitor has typed. Every draft is in localStorage under a key of its own, so that tabs
// cannot lose each other's. One that is not there is held by its tab, which then asks before it closes.

const PREFIX = "gasket-motion-draft:";
const VERSION = 1;
const MAX_TITLE_LENGTH = 60;

/**
 * @typedef {object} Script
 * @property {string} source
 * @property {string} name Empty unless the visitor has named it.
 * @property {[name: string, text: string][]} values The controls that have been moved.
 */

/** @typedef {Script & { id: string, changed: number }} Draft */

/** The drafts that only this tab has. They outlast a reload in sessionStorage, if that has room. */
const unsaved = new Map(draftsIn(() => sessionStorage).map((draft) => [draft.id, draft]));
addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());

/**
 * Its name, or else the comment on its first line.
 * @param {Pick<Script, "name" | "source">} script
 */
export function titleOf({ name, source }) {
  const comment = /^\s*\/\/(.*)/.exec(source)?.[1] ?? "";
  return (name.trim() || comment.trim() || "Untitled").slice(0, MAX_TITLE_LENGTH);
}

/** The latest first. */
export function listDrafts() {
  const saved = draftsIn(() => localStorage).filter(({ id }) => !unsaved.has(id));
  return [...unsaved.values(), ...saved].sort((a, b) => b.changed - a.changed);
}

/** @type {(one: Script, other: Script) => boolean} */
const isSame = (one, other) =>
  one.source === other.source &&
  one.name === other.name &&
  JSON.stringify(one.values.toSorted()) === JSON.stringify(other.values.toSorted());

/** The draft that the script in this tab's editor is kept as, if it has one. */
export class OpenDraft {
  /** @type {string | undefined} */
  id;
  /** @type {Script} */
  #script = { source: "", name: "", values: [] };
  #isEdited = false;

  /**
   * @param {AbortSignal} signal
   * @param {() => void} onChange Called when another tab has changed the drafts.
   */
  constructor(signal, onChange) {
    const follow = () => (this.#followOtherTabs(), onChange());
    for (const type of ["storage", "beforeunload"]) addEventListener(type, follow, { signal });
  }

  /** Whether the draft would be lost with this tab. */
  get isUnsaved() {
    return this.id !== undefined && unsaved.has(this.id);
  }

  /**
   * Notes that another script is showing. If a draft is the same in every way, that is the one edited next.
   * @param {Script & { id?: string }} script
   */
  show(script) {
    this.id = script.id ?? listDrafts().find((draft) => isSame(draft, script))?.id;
    [this.#script, this.#isEdited] = [script, false];
  }

  /** @param {Script} script */
  keep(script) {
    if (this.id !== undefined && this.#isOverwritten(this.id)) this.id = undefined;
    this.id ??= `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))}`;
    [this.#script, this.#isEdited] = [script, true];
    const draft = { ...script, id: this.id, changed: Date.now() };
    if (write(() => localStorage, draft)) release(draft.id);
    else hold(draft);
  }

  remove() {
    if (this.id === undefined) return;
    release(this.id);
    tried(() => localStorage.removeItem(PREFIX + this.id));
    this.id = undefined;
  }

  #followOtherTabs() {
    const { id } = this;
    if (id === undefined || unsaved.has(id)) return;
    if (!read(() => localStorage, id)) hold({ ...this.#script, id, changed: Date.now() });
    else if (this.#isOverwritten(id)) {
      this.id = undefined;
      if (this.#isEdited) this.keep(this.#script);
    }
  }

  /** @param {string} id */
  #isOverwritten(id) {
    const draft = unsaved.get(id) ?? read(() => localStorage, id);
    return draft !== undefined && !isSame(draft, this.#script);
  }
}

/** @param {Draft} draft */
function hold(draft) {
  release(draft.id);
  unsaved.set(draft.id, draft);
  write(() => sessionStorage, draft);
}

/** @param {string} id */
function release(id) {
  if (unsaved.delete(id)) tried(() => sessionStorage.removeItem(PREFIX + id));
}

/**
 * @param {() => Storage} storage
 * @param {Draft} draft
 * @returns {boolean} Whether the browser has kept it.
 */
function write(storage, { id, source, name, values, changed }) {
  const text = JSON.stringify({ version: VERSION, source, name, values, changed });
  return tried(() => (storage().setItem(PREFIX + id, text), true)) ?? false;
}

/** @param {() => Storage} storage */
function draftsIn(storage) {
  const keys = tried(() => Object.keys(storage())) ?? [];
  return keys.flatMap((key) => (key.startsWith(PREFIX) && read(storage, key.slice(PREFIX.length))) || []);
}

/**
 * A draft, unless it is damaged or of another version.
 * @param {() => Storage} storage
 * @param {string} id
 * @returns {Draft | undefined}
 */
function read(storage, id) {
  const kept = tried(() => JSON.parse(storage().getItem(PREFIX + id) ?? "null"));
  const { version, source, name, values, changed } = kept ?? {};
  const isPair = (/** @type {unknown} */ pair) => Array.isArray(pair) && typeof pair[1] === "string";
  const isSound =
    version === VERSION &&
    typeof source === "string" &&
    typeof name === "string" &&
    Array.isArray(values) &&
    values.every(isPair);
  return isSound ? { id, source, name, values, changed: Number(changed) || 0 } : undefined;
}

/**
 * Storage may be blocked or full.
 * @template T
 * @param {() => T} use
 */
function tried(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
