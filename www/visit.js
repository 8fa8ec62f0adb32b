// One stay on one route: its record, and the players that show it in turn.
import { hostOf } from "../package/shared/host.js";
import { sentenceOf } from "../package/shared/message.js";
import { PLAYBACK_KEYS, applySettings, readSettings } from "../package/shared/record.js";
import { formatRoute, parseRoute } from "../package/shared/route.js";
import { download } from "./download.js";
import { loadEngineFor, loadWholeEngine } from "./engine.js";
import { showFailure, showNotice } from "./notice.js";
import { OwnSettings } from "./own-settings.js";
import { PAGES } from "./pages.js";
import { PANELS } from "./panels/index.js";
import { Screen, announce, renewCanvas, sceneCanvas, showBusy } from "./screen.js";
import { currentTheme } from "./theme.js";

/** @import { HostedPlayer, PlayerClass } from "../package/shared/host-types.js" */
/** @import { Setting } from "../package/shared/route.js" */
/** @import { SceneInfo } from "../pkg/gasket_motion.js" */
/** @import { Guest, Showing } from "./showing.js" */

/** @typedef {(canvas: HTMLCanvasElement) => Guest} OpenGuest */

export class Visit {
  #name;
  #page;
  #listeners;
  #own;
  #hasEnded = false;
  /** @type {PlayerClass | undefined} */
  #Player;
  /** @type {Screen | undefined} */
  #screen;
  /** Ends what a page has started. */
  #pageEnding = new AbortController();
  /**
   * The player's part of the record, while no player holds it: before it has opened, after a
   * failure, and while a guest has been swapped in.
   * @type {{ settings: Setting[], exact: Setting[], whole: boolean } | undefined}
   */
  #putBy;
  /** @type {OpenGuest | undefined} The guest that has been swapped in. */
  #openGuest;

  /**
   * @param {string} name A scene's or a page's.
   * @param {Setting[]} settings
   * @param {{ onChange: () => void, onNewEntry: () => void }} listeners
   */
  constructor(name, settings, listeners) {
    this.#name = name;
    this.#page = Object.hasOwn(PAGES, name) ? PAGES[name] : undefined;
    this.#listeners = listeners;
    /** @type {[Setting[], Setting[]]} */
    const [own, others] = [[], []];
    for (const [key, value] of settings) {
      const lower = key.toLowerCase();
      if (PANELS[name]?.keys?.includes(lower)) own.push([lower, value]);
      else (this.#page && !PLAYBACK_KEYS.includes(lower) ? own : others).push([key, value]);
    }
    this.#own = new OwnSettings(own, () => this.#hasEnded || listeners.onChange());
    this.#putBy = { settings: others, exact: others, whole: true };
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
    this.#closeScreen();
  }

  followTheme() {
    if (this.#screen) this.#screen.showing.player.theme = currentTheme();
  }

  /** @param {{ own?: boolean, anyLength?: boolean }} [options] */
  record({ own = true, anyLength = false } = {}) {
    const held = this.#putBy ?? this.#readPlayer(anyLength);
    const settings = anyLength ? held.exact : held.settings;
    const isPlayback = (/** @type {Setting} */ [key]) => PLAYBACK_KEYS.includes(key.toLowerCase());
    const parameters = settings.filter((setting) => !isPlayback(setting));
    return {
      scene: this.#name,
      settings: [...parameters, ...(own ? this.#own.entries() : []), ...settings.filter(isPlayback)],
      whole: held.whole,
    };
  }

  /** @param {boolean} anyLength Whether `exact` is needed. */
  #readPlayer(anyLength) {
    const { player, scene, guest } = /** @type {Screen} */ (this.#screen).showing;
    // A page keeps its parameters among its own settings.
    const read = readSettings.bind(null, player, guest ? { parameters: [] } : scene);
    const { settings, whole } = read();
    return { settings, whole, exact: whole || !anyLength ? settings : read({ anyLength }).settings };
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

  /** Opens the scene on the record that was put by. */
  #openScene() {
    const player = new /** @type {PlayerClass} */ (this.#Player)(sceneCanvas(), this.#name);
    return { player, problems: applySettings(player, this.#putBy?.exact ?? []) };
  }

  /** @param {(typeof PAGES)[string]} page */
  async #beginPage(page) {
    const { signal } = (this.#pageEnding = new AbortController());
    const { open } = await download(page.load);
    if (signal.aborted) return [];
    const guest = await open({ canvas: sceneCanvas(), own: this.#own, signal });
    if (signal.aborted) return (guest.player.destroy(), []);
    this.#show(guest.player, guest);
    // The page itself says why it is not ready.
    await guest.ready?.catch(() => {});
    if (signal.aborted) return [];
    const problems = applySettings(guest.player, this.#putBy?.exact ?? []);
    this.#putBy = undefined;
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
      own: this.#own,
      get scene() {
        return { ...hostOf(player).scene, ...guest?.scene };
      },
      get theme() {
        return currentTheme();
      },
      record: (options) => this.record(options),
      link: () => location.href.split(/[?#]/)[0] + formatRoute(this.record()),
      adopt: (settings, { play = false } = {}) => this.#adopt(showing, settings, play),
      swap: (open) => this.#swap(open),
      swapBack: () => this.#swap(undefined),
      refresh: () => this.#screen?.update(),
    };
    const onChange = () => {
      this.#listeners.onChange();
      if (hostOf(player).needsWholeModule) this.#moveToWholeModule(showing);
    };
    const onFailure = (/** @type {unknown} */ error) => this.#fail(error);
    try {
      this.#screen = new Screen(showing, ending, { onChange, onFailure, retry: () => this.#retry() });
    } catch (error) {
      ending.abort();
      player.destroy();
      throw error;
    }
    if (!guest) this.#putBy = undefined;
  }

  /**
   * The first view's module keeps any setting, but cannot draw them all.
   * @param {Showing} showing
   */
  async #moveToWholeModule(showing) {
    showBusy(true);
    try {
      this.#Player = await loadWholeEngine();
      if (showing.signal.aborted) return;
      const { playing } = showing.player;
      this.#swap(undefined);
      if (playing) this.#screen?.showing.player.play();
    } catch (error) {
      const retry = () => this.#moveToWholeModule(showing);
      if (!showing.signal.aborted) showNotice([`This setting cannot be shown: ${sentenceOf(error)}`], retry);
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
    this.#listeners.onNewEntry();
    const defaults = scene.parameters.map(
      ({ name, default: value }) => /** @type {Setting} */ ([name, String(value)]),
    );
    player.rate = Math.abs(player.rate);
    const problems = applySettings(player, [...new Map([...defaults, ["t", "0"], ...settings])]);
    if (problems.length > 0) showNotice(problems);
    if (play) player.play();
    this.#listeners.onChange();
  }

  /** @param {OpenGuest | undefined} open Nothing for the scene itself. */
  #swap(open) {
    const before = this.#screen?.showing.player;
    const [openBefore, time, rate, playing] = [this.#openGuest, before?.time, before?.rate, before?.playing];
    this.#closeScreen();
    try {
      this.#showInstead(open);
    } catch (error) {
      this.#recover(() => {
        const player = this.#showInstead(openBefore);
        player?.seek(time ?? 0);
        if (player && rate) player.rate = rate;
        if (playing) player?.play();
      });
      throw error;
    }
  }

  /** @param {OpenGuest | undefined} open */
  #showInstead(open) {
    if (open) {
      const guest = open(sceneCanvas());
      this.#show(guest.player, guest);
    } else {
      this.#show(this.#openScene().player);
    }
    this.#openGuest = open;
    return this.#screen?.showing.player;
  }

  /** Starts again on a new canvas, with all that was set. */
  #retry() {
    const time = this.#screen?.showing.player.time ?? 0;
    this.#closeScreen();
    renewCanvas();
    if (this.#page) this.begin(undefined);
    else this.#recover(() => this.#showInstead(this.#openGuest)?.seek(time));
  }

  /** @param {() => void} action */
  #recover(action) {
    try {
      action();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    if (this.#hasEnded) return;
    this.#closeScreen();
    showFailure(error);
  }

  #closeScreen() {
    this.#pageEnding.abort();
    if (!this.#screen) return;
    try {
      this.#putBy ??= this.#readPlayer(true);
    } catch {
      // A player that has crashed cannot be read. The address has its last record.
      const { settings } = parseRoute(location.hash);
      const others = settings.filter(([key]) => this.#own.get(key) === undefined);
      this.#putBy = { settings: others, exact: others, whole: true };
    }
    this.#screen.close();
    this.#screen = undefined;
  }
}
