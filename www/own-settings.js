// The settings that a panel or a page keeps for itself. They travel with the player's.

/** @import { Setting } from "../package/shared/route.js" */

/**
 * Names something that this browser keeps, such as a draft. It stays with its entry of the history,
 * and out of links.
 */
export const KEPT_KEY = "kept";

export class OwnSettings {
  #values;
  #onChange;

  /**
   * @param {Setting[]} settings
   * @param {() => void} onChange
   */
  constructor(settings, onChange) {
    this.#values = new Map(settings);
    this.#onChange = onChange;
  }

  /** @param {string} key */
  get(key) {
    return this.#values.get(key);
  }

  /**
   * @param {string} key
   * @param {string | undefined} text Nothing leaves the key out of links.
   */
  set(key, text) {
    if (text === this.#values.get(key)) return;
    if (text === undefined) this.#values.delete(key);
    else this.#values.set(key, text);
    this.#onChange();
  }

  /** Tells of a change that no setting may show, such as one to a script that is too long for a link. */
  touch() {
    this.#onChange();
  }

  /** @returns {Setting[]} */
  entries() {
    return [...this.#values];
  }
}
