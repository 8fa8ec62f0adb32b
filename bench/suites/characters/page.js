// Poses a crowd, with the engine and with three.js, down to each character's skinning matrices.
import { AnimationMixer, SkinnedMesh } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import init, { Crowd } from "../../../.tools/modules/models.js";
import { characterFile } from "./file.js";

/** @typedef {{ step: () => void, skinning: (member: number) => ArrayLike<number> }} Entrant */
/** @typedef {{ weights: number[], headStart: number }} Member */

const FRAME_SECONDS = 1 / 60;
const file = characterFile();
/** @type {Record<string, Entrant>} */
const entrants = {};

/** @param {Member[]} members @returns {Promise<Entrant>} */
async function engine(members) {
  await init();
  const crowd = new Crowd(file);
  for (const { weights, headStart } of members) crowd.add(Float64Array.from(weights), headStart);
  let frame = 0;
  return {
    step: () => crowd.pose(++frame * FRAME_SECONDS),
    skinning: (member) => crowd.skinning(member) ?? [],
  };
}

/** @param {Member[]} members @returns {Promise<Entrant>} */
async function three(members) {
  const { scene, animations } = await new GLTFLoader().parseAsync(file.buffer, "");
  const crowd = members.map(({ weights, headStart }) => {
    const root = clone(scene);
    const mixer = new AnimationMixer(root);
    animations.forEach((clip, index) => mixer.clipAction(clip).setEffectiveWeight(weights[index]).play());
    mixer.update(headStart);
    const { skeleton } = /** @type {SkinnedMesh} */ (root.children.find((it) => it instanceof SkinnedMesh));
    return { root, mixer, skeleton };
  });
  return {
    step() {
      for (const { root, mixer, skeleton } of crowd) {
        mixer.update(FRAME_SECONDS);
        root.updateMatrixWorld();
        skeleton.update();
      }
    },
    skinning: (member) => crowd[member].skeleton.boneMatrices ?? [],
  };
}

/** @param {number} count */
export async function gather(count) {
  const members = Array.from({ length: count }, (_, index) => {
    const parts = [3, 5, 7].map((cycle) => 1 + (index % cycle));
    const total = parts[0] + parts[1] + parts[2];
    return { weights: parts.map((part) => part / total), headStart: 0.0137 * index };
  });
  Object.assign(entrants, { engine: await engine(members), three: await three(members) });
}

/**
 * @param {string} entrant
 * @param {number} frames
 * @returns {number} Milliseconds for each.
 */
export function time(entrant, frames) {
  const began = performance.now();
  for (let frame = 0; frame < frames; frame++) entrants[entrant].step();
  return (performance.now() - began) / frames;
}

/**
 * @param {number} count
 * @returns {number} The largest difference between the entrants in any entry of any matrix.
 */
export function disagreement(count) {
  let largest = 0;
  for (let member = 0; member < count; member++) {
    const [ours, theirs] = [entrants.engine, entrants.three].map(({ skinning }) => skinning(member));
    for (let at = 0; at < theirs.length; at++) largest = Math.max(largest, Math.abs(ours[at] - theirs[at]));
  }
  return largest;
}
