// The lab's two builds of the engine: a small one with the first scene, and the whole.
import * as firstView from "./first-view.js";
import { load } from "./loader.js";

const FIRST_SCENE = "gasket";

/** @type {import("./internal.js").LabPlayerClass | undefined} */
let whole;

/**
 * The `Player` of a build that has the scene, with the least download.
 * @param {string} scene Empty for the first.
 */
export async function loadEngineFor(scene) {
  if (scene !== "" && scene !== FIRST_SCENE) whole = await load(import("../pkg/gasket_motion.js"));
  return whole ?? load(firstView);
}
