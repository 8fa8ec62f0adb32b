// Shows one scene at a time: makes its player, and mounts the pieces of the screen on it.
import { Address } from "./address.js";
import { mountControls } from "./controls.js";
import { byId } from "./dom.js";
import { loadEngineFor } from "./engine.js";
import { showExplanation } from "./explanation.js";
import { mountFrameTime } from "./frame-time.js";
import { sentenceOf } from "./message.js";
import { setWorking, showFailure, showLoading, showNotice } from "./notice.js";
import { mountPanel } from "./panel.js";
import { formatRoute, parseRoute } from "./route.js";
import { applySettings, findScene, readSettings } from "./settings.js";
import { mountShare, showLinkIsWhole } from "./share.js";
import { currentTheme } from "./theme.js";
import { mountTransport } from "./transport.js";

/** @import { SceneInfo } from "../pkg/gasket_motion.js" */
/** @import { LabPlayer } from "./internal.js" */

/**
 * @typedef {object} Showing The scene on the screen.
 * @property {LabPlayer} player
 * @property {SceneInfo} scene
 * @property {AbortSignal} signal Aborts when the scene is left, or has failed.
 */

const PIECES = [mountTransport, mountControls, mountPanel, mountShare, mountFrameTime];
/** Browsers limit how often a page may rewrite its address. */
const ADDRESS_DELAY_MS = 350;

export class Lab {
  #scenes;
  #address;
  /** @type {Showing | undefined} */
  #showing;
  #ending = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #addressTimer;

  /** @param {SceneInfo[]} scenes */
  constructor(scenes) {
    this.#scenes = scenes;
    this.#address = new Address(this.#scenes);
  }

  /** Opens what the address bar says, paused. */
  async open() {
    if (this.#showing) this.#address.leave(this.#showing.scene.name, this.#link(this.#showing).fragment);
    this.#close();
    const route = parseRoute(this.#address.arrive());
    let [scene] = this.#scenes;
    /** @type {string[]} */
    const problems = [];
    try {
      if (route.scene) scene = findScene(this.#scenes, route.scene);
    } catch (error) {
      problems.push(sentenceOf(error));
    }
    this.#address.highlight(scene.name);
    showExplanation(scene);
    showLoading();
    const { signal } = this.#ending;
    try {
      const Player = await loadEngineFor(scene.name);
      if (signal.aborted) return;
      const player = new Player(byId("scene", HTMLCanvasElement), scene.name);
      this.#showing = { player, scene, signal };
      player.theme = currentTheme();
      problems.push(...applySettings(player, route.settings));
      player.draw();
      this.#mount(this.#showing);
    } catch (error) {
      if (signal.aborted) return;
      this.#fail(error);
    }
    showNotice(problems.map((problem) => `In this link, ${problem}`));
  }

  followTheme() {
    if (this.#showing) this.#showing.player.theme = currentTheme();
  }

  /** Puts the current frame in the address bar. */
  writeAddress() {
    clearTimeout(this.#addressTimer);
    this.#addressTimer = undefined;
    if (!this.#showing) return;
    const { fragment, whole } = this.#link(this.#showing);
    this.#address.write(this.#showing.scene.name, fragment);
    this.#address.keepForReload(fragment);
    showLinkIsWhole(whole);
  }

  /** @param {Showing} showing */
  #mount(showing) {
    const { player, scene, signal } = showing;
    const widgets = PIECES.map((mount) => mount(showing));
    signal.addEventListener("abort", () => widgets.forEach((widget) => widget.destroy?.()));
    const update = () => widgets.forEach((widget) => widget.update());
    // Playing alone leaves the address as it is, or it would flood the browser's history.
    const summarise = () =>
      String([player.playing || player.time, ...scene.parameters.map(({ name }) => player.get(name))]);
    let summary = summarise();
    let time = player.time;
    player.onchange = () => {
      update();
      const [before, timeBefore] = [summary, time];
      [summary, time] = [summarise(), player.time];
      // A change that moves no time may be an event.
      if (summary !== before || (time === timeBefore && player.inputs !== "")) {
        this.#addressTimer ??= setTimeout(() => this.writeAddress(), ADDRESS_DELAY_MS);
      }
    };
    player.onerror = (error) => this.#fail(error);
    // For the curious: the console can drive the scene.
    Object.assign(window, { player });
    update();
    setWorking(true);
  }

  /** @param {Showing} showing */
  #link({ player, scene }) {
    const { settings, whole } = readSettings(player, scene);
    return { fragment: formatRoute({ scene: scene.name, settings }), whole };
  }

  /** @param {unknown} error */
  #fail(error) {
    showFailure(error);
    this.#close();
  }

  #close() {
    clearTimeout(this.#addressTimer);
    this.#addressTimer = undefined;
    this.#ending.abort();
    this.#ending = new AbortController();
    this.#showing?.player.destroy();
    this.#showing = undefined;
    Object.assign(window, { player: undefined });
  }
}
