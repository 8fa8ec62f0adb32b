// A player's frame as a list of named texts, which links, attributes and exports all carry.
import { sentenceOf } from "./message.js";

/** @import { SceneInfo } from "../pkg/gasket_motion.js" */
/** @import { LabPlayer } from "./internal.js" */
/** @import { Setting } from "./route.js" */

/**
 * The parameters that differ from their defaults, then the inputs (`in`) and the time (`t`).
 * When the inputs are too many to carry, `whole` is false and the settings open a fresh run.
 * @param {LabPlayer} player
 * @param {SceneInfo} scene
 * @returns {{ settings: Setting[], whole: boolean }}
 */
export function readSettings(player, scene) {
  const changed = scene.parameters.filter((parameter) => player.get(parameter.name) !== parameter.default);
  /** @type {Setting[]} */
  const settings = changed.map(({ name }) => [name, String(player.get(name))]);
  const { inputs } = player;
  if (inputs === null) return { settings, whole: false };
  if (inputs) settings.push(["in", inputs]);
  // Rounding up keeps the link at or after an input that was given at this very time.
  const rounded = Math.ceil(player.time * 1e6 - 1e-4) / 1e6;
  // After months, the rounding's own error is more than a tick.
  const time = player.time - rounded > 5e-10 ? player.time : rounded;
  if (time > 0) settings.push(["t", String(time)]);
  return { settings, whole: true };
}

/**
 * Applies every setting that is valid to a player at time zero.
 * @param {LabPlayer} player
 * @param {Setting[]} settings
 * @returns {string[]} What was wrong with the others.
 */
export function applySettings(player, settings) {
  /** @type {Set<string>} */
  const problems = new Set();
  /** @type {Map<string, Setting>} */
  const named = new Map();
  for (const [name, value] of settings) {
    const key = name.toLowerCase();
    const earlier = named.get(key)?.[1] ?? value;
    if (earlier !== value)
      problems.add(`${name.slice(0, 40)} is given more than once; the last value applies.`);
    named.set(key, [name, value]);
  }
  // Parameters come first, since they decide what the inputs do and how long the scene is.
  for (const key of new Set([...[...named.keys()].filter((key) => key !== "in" && key !== "t"), "in", "t"])) {
    const setting = named.get(key);
    try {
      if (setting) applySetting(player, setting);
    } catch (error) {
      problems.add(sentenceOf(error));
    }
  }
  return [...problems];
}

/**
 * @param {LabPlayer} player
 * @param {Setting} setting
 */
export function applySetting(player, [name, value]) {
  if (name.toLowerCase() === "t") player.seek(value);
  else if (name.toLowerCase() === "in") player.inputs = value;
  else player.set(name, value);
}

/**
 * A name without what differs between spellings of it: letter case, spaces, hyphens and punctuation.
 * @param {string} name
 */
export function plainName(name) {
  return name.toLowerCase().replace(/[\s_/;.,)"'“”‘’-]/g, "");
}

/**
 * The scene that `name` spells.
 * @param {SceneInfo[]} scenes
 * @param {string} name
 * @returns {SceneInfo}
 */
export function findScene(scenes, name) {
  const found = scenes.find((scene) => [scene.name, plainName(scene.title)].includes(plainName(name)));
  if (found) return found;
  const names = scenes.map((scene) => scene.name).join(", ");
  throw new Error(`unknown scene "${name.slice(0, 40)}": the scenes are ${names}`);
}
