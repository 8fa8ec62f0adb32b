// The lab's two builds of the engine: a small one for the first view, and the whole.
import { load } from "../package/shared/loader.js";
import { download } from "./download.js";
import * as firstView from "./first-view.js";
import { PAGES } from "./pages.js";

const FIRST_SCENE = "gasket";

/** @type {import("../package/shared/host-types.js").PlayerClass | undefined} */
let whole;

export async function loadWholeEngine() {
  whole ??= await load(download(() => import("../pkg/gasket_motion.js")));
  return whole;
}

/**
 * The `Player` of a build that has the scene, with the least download. Either build lists every scene.
 * @param {string} route A scene's name, a page's, or nothing for the first scene.
 */
export async function loadEngineFor(route) {
  const isSmallEnough = route === "" || route === FIRST_SCENE || Object.hasOwn(PAGES, route);
  return isSmallEnough ? (whole ?? load(firstView)) : loadWholeEngine();
}
