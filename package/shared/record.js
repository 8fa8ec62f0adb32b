// The record of what a visitor has set: a list of named texts, which the address, links, history,
// an element's attributes and exports all carry.
import { hostOf } from "./host.js";
import { sentenceOf } from "./message.js";

/** @import { SceneInfo } from "../../pkg/gasket_motion.js" */
/** @import { HostedPlayer } from "./host-types.js" */
/** @import { Setting } from "./route.js" */

/**
 * The inputs, the time, the step and the signed speed. They apply in this order and after the parameters,
 * which decide what the inputs do and how long the scene is.
 */
export const PLAYBACK_KEYS = ["in", "t", "step", "rate"];

/**
 * The parameters that differ from their defaults, then the playback keys.
 * When the inputs are too many to carry, `whole` is false and the settings open a fresh run.
 * @param {HostedPlayer} player
 * @param {Pick<SceneInfo, "parameters">} scene
 * @param {{ anyLength?: boolean }} [options] `anyLength` is for a record that need not fit in a link.
 * @returns {{ settings: Setting[], whole: boolean }}
 */
export function readSettings(player, scene, { anyLength = false } = {}) {
  const changed = scene.parameters.filter((parameter) => player.get(parameter.name) !== parameter.default);
  /** @type {Setting[]} */
  const settings = changed.map(({ name }) => [name, String(player.get(name))]);
  const inputs = anyLength ? hostOf(player).allInputs : player.inputs;
  if (inputs) settings.push(["in", inputs]);
  if (inputs !== null && player.time > 0) settings.push(["t", String(shortTime(player.time))]);
  // Steps can share a time, and a time that was rounded up is already past its pause.
  const { step } = player;
  if (step && (step > 1 || player.time > 0)) settings.push(["step", String(step)]);
  // The rate is zero only while a scrubber is held.
  if (player.rate !== 1 && player.rate !== 0) settings.push(["rate", String(player.rate)]);
  return { settings, whole: inputs !== null };
}

/** @param {number} time */
function shortTime(time) {
  // Rounding up keeps the link at or after an input that was given at this very time.
  const rounded = Math.ceil(time * 1e6 - 1e-4) / 1e6;
  // After months, the rounding's own error is more than a tick.
  return time - rounded > 5e-10 ? time : rounded;
}

/**
 * Applies every setting that is valid to a player at time zero.
 * @param {HostedPlayer} player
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
  const turnOf = (/** @type {Setting} */ [name]) => PLAYBACK_KEYS.indexOf(name.toLowerCase());
  const ordered = [...named.values()].sort((one, other) => turnOf(one) - turnOf(other));
  for (const setting of ordered) {
    try {
      for (const remark of applySetting(player, setting, ordered)) problems.add(remark);
    } catch (error) {
      problems.add(sentenceOf(error));
    }
  }
  return [...problems];
}

/**
 * @param {HostedPlayer} player
 * @param {Setting} setting
 * @param {Setting[]} [beside] All that were given with it.
 * @returns {string[]} A sentence for each of those that it overrides.
 */
export function applySetting(player, [name, value], beside = []) {
  const key = name.toLowerCase();
  if (key === "in") return hostOf(player).openInputs(value, beside);
  if (key === "t") player.seek(value);
  else if (key === "step") Object.assign(player, { step: value });
  else if (key === "rate") setRate(player, value);
  else player.set(name, value);
  return [];
}

/**
 * @param {HostedPlayer} player
 * @param {string} text
 */
function setRate(player, text) {
  const before = player.rate;
  // The player reads typed text, and names the valid range.
  Object.assign(player, { rate: text });
  if (player.rate !== 0) return;
  player.rate = before;
  throw new Error("rate must not be 0, or nothing would move");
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
