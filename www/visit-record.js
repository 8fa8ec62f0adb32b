// The one record of a visit, put together from the player's settings and those of its panel or page.
import { PLAYBACK_KEYS, readSettings } from "../package/shared/record.js";
import { KEPT_KEY, OwnSettings } from "./own-settings.js";

/** @import { Setting } from "../package/shared/route.js" */
/** @import { Showing } from "./showing.js" */

/** @param {Setting} setting */
const isPlayback = ([key]) => PLAYBACK_KEYS.includes(key.toLowerCase());

export class VisitRecord {
  own;
  #scene;
  #ownKeys;
  /** @type {Showing | undefined} The player that holds the rest of the record. */
  #holder;
  /**
   * The rest, while no player holds it: before one has opened, after a failure, and while a guest
   * has been swapped in. `exact` may be too long for a link.
   * @type {{ settings: Setting[], exact: Setting[], whole: boolean }}
   */
  #putBy;

  /**
   * @param {string} scene
   * @param {Setting[]} settings
   * @param {string[] | "all"} ownKeys A page owns every key but those of playback.
   * @param {() => void} onChange Of an own setting.
   */
  constructor(scene, settings, ownKeys, onChange) {
    this.#scene = scene;
    this.#ownKeys = ownKeys;
    const own = settings.filter((setting) => this.#isOwn(setting));
    this.own = new OwnSettings(
      ownKeys === "all" ? own : own.map(([key, text]) => [key.toLowerCase(), text]),
      onChange,
    );
    this.#putBy = this.#restOf(settings);
  }

  /** What a new player should be given. */
  get forPlayer() {
    return this.#putBy.exact;
  }

  /** @param {{ own?: boolean, forHistory?: boolean }} [options] The history holds more than a link can. */
  read({ own = true, forHistory = false } = {}) {
    const rest = this.#holder ? readHolder(this.#holder, forHistory) : this.#putBy;
    const settings = forHistory ? rest.exact : rest.settings;
    const owned = own ? this.own.entries().filter(([key]) => forHistory || key !== KEPT_KEY) : [];
    const parameters = settings.filter((setting) => !isPlayback(setting));
    return {
      scene: this.#scene,
      settings: [...parameters, ...owned, ...settings.filter(isPlayback)],
      whole: rest.whole,
    };
  }

  /** @param {Showing} showing Its player has been given `forPlayer`. */
  handTo(showing) {
    this.#holder = showing;
  }

  /**
   * Takes the record back from the player that holds it, if one does.
   * @param {Setting[]} lastKnown For a player that has crashed, and cannot be read.
   */
  takeBack(lastKnown) {
    try {
      if (this.#holder) this.#putBy = readHolder(this.#holder, true);
    } catch {
      this.#putBy = this.#restOf(lastKnown);
    }
    this.#holder = undefined;
  }

  /** @param {Setting} setting */
  #isOwn(setting) {
    return this.#ownKeys === "all" ? !isPlayback(setting) : this.#ownKeys.includes(setting[0].toLowerCase());
  }

  /** @param {Setting[]} all */
  #restOf(all) {
    const settings = all.filter((setting) => !this.#isOwn(setting));
    return { settings, exact: settings, whole: true };
  }
}

/**
 * @param {Showing} showing
 * @param {boolean} anyLength Whether `exact` is needed.
 */
function readHolder({ player, scene, guest }, anyLength) {
  // A page keeps its parameters among its own settings.
  const declared = guest ? { parameters: [] } : scene;
  const { settings, whole } = readSettings(player, declared);
  const exact = whole || !anyLength ? settings : readSettings(player, declared, { anyLength }).settings;
  return { settings, exact, whole };
}
