// Mounts the pieces of the screen on one player, and keeps them up with it.
import { createCaptionReader } from "../package/shared/captions.js";
import { hostOf } from "../package/shared/host.js";
import { mountControls } from "./controls.js";
import { byId, setAttributes } from "./dom.js";
import { mountExplanation, showExplanation } from "./explanation.js";
import { mountFrameTime } from "./frame-time.js";
import { drawCurtain, setWorking, showLoading } from "./notice.js";
import { makeRoomFor, mountPanel } from "./panel.js";
import { mountShare } from "./share.js";
import { mountTransport } from "./transport.js";

/** @import { SceneInfo } from "../pkg/gasket_motion.js" */
/** @import { Showing, Widget } from "./showing.js" */

const PIECES = [
  mountExplanation,
  mountTransport,
  mountControls,
  mountShare,
  mountFrameTime,
  mountCaptionReader,
];
const CONTEXT_LOST =
  "The browser has stopped drawing this picture, perhaps because it ran short of graphics memory. Your settings are kept.";

/** The id of what had the focus when the last display closed. */
let focused = "";

export class Display {
  showing;
  #ending;
  /** @type {Widget[]} */
  #widgets = [];

  /**
   * @param {Showing} showing
   * @param {AbortController} ending The one behind the showing's signal.
   * @param {object} listeners
   * @param {() => void} listeners.onChange The record has changed, by more than playing.
   * @param {(error: unknown) => void} listeners.onFailure
   * @param {() => void} listeners.retry
   */
  constructor(showing, ending, { onChange, onFailure, retry }) {
    const { player, guest, signal } = showing;
    const host = hostOf(player);
    this.showing = showing;
    this.#ending = ending;
    setAttributes(byId("lab", HTMLElement), { "data-layout": guest?.layout });
    player.theme = showing.theme;
    host.configure({ wraps: true });
    player.draw();

    this.#widgets = PIECES.map((mount) => mount(showing));
    this.update();
    const panel = mountPanel(showing);
    this.#widgets.push(panel);
    setWorking(true);
    giveFocusBack();
    panel.mounted.then(() => signal.aborted || (giveFocusBack(), (focused = "")));

    let { time, step } = player;
    const follow = () => {
      // Playing alone leaves the address as it is, or it would flood the browser's history.
      if (!player.playing && (player.time !== time || player.step !== step)) onChange();
      ({ time, step } = player);
      this.update();
    };
    host.on("change", follow, signal);
    for (const type of /** @type {const} */ (["setting", "play", "pause"])) host.on(type, onChange, signal);
    host.on("error", onFailure, signal);
    host.on("contextlost", () => (player.pause(), drawCurtain(CONTEXT_LOST, retry)), signal);
    host.on("contextrestored", () => setWorking(true), signal);
    // For the curious: the console can drive the scene.
    Object.assign(window, { player });
  }

  /** Nothing for a player that has crashed. */
  get playhead() {
    try {
      const { time, rate, playing } = this.showing.player;
      return { time, rate, playing };
    } catch {
      return undefined;
    }
  }

  update() {
    for (const widget of this.#widgets) if (!this.#ending.signal.aborted) widget.update();
  }

  close() {
    focused = document.activeElement?.id ?? "";
    this.#ending.abort();
    for (const widget of this.#widgets) widget.destroy?.();
    this.showing.player.destroy();
    Object.assign(window, { player: undefined });
  }
}

/** @param {Showing} showing */
function mountCaptionReader({ player }) {
  const reader = createCaptionReader(player);
  sceneCanvas().after(reader.element);
  return reader;
}

function giveFocusBack() {
  if (document.activeElement === document.body)
    document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * Shows what is known of a scene while its player is on the way.
 * @param {Partial<SceneInfo>} scene
 */
export function announce(scene) {
  focused = "";
  setAttributes(byId("lab", HTMLElement), { "data-layout": undefined });
  makeRoomFor(scene.name ?? "");
  showExplanation(scene);
  showLoading();
}

/** @param {boolean} busy Whether the picture waits for a download. */
export function showBusy(busy) {
  byId("busy", HTMLElement).hidden = !busy;
}

export function sceneCanvas() {
  return byId("scene", HTMLCanvasElement);
}

/** A canvas whose context is lost for good never draws again. */
export function renewCanvas() {
  const canvas = sceneCanvas();
  canvas.replaceWith(canvas.cloneNode());
}
