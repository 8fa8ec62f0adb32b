import { KEPT_KEY } from "../own-settings.js";

/**
 * @typedef {object} PanelEntry
 * @property {() => Promise<import("../showing.js").PanelModule>} load
 * @property {string[]} [keys] The panel's own settings in a link, in lower case.
 * @property {Partial<Record<keyof import("../showing.js").Places, string>>} [room] The height to keep
 *   in each place, so that the scene does not jump when the panel arrives.
 * @property {(player: any) => boolean} [isPastItsEntrance] As in `Showing`.
 */

/**
 * The scenes that have a panel of their own. Each is downloaded when its scene is opened.
 * @type {Record<string, PanelEntry | undefined>}
 */
export const PANELS = {
  gasket: { load: () => import("./gasket.js"), room: { above: "76px", lead: "19.5rem" } },
  blend: { load: () => import("./blend.js"), keys: ["easing", KEPT_KEY], room: { below: "12.5rem" } },
  mahjong: { load: () => import("./mahjong.js"), room: { below: "13.5rem" } },
  wave: { load: () => import("./wave.js"), keys: ["machine"] },
  ball: { load: () => import("./ball.js") },
  swarm: {
    load: () => import("./swarm.js"),
    isPastItsEntrance: (player) => player.get("word") !== "swarm" || player.state().formation === "word",
  },
};
