// One scene playing in one element, from its opening until it is replaced or removed.
import { takeKeys } from "../present/clicker.js";
import { present } from "../present/presentation.js";
import { iconButton, mountBar } from "../shared/bar.js";
import { createCaptionReader } from "../shared/captions.js";
import { hostOf, openPlayer } from "../shared/host.js";
import { sentenceOf } from "../shared/message.js";
import { applySettings, findScene, readSettings } from "../shared/record.js";
import { Attributes } from "./attributes.js";
import { passGesturesUntilPressed } from "./input.js";
import { goLive } from "./live.js";
import { isOn } from "./names.js";

/** @import { HostedPlayer, PlayerClass, Source } from "../shared/host-types.js" */
/** @import { Setting } from "../shared/route.js" */
/** @import { View } from "./view.js" */

/**
 * @typedef {object} Bookmark All that it takes to go on where a scene was closed.
 * @property {string} content The name, address or text that it was opened from.
 * @property {Attributes} attributes
 * @property {Setting[]} settings
 * @property {boolean} playing
 * @property {import("./live.js").Moved} moved
 */

/**
 * Browsers keep about 16 WebGL contexts alive, and the page may want some. This many elements get
 * their own, which is faster; the rest share one.
 */
const MAX_OWN_CONTEXTS = 6;
/** @type {Set<OpenScene>} */
const withOwnContext = new Set();

const PRESENT = { label: "Present", icon: "M3.5 8V4.5H8M12 4.5h4.5V8M16.5 12v3.5H12M8 15.5H3.5V12" };

const CONTEXT_LOST =
  "The browser has taken away this picture's graphics, as it does when it runs short of them.";

export class OpenScene {
  /** @type {HostedPlayer} */
  player;
  #element;
  #view;
  #content;
  #attributes;
  #ending = new AbortController();
  #wasPlaying = false;
  #source;
  /** @type {Bookmark["moved"]} */
  #moved = {};
  /** @type {Map<string, AbortController>} For each switch that is on, what ends its effect. */
  #switchedOn = new Map();
  /** @type {string | undefined} */
  #liveProblem;

  /**
   * @param {object} parts
   * @param {HTMLElement} parts.element
   * @param {View} parts.view
   * @param {PlayerClass} parts.Player
   * @param {Source} parts.source
   * @param {string} parts.content
   * @param {(error: unknown) => void} parts.onFailure
   */
  constructor({ element, view, Player, source, content, onFailure }) {
    if (typeof source === "string") source = findScene(Player.scenes(), source).name;
    const sharedContext = withOwnContext.size >= MAX_OWN_CONTEXTS;
    const player = openPlayer(Player, view.showCanvas(), source, { sharedContext });
    if (!sharedContext) withOwnContext.add(this);
    const host = hostOf(player);
    view.describe(host.scene);
    this.player = player;
    this.#element = element;
    this.#view = view;
    this.#content = content;
    this.#source = source;
    this.#attributes = new Attributes(host.scene);

    const { signal } = this.#ending;
    const attempt = (/** @type {() => void} */ action) => this.#attempt(action);
    const { frame: parent, stage: picture, controls } = view;
    const presentIt = () => present({ player, parent, picture, controls, attempt, signal });
    const extras = typeof source === "string" ? [] : [iconButton(PRESENT, presentIt)];
    const bar = mountBar({ player, bar: view.bar, extras, attempt, signal });
    const captions = createCaptionReader(player);
    view.frame.append(captions.element);
    signal.addEventListener("abort", captions.destroy);
    host.on("change", () => (bar.update(), captions.update()), signal);
    for (const type of /** @type {const} */ (["play", "pause", "ended"]))
      host.on(type, () => this.#announce(type), signal);
    host.on("error", onFailure, signal);
    host.on("contextlost", () => this.#showContextLost(true), signal);
    host.on("contextrestored", () => this.#showContextLost(false), signal);

    player.theme = view.theme;
    view.watchTheme((theme) => attempt(() => (player.theme = theme)), signal);
    host.configure({ onScreen: false, takesTouch: false });
    const observer = new IntersectionObserver((entries) =>
      attempt(() => host.configure({ onScreen: entries[entries.length - 1].isIntersecting })),
    );
    observer.observe(element);
    signal.addEventListener("abort", () => observer.disconnect());
    passGesturesUntilPressed(
      view.stage,
      (takesTouch) => attempt(() => host.configure({ takesTouch })),
      signal,
    );
  }

  /** @param {Bookmark} [bookmark] */
  begin(bookmark) {
    if (bookmark) {
      this.#attributes = bookmark.attributes;
      this.#moved = bookmark.moved;
      applySettings(this.player, bookmark.settings);
      if (bookmark.playing) this.player.play();
    }
    this.follow();
  }

  /** Applies the attributes that have changed. */
  follow() {
    // The `rate` attribute plays backwards as the lab does: on past zero, in a scene that repeats.
    hostOf(this.player).configure({ wraps: this.#element.hasAttribute("rate") });
    for (const error of this.#attributes.apply(this.#element, this.player)) this.#report(error);
    this.#followSwitch("clicker", (signal) => {
      const page = this.#element.ownerDocument.defaultView ?? window;
      takeKeys(page, (direction) => this.#attempt(() => this.player[direction]()), signal);
    });
    this.#followSwitch("live", (signal) => this.#goLive(signal));
    this.#showProblems();
  }

  /**
   * @param {string} name An attribute's.
   * @param {(signal: AbortSignal) => void} start Is called when it turns on. The signal aborts when it turns off.
   */
  #followSwitch(name, start) {
    const running = this.#switchedOn.get(name);
    if (!isOn(this.#element.getAttribute(name))) {
      running?.abort();
      this.#switchedOn.delete(name);
    } else if (!running) {
      const ending = new AbortController();
      this.#switchedOn.set(name, ending);
      start(ending.signal);
    }
  }

  /** @param {AbortSignal} signal */
  #goLive(signal) {
    const tell = (/** @type {unknown} */ problem) => {
      if (signal.aborted) return;
      this.#liveProblem = problem ? sentenceOf(problem) : undefined;
      this.#showProblems();
      if (problem) this.#report(problem);
    };
    signal.addEventListener("abort", () => (this.#liveProblem = undefined));
    const figure = { source: this.#source, moved: this.#moved, parent: this.#view.controls };
    goLive({ ...figure, player: this.player, tell, signal }).catch(tell);
  }

  /** @returns {Bookmark | undefined} */
  bookmark() {
    try {
      const { settings } = readSettings(this.player, hostOf(this.player).scene, { anyLength: true });
      const { playing } = this.player;
      return { content: this.#content, attributes: this.#attributes, moved: this.#moved, settings, playing };
    } catch {
      // The page has destroyed the player itself, so there is nothing to come back to.
      return undefined;
    }
  }

  end() {
    this.#ending.abort();
    for (const ending of this.#switchedOn.values()) ending.abort();
    withOwnContext.delete(this);
    this.#view.clear();
    this.player.destroy();
    if (this.#wasPlaying) this.#announce("pause");
  }

  /** @param {"play" | "pause" | "ended"} type */
  #announce(type) {
    this.#wasPlaying = type === "play";
    this.#view.announce(new Event(type));
  }

  /** @param {string} [latest] It stays until the problems are next shown. */
  #showProblems(latest) {
    const problems = [...this.#attributes.problems, this.#liveProblem, latest];
    this.#view.showProblems(problems.filter((problem) => problem !== undefined));
  }

  /** @param {boolean} isLost */
  #showContextLost(isLost) {
    this.#showProblems(isLost ? CONTEXT_LOST : undefined);
    this.#view.offerRetry(isLost);
  }

  /** @param {() => void} action */
  #attempt(action) {
    try {
      action();
    } catch (error) {
      this.#showProblems(sentenceOf(error));
      this.#report(error);
    }
  }

  /** @param {unknown} error */
  #report(error) {
    this.#view.announce(new ErrorEvent("error", { message: sentenceOf(error), error }));
  }
}
