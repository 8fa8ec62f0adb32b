/**
 * The scenes that have a panel of their own. Each is downloaded when its scene is opened.
 * @type {Record<string, (() => Promise<import("../internal.js").PanelModule>) | undefined>}
 */
export const PANELS = {
  gasket: () => import("./gasket.js"),
  blend: () => import("./blend.js"),
  mahjong: () => import("./mahjong.js"),
  wave: () => import("./wave.js"),
  ball: () => import("./ball.js"),
  swarm: () => import("./swarm.js"),
};
