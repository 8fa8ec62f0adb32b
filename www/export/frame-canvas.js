// Draws a player's frames at any time and size, and leaves the player as it was.
import { html } from "../../package/shared/dom.js";
import { hostOf } from "../../package/shared/host.js";

/** @import { HostedPlayer } from "../../package/shared/host-types.js" */

export class FrameCanvas {
  #host;
  #context;
  /** What the player draws on. WebGL wipes its canvas once the browser has had a turn, so a frame is copied off it. */
  #surface;

  /** @param {HostedPlayer} player */
  constructor(player) {
    this.#host = hostOf(player);
    // A canvas that stays in main memory is several times faster to encode, and to draw on without a GPU.
    const context = html("canvas").getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("the browser has no memory left for a canvas");
    this.#context = context;
    this.#surface = this.#host.drawsIn2d ? context.canvas : html("canvas");
  }

  /** Holds the latest frame. */
  get canvas() {
    return this.#context.canvas;
  }

  /** @param {{ width: number, height: number }} size */
  resize({ width, height }) {
    for (const canvas of [this.#surface, this.canvas]) Object.assign(canvas, { width, height });
  }

  /**
   * @param {import("./frames.js").Position} position
   * @param {{ transparent?: boolean, captions?: boolean, skipUnchanged?: boolean }} [options]
   * @returns {boolean} False if it drew nothing, since the canvas holds that picture already.
   */
  draw({ time, step }, options) {
    const isNew = this.#host.drawOn(this.#surface, time, step, options);
    if (this.#surface !== this.canvas) this.#context.drawImage(this.#surface, 0, 0);
    return isNew;
  }

  /** The latest frame in RGBA. */
  pixels() {
    return this.#context.getImageData(0, 0, this.canvas.width, this.canvas.height).data;
  }

  close() {
    this.#host.stopDrawingOn(this.#surface);
  }
}
