// Keeps what the visitor has typed. Every draft is in localStorage under a key of its own, so that tabs
// cannot lose each other's. One that is not there is held by its tab, which then asks before it closes.
import { areImagesHeld, holdImages, keyOf, loadImages, storeImages } from "./draft-images.js";

const PREFIX = "gasket-motion-draft:";
/** Version 1 had no `imageKeys`. */
const VERSION = 2;
const MAX_TITLE_LENGTH = 60;

/**
 * @typedef {object} Script
 * @property {string} source
 * @property {string} name Empty unless the visitor has named it.
 * @property {[name: string, text: string][]} values The controls that have been moved.
 * @property {import("./images.js").ScriptImage[]} images
 */

/**
 * A script without its pictures, for which `imageKeys` stand.
 * @typedef {Omit<Script, "images"> & { imageKeys: string[], id: string, changed: number }} Draft
 */

/** The drafts that only this tab has. They outlast a reload in sessionStorage, if that has room. */
const unsaved = new Map(draftsIn(() => sessionStorage).map((draft) => [draft.id, draft]));
addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());

/**
 * Its name, or else the comment on its first line. Lines that are meant for a shell or an editor do not count.
 * @param {Pick<Script, "name" | "source">} script
 */
export function titleOf({ name, source }) {
  const comment =
    /^\s*\/\/(.*)/.exec(source.replace(/^(#!|\/\/\/ *<reference|\/\/ *@ts-|export *\{ *\}).*/gm, ""))?.[1] ??
    "";
  return (name.trim() || comment.trim() || "Untitled").slice(0, MAX_TITLE_LENGTH);
}

/** The latest first. */
export function listDrafts() {
  const saved = draftsIn(() => localStorage).filter(({ id }) => !unsaved.has(id));
  return [...unsaved.values(), ...saved].sort((a, b) => b.changed - a.changed);
}

/**
 * @param {Draft} draft
 * @returns {Promise<Script & { id: string }>}
 */
export async function scriptOf({ id, source, name, values, imageKeys }) {
  return { id, source, name, values, images: imageKeys.length > 0 ? await loadImages(id) : [] };
}

/** @type {(script: Script, id: string) => Draft} */
function draftOf({ source, name, values, images }, id) {
  return { id, source, name, values, imageKeys: images.map(keyOf), changed: Date.now() };
}

/** @type {(draft: Draft, script: Script) => boolean} */
function isSame(draft, script) {
  const rest = (/** @type {Draft} */ { name, values, imageKeys }) =>
    JSON.stringify([name, values.toSorted(), imageKeys]);
  return draft.source === script.source && rest(draft) === rest(draftOf(script, draft.id));
}

/** The draft that the script in this tab's editor is kept as, if it has one. */
export class OpenDraft {
  /** @type {string | undefined} */
  id;
  /** @type {Script} */
  #script = { source: "", name: "", values: [], images: [] };
  #isEdited = false;
  #isStoringImages = false;
  #onChange;

  /**
   * @param {AbortSignal} signal
   * @param {() => void} onChange Called when the drafts change by themselves, as in another tab.
   */
  constructor(signal, onChange) {
    this.#onChange = () => signal.aborted || onChange();
    const follow = () => (this.#followOtherTabs(), onChange());
    for (const type of ["storage", "beforeunload"]) addEventListener(type, follow, { signal });
  }

  /** Whether the draft would be lost with this tab. */
  get isUnsaved() {
    const { id } = this;
    return id !== undefined && (unsaved.has(id) || (areImagesHeld(id) && !this.#isStoringImages));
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
    const isStored =
      this.id !== undefined && !areImagesHeld(this.id) && script.images === this.#script.images;
    const hasImages = script.images.length + this.#script.images.length > 0;
    this.id ??= `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))}`;
    [this.#script, this.#isEdited] = [script, true];
    const draft = draftOf(script, this.id);
    if (hasImages && !isStored) this.#storeImages(draft.id, script.images);
    if (write(() => localStorage, draft)) release(draft.id);
    else hold(draft);
  }

  /** The draft stays as it is, and the next edit makes another. */
  leave() {
    this.id = undefined;
  }

  remove() {
    if (this.id === undefined) return;
    release(this.id);
    storeImages(this.id, []);
    tried(() => localStorage.removeItem(PREFIX + this.id));
    this.id = undefined;
  }

  /**
   * @param {string} id
   * @param {Script["images"]} images
   */
  async #storeImages(id, images) {
    this.#isStoringImages = true;
    await storeImages(id, images);
    this.#isStoringImages = false;
    this.#onChange();
  }

  #followOtherTabs() {
    const { id } = this;
    if (id === undefined || unsaved.has(id)) return;
    if (!read(() => localStorage, id)) {
      hold(draftOf(this.#script, id));
      holdImages(id, this.#script.images);
    } else if (this.#isOverwritten(id)) {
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
function write(storage, { id, ...draft }) {
  const text = JSON.stringify({ version: VERSION, ...draft });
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
  const { version, source, name, values, imageKeys = [], changed } = kept ?? {};
  const isPair = (/** @type {unknown} */ pair) => Array.isArray(pair) && typeof pair[1] === "string";
  const isSound =
    [1, VERSION].includes(version) &&
    Array.isArray(imageKeys) &&
    typeof source === "string" &&
    typeof name === "string" &&
    Array.isArray(values) &&
    values.every(isPair);
  return isSound ? { id, source, name, values, imageKeys, changed: Number(changed) || 0 } : undefined;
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
