// Puts each new recording in the player, and keeps the playhead where the visitor had it.
import { prepareDocument } from "./document.js";
import { hostOf } from "./host.js";

export class Picture {
  /** Where the next recording opens, if not at the playhead. @type {number | undefined} */
  opensAt;
  #player;
  /** Where the playhead was before a shorter script pushed it back. @type {{ from: number, to: number } | undefined} */
  #pushed;

  /** @param {import("./host-types.js").HostedPlayer} player */
  constructor(player) {
    this.#player = player;
  }

  /** Whoever is looking at the end will be shown the new end, unless a shorter script has pushed them there. */
  followEnd() {
    const { time, duration, step } = this.#player;
    if (time > 0 && time === duration && !step && this.#pushed?.to !== time) this.opensAt = Infinity;
  }

  /**
   * Checks a document, and loads its fonts, solids and pictures.
   * @param {string} text
   */
  prepare(text) {
    return prepareDocument(/** @type {any} */ (this.#player.constructor), text);
  }

  /**
   * Throws, and changes nothing, if the player refuses the document.
   * @param {import("./host-types.js").DocumentSource} source
   */
  show(source) {
    const player = this.#player;
    const wanted = this.opensAt ?? (this.#pushed?.to === player.time ? this.#pushed.from : player.time);
    const keepsStep = this.opensAt === undefined && player.step !== null;
    hostOf(player).replace(source);
    // The player itself stays at a step, even if that has moved.
    if (keepsStep && player.step) return;
    const time = Math.min(wanted, player.duration);
    if (time !== player.time || player.step) player.seek(time);
    this.#pushed = wanted > time && wanted < Infinity ? { from: wanted, to: player.time } : undefined;
    this.opensAt = undefined;
  }
}
