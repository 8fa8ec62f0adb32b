/**
 * The scenes that have a panel of their own. Each is downloaded when its scene is opened.
 * `below` keeps room for one under the scene, so that the scene does not jump when it arrives.
 * @type {Record<string, { load: () => Promise<import("../internal.js").PanelModule>, below?: true } | undefined>}
 */
export const PANELS = {
  gasket: { load: () => import("./gasket.js") },
  blend: { load: () => import("./blend.js"), below: true },
  mahjong: { load: () => import("./mahjong.js"), below: true },
  wave: { load: () => import("./wave.js") },
  ball: { load: () => import("./ball.js") },
  swarm: { load: () => import("./swarm.js") },
};
