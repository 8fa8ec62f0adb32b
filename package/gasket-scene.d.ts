import type { Player } from "../pkg/gasket_motion.js";

/**
 * `<gasket-scene scene="mahjong" deal="7" autoplay controls>`
 *
 * It dispatches `play`, `pause`, `ended` and `error`.
 */
export interface GasketSceneElement extends HTMLElement {
  /** The player, once the scene is open. A new scene, or a return to the page, brings a new promise. */
  readonly ready: Promise<Player>;
  /** `null` until the scene is open, and while the element is out of the page. */
  readonly player: Player | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "gasket-scene": GasketSceneElement;
  }
}
