// One stay on one route: its record, and the players that show it in turn.
import { hostOf } from "../package/shared/host.js";
import { sentenceOf } from "../package/shared/message.js";
import { applySettings } from "../package/shared/record.js";
import { formatRoute, parseRoute } from "../package/shared/route.js";
import { Display, announce, renewCanvas, sceneCanvas, showBusy } from "./display.js";
import { download } from "./download.js";
import { loadEngineFor, loadWholeEngine } from "./engine.js";
import { showFailure, showNotice } from "./notice.js";
import { PAGES } from "./pages.js";
import { PANELS } from "./panels/index.js";
import { currentTheme } from "./theme.js";
import { VisitRecord } from "./visit-record.js";

/** @import { HostedPlayer, PlayerClass } from "../package/shared/host-types.js" */
/** @import { Setting } from "../package/shared/route.js" */
/** @import { SceneInfo } from "../pkg/gasket_motion.js" */
/** @import { Guest, Showing } from "./showing.js" */

/** @typedef {(canvas: HTMLCanvasElement) => Guest} OpenGuest */
/** @typedef {NonNullable<Display["playhead"]>} Playhead */

export class Visit {
  record;
  #name;
  #page;
  #listeners;
  #hasEnded = false;
  /** @type {PlayerClass | undefined} */
  #Player;
  /** @type {Display | undefined} */
  #display;
  /** Ends what a page has started. */
  #pageEnding = new AbortController();
  /** @type {OpenGuest | undefined} The guest that has been swapped in. */
  #openGuest;
  /** Aborts at the next change to the record. */
  #unchanged = new AbortController();

  /**
   * @param {string} name A scene's or a page's.
   * @param {Setting[]} settings
   * @param {{ onChange: () => void, writeAddress: () => void, startEntry: () => void }} listeners
   */
  constructor(name, settings, listeners) {
    this.#name = name;
    this.#page = Object.hasOwn(PAGES, name) ? PAGES[name] : undefined;
    this.#listeners = listeners;
    const ownKeys = this.#page ? "all" : (PANELS[name]?.keys ?? []);
    this.record = new VisitRecord(name, settings, ownKeys, () => this.#hasEnded || this.#noteChange());
  }

  /**
   * @param {SceneInfo | undefined} scene Nothing for a page.
   * @returns {Promise<string[]>} What was wrong with the settings.
   */
  async begin(scene) {
    announce(scene ?? { title: this.#page?.title ?? "" });
    try {
      return await (this.#page ? this.#beginPage(this.#page) : this.#beginScene());
    } catch (error) {
      this.#fail(error);
      return [];
    }
  }

  end() {
    this.#hasEnded = true;
    this.#closeDisplay();
  }

  followTheme() {
    if (this.#display) this.#display.showing.player.theme = currentTheme();
  }

  #noteChange() {
    this.#unchanged.abort();
    this.#unchanged = new AbortController();
    this.#listeners.onChange();
  }

  async #beginScene() {
    this.#Player = await loadEngineFor(this.#name);
    if (this.#hasEnded) return [];
    let { player, problems } = this.#openScene();
    if (hostOf(player).needsWholeModule) {
      player.destroy();
      this.#Player = await loadWholeEngine();
      if (this.#hasEnded) return [];
      ({ player, problems } = this.#openScene());
    }
    this.#show(player);
    return problems;
  }

  /** Opens the scene on the record. */
  #openScene() {
    const player = new /** @type {PlayerClass} */ (this.#Player)(sceneCanvas(), this.#name);
    return { player, problems: applySettings(player, this.record.forPlayer) };
  }

  /** @param {(typeof PAGES)[string]} page */
  async #beginPage(page) {
    const { signal } = (this.#pageEnding = new AbortController());
    const { open } = await download(page.load);
    if (signal.aborted) return [];
    // A canvas keeps its kind of context for life, and a page's is 2D.
    renewCanvas();
    signal.addEventListener("abort", renewCanvas);
    const guest = await open({ canvas: sceneCanvas(), own: this.record.own, signal });
    if (signal.aborted) return (guest.player.destroy(), []);
    const showing = this.#show(guest.player, guest);
    // The page itself says why it is not ready.
    await guest.ready?.catch(() => {});
    if (signal.aborted) return [];
    const problems = applySettings(guest.player, this.record.forPlayer);
    this.record.handTo(showing);
    return problems;
  }

  /**
   * @param {HostedPlayer} player
   * @param {Guest} [guest]
   */
  #show(player, guest) {
    const ending = new AbortController();
    /** @type {Showing} */
    const showing = {
      player,
      guest,
      signal: ending.signal,
      own: this.record.own,
      get scene() {
        return { ...hostOf(player).scene, ...guest?.scene };
      },
      get theme() {
        return currentTheme();
      },
      record: (options) => this.record.read(options),
      link: () => location.href.split(/[?#]/)[0] + formatRoute(this.record.read()),
      writeAddress: this.#listeners.writeAddress,
      startEntry: this.#listeners.startEntry,
      untilChanged: () => this.#unchanged.signal,
      isPastItsEntrance: () => PANELS[this.#name]?.isPastItsEntrance?.(player) ?? false,
      adopt: (settings, { play = false } = {}) => this.#adopt(showing, settings, play),
      // A file may finish loading after the visitor has gone elsewhere.
      swap: (open) => void (ending.signal.aborted || this.#swap(open)),
      swapBack: () => void (ending.signal.aborted || this.#swap(undefined)),
      refresh: () => this.#display?.update(),
    };
    const onChange = () => {
      this.#noteChange();
      if (hostOf(player).needsWholeModule) this.#moveToWholeModule(showing);
    };
    const onFailure = (/** @type {unknown} */ error) => this.#fail(error);
    try {
      this.#display = new Display(showing, ending, { onChange, onFailure, retry: () => this.#retry() });
    } catch (error) {
      ending.abort();
      player.destroy();
      throw error;
    }
    if (!guest) this.record.handTo(showing);
    addEventListener("online", () => hostOf(player).needsWholeModule && onChange(), ending);
    return showing;
  }

  /**
   * The first view's module keeps any setting, but cannot draw them all.
   * @param {Showing} showing
   */
  async #moveToWholeModule(showing) {
    showBusy(true);
    try {
      this.#Player = await loadWholeEngine();
      if (!showing.signal.aborted) this.#reopen(this.#closeDisplay());
    } catch (error) {
      if (showing.signal.aborted || !hostOf(showing.player).needsWholeModule) return;
      showNotice([`This setting cannot be shown: ${sentenceOf(error)}`], {
        retry: () => this.#moveToWholeModule(showing),
        until: showing.untilChanged(),
      });
    } finally {
      showBusy(false);
    }
  }

  /**
   * @param {Showing} showing
   * @param {Setting[]} settings
   * @param {boolean} play
   */
  #adopt({ player, scene }, settings, play) {
    const defaults = scene.parameters.map(
      ({ name, default: value }) => /** @type {Setting} */ ([name, String(value)]),
    );
    const all = new Map([...defaults, ["t", "0"], ...settings]);
    if (scene.parameters.some(({ name }) => all.get(name) !== String(player.get(name))))
      this.#listeners.startEntry();
    player.rate = Math.abs(player.rate);
    const problems = applySettings(player, [...all]);
    if (problems.length > 0) showNotice(problems);
    if (play) player.play();
    this.#noteChange();
  }

  /** @param {OpenGuest | undefined} open Nothing for the scene itself. */
  #swap(open) {
    const playhead = this.#closeDisplay();
    try {
      this.#showInstead(open);
    } catch (error) {
      this.#reopen(playhead);
      throw error;
    }
  }

  /** @param {OpenGuest | undefined} open */
  #showInstead(open) {
    const guest = open?.(sceneCanvas());
    const player = guest?.player ?? this.#openScene().player;
    this.#show(player, guest);
    this.#openGuest = open;
    return player;
  }

  /**
   * Shows again what has just been closed, as it was.
   * @param {Playhead | undefined} playhead
   */
  #reopen(playhead) {
    try {
      const player = this.#showInstead(this.#openGuest);
      if (!playhead) return;
      player.seek(playhead.time);
      player.rate = playhead.rate || 1;
      if (playhead.playing) player.play();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Starts again on a new canvas. */
  #retry() {
    const playhead = this.#closeDisplay();
    renewCanvas();
    if (this.#page) this.begin(undefined);
    else this.#reopen(playhead);
  }

  /** @param {unknown} error */
  #fail(error) {
    if (this.#hasEnded) return;
    this.#closeDisplay();
    showFailure(error);
  }

  /**
   * Takes the record back, and lets the player go.
   * @returns {Playhead | undefined} Where it was.
   */
  #closeDisplay() {
    const display = this.#display;
    this.#display = undefined;
    this.record.takeBack(parseRoute(location.hash).settings);
    const playhead = display?.playhead;
    this.#pageEnding.abort();
    this.#unchanged.abort();
    this.#unchanged = new AbortController();
    display?.close();
    return playhead;
  }
}
