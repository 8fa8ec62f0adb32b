// One scene playing in one element, from its opening until it is replaced or removed.
import { sentenceOf } from "../message.js";
import { applySettings, readSettings } from "../settings.js";
import { Attributes } from "./attributes.js";
import { mountBar } from "./bar.js";

/** @import { SceneInfo } from "../../pkg/gasket_motion.js" */
/** @import { LabPlayer, LabPlayerClass } from "../internal.js" */
/** @import { Setting } from "../route.js" */
/** @import { View } from "./view.js" */

/**
 * @typedef {object} Bookmark All that it takes to go on where a screening ended.
 * @property {string} scene
 * @property {Attributes} attributes
 * @property {Setting[]} settings
 * @property {number} rate
 * @property {boolean} playing
 */

/**
 * Browsers keep about 16 WebGL contexts alive, and the page may want some. This many elements get
 * their own, which is faster; the rest share one.
 */
const MAX_OWN_CONTEXTS = 6;
/** @type {Set<Screening>} */
const withOwnContext = new Set();

export class Screening {
  /** @type {LabPlayer} */
  player;
  #host;
  #view;
  #scene;
  #attributes;
  #bar;
  #ending = new AbortController();
  #wasPlaying = false;

  /**
   * @param {object} parts
   * @param {HTMLElement} parts.host
   * @param {View} parts.view
   * @param {LabPlayerClass} parts.Player
   * @param {SceneInfo} parts.scene
   * @param {(error: unknown) => void} parts.onFailure
   */
  constructor({ host, view, Player, scene, onFailure }) {
    const canvas = view.showScene(scene);
    const own = withOwnContext.size < MAX_OWN_CONTEXTS;
    const player = own ? new Player(canvas, scene.name) : Player._sharingContext(canvas, scene.name);
    if (own) withOwnContext.add(this);
    this.player = player;
    this.#host = host;
    this.#view = view;
    this.#scene = scene;
    this.#attributes = new Attributes(scene, Player.scenes());

    const { signal } = this.#ending;
    this.#bar = mountBar({
      player,
      scene,
      bar: view.bar,
      attempt: (action) => this.#attempt(action),
      signal,
    });
    listenFirst(player, "onchange", () => this.#changed());
    listenFirst(player, "onerror", (error) => signal.aborted || onFailure(error));

    player.theme = view.theme;
    player._setOnScreen(false);
    const observer = new IntersectionObserver((entries) =>
      this.#attempt(() => player._setOnScreen(entries[entries.length - 1].isIntersecting)),
    );
    observer.observe(host);
    signal.addEventListener("abort", () => observer.disconnect());
    view.watchTheme((theme) => this.#attempt(() => (player.theme = theme)), signal);
  }

  /** @param {Bookmark} [bookmark] */
  begin(bookmark) {
    if (bookmark?.scene === this.#scene.name) {
      this.#attributes = bookmark.attributes;
      applySettings(this.player, bookmark.settings);
      this.player.rate = bookmark.rate || 1;
      if (bookmark.playing) this.player.play();
    }
    this.follow();
  }

  /** Applies the attributes that have changed. */
  follow() {
    for (const error of this.#attributes.apply(this.#host, this.player)) this.#report(error);
    this.#view.showProblems(this.#attributes.problems);
  }

  /** @returns {Bookmark | undefined} */
  bookmark() {
    try {
      const { rate, playing } = this.player;
      const { settings } = readSettings(this.player, this.#scene);
      return { scene: this.#scene.name, attributes: this.#attributes, settings, rate, playing };
    } catch {
      // The page has destroyed the player itself, so there is nothing to come back to.
      return undefined;
    }
  }

  end() {
    this.#ending.abort();
    withOwnContext.delete(this);
    this.#view.clear();
    this.player.destroy();
    if (this.#wasPlaying) this.#view.announce(new Event("pause"));
  }

  #changed() {
    this.#bar.update();
    const { playing, time, duration } = this.player;
    if (playing === this.#wasPlaying) return;
    this.#wasPlaying = playing;
    this.#view.announce(new Event(playing ? "play" : "pause"));
    if (!playing && time >= duration) this.#view.announce(new Event("ended"));
  }

  /** @param {() => void} action */
  #attempt(action) {
    try {
      action();
    } catch (error) {
      this.#view.showProblems([...this.#attributes.problems, sentenceOf(error)]);
      this.#report(error);
    }
  }

  /** @param {unknown} error */
  #report(error) {
    this.#view.announce(new ErrorEvent("error", { message: sentenceOf(error), error }));
  }
}

/**
 * Takes one of the player's callbacks, and leaves the page free to set it too.
 * @param {LabPlayer} player
 * @param {"onchange" | "onerror"} name
 * @param {(error?: Error) => void} ours
 */
function listenFirst(player, name, ours) {
  player[name] = (/** @type {Error[]} */ ...details) => {
    ours(...details);
    /** @type {((error?: Error) => void) | null} */ (player[name])?.(...details);
  };
  Object.defineProperty(player, name, { value: null, writable: true });
}
