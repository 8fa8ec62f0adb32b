// The address bar and the scene navigation, which together remember where the visitor has been.
import { byId, html, setAttributes } from "./dom.js";

/** @import { SceneInfo } from "../pkg/gasket_motion.js" */

/** History entries that keep their exact frame. Older ones fall back on their URL. */
const MAX_REMEMBERED = 100;
const STORAGE_KEY = "gasket-motion-frame";

export class Address {
  /** @type {Map<string, HTMLAnchorElement>} */
  #links = new Map();
  /**
   * By the time Back is reported, the entry that was left can no longer be rewritten. So each
   * entry has an id, and its last frame is kept here.
   * @type {Map<number, string>}
   */
  #leftAt = new Map();
  #entry = 0;

  /** @param {SceneInfo[]} scenes */
  constructor(scenes) {
    for (const { name, title } of scenes) this.#links.set(name, html("a", { href: `#/${name}` }, title));
    byId("navigation", HTMLElement).replaceChildren(...this.#links.values());
    this.#recoverFromReload();
  }

  /** Takes up the current history entry, and returns the fragment that it should open. */
  arrive() {
    this.#entry = history.state?.entry ?? Math.random();
    history.replaceState({ entry: this.#entry }, "");
    return this.#leftAt.get(this.#entry) ?? location.hash;
  }

  /**
   * A reload has chosen its address before the page can bring that up to date.
   * @param {string} fragment
   */
  keepForReload(fragment) {
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify([this.#entry, fragment]));
    } catch {
      // Storage is blocked, so a reload opens the frame in the address bar.
    }
  }

  #recoverFromReload() {
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    try {
      const [entry, fragment] = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "[]");
      if (arrival?.type === "reload" && typeof fragment === "string") this.#leftAt.set(entry, fragment);
    } catch {
      // As above.
    }
  }

  /** @param {string} scene */
  highlight(scene) {
    for (const [name, link] of this.#links) setAttributes(link, { "aria-current": name === scene && "page" });
  }

  /**
   * Shows the current frame's link in the address bar.
   * @param {string} scene
   * @param {string} fragment
   */
  write(scene, fragment) {
    // The visitor may have moved on to an entry that has not been reported yet.
    if (history.state?.entry === this.#entry && fragment !== location.hash) {
      history.replaceState(history.state, "", fragment);
    }
    this.#links.get(scene)?.setAttribute("href", fragment);
  }

  /**
   * Notes the frame at which a scene was left, for its link and for Back and Forward.
   * @param {string} scene
   * @param {string} fragment
   */
  leave(scene, fragment) {
    this.#links.get(scene)?.setAttribute("href", fragment);
    this.#leftAt.set(this.#entry, fragment);
    const [oldest] = this.#leftAt.keys();
    if (this.#leftAt.size > MAX_REMEMBERED) this.#leftAt.delete(oldest);
  }
}
