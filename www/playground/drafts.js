// Keeps what the visitor has typed. Every draft is in localStorage, under a key of its own, and each
// tab also has the script that it shows in sessionStorage, so that tabs cannot lose each other's.

const PREFIX = "gasket-motion-draft:";
const TAB_KEY = "gasket-motion-playground";
const VERSION = 1;
const MAX_TITLE_LENGTH = 60;

/**
 * @typedef {object} Script
 * @property {string} source
 * @property {string} name Empty unless the visitor has named it.
 * @property {[name: string, text: string][]} values The controls that have been moved.
 */

/** @typedef {Script & { id: string, changed: number }} Draft */

/**
 * Its name, or else the comment on its first line.
 * @param {Pick<Script, "name" | "source">} script
 */
export function titleOf({ name, source }) {
  const comment = /^\s*\/\/(.*)/.exec(source)?.[1] ?? "";
  return (name.trim() || comment.trim() || "Untitled").slice(0, MAX_TITLE_LENGTH);
}

/** One tab's view of the drafts. A script becomes a draft when it is first edited. */
export class Drafts {
  /** The draft that the script in the editor is saved as. @type {string | undefined} */
  id;
  /** @type {Script | undefined} */
  #script;
  #edited = false;

  /**
   * @param {AbortSignal} signal
   * @param {() => void} onChange Called when another tab has changed the list.
   */
  constructor(signal, onChange) {
    const follow = () => {
      if (this.#edited && this.#script && this.#isOverwritten()) this.edit(this.#script);
      onChange();
    };
    addEventListener("storage", follow, { signal });
    signal.addEventListener("abort", () => this.#remember(false));
  }

  /** The latest first. @returns {Draft[]} */
  list() {
    const keys = tried(() => Object.keys(localStorage)) ?? [];
    const drafts = keys.flatMap((key) => (key.startsWith(PREFIX) && stored(key.slice(PREFIX.length))) || []);
    return drafts.sort((a, b) => b.changed - a.changed);
  }

  /**
   * Goes back to what this tab showed last.
   * @param {{ onlyIfOpen: boolean }} options Whether to pass over a script that was left for another scene.
   */
  resume({ onlyIfOpen }) {
    const kept = read(() => sessionStorage.getItem(TAB_KEY));
    if (!kept || (onlyIfOpen && !kept.open)) return undefined;
    /** @type {Script} */
    const script = { source: kept.source, name: kept.name, values: kept.values };
    [this.id, this.#script, this.#edited] = [kept.id, script, kept.edited === true];
    if (this.#edited && this.#isOverwritten()) this.edit(script);
    this.#remember(true);
    return script;
  }

  /**
   * Notes that another script is showing. If a draft has the same text, that is the one edited next.
   * @param {Script & { id?: string }} script
   */
  show(script) {
    this.id = script.id ?? this.list().find(({ source }) => source === script.source)?.id;
    [this.#script, this.#edited] = [script, false];
    this.#remember(true);
  }

  /**
   * @param {Script} script
   * @returns {boolean} Whether the browser has kept it.
   */
  edit(script) {
    if (this.id === undefined || this.#isOverwritten())
      this.id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const { source, name, values } = script;
    const text = JSON.stringify({ version: VERSION, source, name, values, changed: Date.now() });
    const saved = tried(() => (localStorage.setItem(PREFIX + this.id, text), true)) ?? false;
    [this.#script, this.#edited] = [script, true];
    this.#remember(true);
    return saved;
  }

  /** Deletes the draft that is showing. */
  remove() {
    tried(() => localStorage.removeItem(PREFIX + this.id));
    [this.id, this.#edited] = [undefined, false];
  }

  /** Whether another tab has saved something else in this tab's draft. */
  #isOverwritten() {
    const draft = this.id === undefined ? undefined : stored(this.id);
    return draft !== undefined && draft.source !== this.#script?.source;
  }

  /** @param {boolean} open */
  #remember(open) {
    const kept = { ...this.#script, version: VERSION, id: this.id, edited: this.#edited, open };
    if (this.#script) tried(() => sessionStorage.setItem(TAB_KEY, JSON.stringify(kept)));
  }
}

/**
 * @param {string} id
 * @returns {Draft | undefined}
 */
function stored(id) {
  const draft = read(() => localStorage.getItem(PREFIX + id));
  return draft && { ...draft, id };
}

/**
 * A script from storage, unless it is damaged or of another version.
 * @param {() => string | null} get
 */
function read(get) {
  const kept = tried(() => JSON.parse(get() ?? "null"));
  const isPair = (/** @type {unknown} */ pair) => Array.isArray(pair) && typeof pair[1] === "string";
  const isSound =
    kept?.version === VERSION &&
    typeof kept.source === "string" &&
    typeof kept.name === "string" &&
    Array.isArray(kept.values) &&
    kept.values.every(isPair);
  return isSound ? kept : undefined;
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
