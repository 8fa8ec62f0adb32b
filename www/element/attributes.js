// Carries an element's attributes to its player.
import { sentenceOf } from "../message.js";
import { applySetting, plainName } from "../settings.js";

/** @import { SceneInfo } from "../../pkg/gasket_motion.js" */
/** @import { LabPlayer } from "../internal.js" */

/** In the order they apply, after the parameters, which decide what they lead to. */
const PLAYBACK = ["in", "t", "theme", "autoplay"];
/** The element's own, HTML's that are not properties of every element, and any framework's. */
const NOT_A_SETTING =
  /^(scene|controls|class|name|alt|loading|is|exportparts|item.*|on.*|tabindex|accesskey|contenteditable|inputmode|enterkeyhint|elementtiming|writingsuggestions)$|[^a-z]/;

/**
 * A `width` or `height` attribute as a CSS length, or nothing if it is not one.
 * @param {string} text
 */
export function readLength(text) {
  const [, number, unit] = /^(\d+(?:\.\d+)?) ?(px|%)?;?$/i.exec(text.trim()) ?? [];
  return number && number + (unit ?? "px");
}

export class Attributes {
  #scene;
  #parametersOfOthers;
  /** @type {Map<string, string>} What each attribute said when it was last applied. */
  #applied = new Map();
  /** @type {Map<string, string>} */
  #problems = new Map();

  /**
   * @param {SceneInfo} scene
   * @param {SceneInfo[]} scenes
   */
  constructor(scene, scenes) {
    this.#scene = scene;
    this.#parametersOfOthers = scenes.flatMap(({ parameters }) =>
      parameters.map(({ name }) => plainName(name)),
    );
  }

  /** What is wrong with the attributes as they stand. */
  get problems() {
    return [...this.#problems.values()];
  }

  /**
   * Applies those that were added, changed or removed since the last call.
   * @param {HTMLElement} host
   * @param {LabPlayer} player
   * @returns {unknown[]} The errors that this met. The other attributes still apply.
   */
  apply(host, player) {
    const [before, now] = [this.#applied, this.#read(host)];
    this.#applied = now;
    const changed = [...new Set([...before.keys(), ...now.keys()])]
      .filter((name) => before.get(name) !== now.get(name))
      .sort((one, other) => PLAYBACK.indexOf(one) - PLAYBACK.indexOf(other));
    return changed.flatMap((name) => {
      try {
        this.#problems.delete(name);
        const value = now.get(name);
        if (value === undefined) this.#unset(player, name);
        else set(player, name, value);
        return [];
      } catch (error) {
        this.#problems.set(name, sentenceOf(error));
        return [error];
      }
    });
  }

  /** @param {HTMLElement} host */
  #read(host) {
    /** @type {Map<string, string>} */
    const settings = new Map();
    for (const { name, value } of host.attributes) {
      const plain = plainName(name);
      // A misspelt parameter goes on to the player, which names the valid ones. Another scene's
      // does not, so that one element can switch between scenes.
      const foreign =
        NOT_A_SETTING.test(name) || name in HTMLElement.prototype || this.#parametersOfOthers.includes(plain);
      if (this.#parameter(plain) || !foreign) settings.set(plain, value);
    }
    return settings;
  }

  /**
   * @param {LabPlayer} player
   * @param {string} name
   */
  #unset(player, name) {
    const parameter = this.#parameter(name);
    if (parameter) player.set(name, parameter.default);
    else if (name === "in") player.inputs = "";
    else if (name === "theme")
      player.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  }

  /** @param {string} name */
  #parameter(name) {
    return this.#scene.parameters.find((parameter) => plainName(parameter.name) === name);
  }
}

/**
 * @param {LabPlayer} player
 * @param {string} name
 * @param {string} value
 */
function set(player, name, value) {
  if (name === "width" || name === "height") {
    if (!readLength(value)) throw new Error(`${name} must be pixels or a percentage; set other sizes in CSS`);
  } else if (name === "theme") player.theme = /** @type {"light" | "dark"} */ (value);
  else if (name !== "autoplay") applySetting(player, [name, value]);
  else if (!matchMedia("(prefers-reduced-motion: reduce)").matches) player.play();
}
