// The routes that are not built-in scenes. Each is downloaded when it is opened.

/** @type {Record<string, { title: string, load: () => Promise<import("./showing.js").PageModule> }>} */
export const PAGES = {
  play: { title: "Playground", load: () => import("./playground/page.js") },
};

/**
 * For a scene, the link to its example in the playground.
 * @type {Record<string, string | undefined>}
 */
export const EXAMPLE_LINKS = {
  gasket: "#/play?example=gasket&t=3",
  mahjong: "#/play?example=mahjong&t=4.5",
};
