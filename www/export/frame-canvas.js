// Draws a player's frames at any time and size, and leaves the player as it was.
import { hostOf } from "../../package/shared/host.js";
import { html } from "../dom.js";

/** @import { HostedPlayer } from "../../package/shared/host-types.js" */

export class FrameCanvas {
  #host;
  /** WebGL wipes this one once the browser has had a turn, so each frame is copied off it. */
  #surface = html("canvas");
  #copy;

  /** @param {HostedPlayer} player */
  constructor(player) {
    this.#host = hostOf(player);
    const copy = html("canvas").getContext("2d", { willReadFrequently: true });
    if (!copy) throw new Error("the browser has no memory left for a canvas");
    this.#copy = copy;
  }

  /** Holds the latest frame. */
  get canvas() {
    return this.#copy.canvas;
  }

  /** @param {{ width: number, height: number }} size */
  resize({ width, height }) {
    for (const canvas of [this.#surface, this.canvas]) Object.assign(canvas, { width, height });
  }

  /** @param {number} time In seconds. */
  draw(time) {
    this.#host.drawOn(this.#surface, time);
    this.#copy.drawImage(this.#surface, 0, 0);
  }

  /** The latest frame in RGBA. */
  pixels() {
    return this.#copy.getImageData(0, 0, this.canvas.width, this.canvas.height).data;
  }

  close() {
    this.#host.stopDrawingOn(this.#surface);
  }
}
