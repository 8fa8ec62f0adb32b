// Carries an element's attributes to its player.
import { sentenceOf } from "../shared/message.js";
import { PLAYBACK_KEYS, applySetting, plainName } from "../shared/record.js";
import { isParameter } from "./catalogue.js";
import { OWN, isMisspelt, isOn } from "./names.js";

/** @import { SceneInfo } from "../../pkg/gasket_motion.js" */
/** @import { HostedPlayer } from "../shared/host-types.js" */

/** The player's, in the order they apply: after the parameters, which decide what they lead to. */
const LAST = [...PLAYBACK_KEYS, "theme", "autoplay"];
/** Those that the element has dealt with before there is a player. */
const NOT_THE_PLAYERS = ["scene", "src", "controls", "clicker", "live"];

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
  /** @type {Map<string, string>} What each attribute said when it was last applied. */
  #applied = new Map();
  /** @type {Map<string, string>} */
  #problems = new Map();

  /** @param {SceneInfo} scene */
  constructor(scene) {
    this.#scene = scene;
  }

  /** What is wrong with the attributes as they stand. */
  get problems() {
    return [...this.#problems.values()];
  }

  /**
   * Applies those that were added, changed or removed since the last call.
   * @param {HTMLElement} element
   * @param {HostedPlayer} player
   * @returns {unknown[]} The errors that this met. The other attributes still apply.
   */
  apply(element, player) {
    const [before, now] = [this.#applied, this.#read(element)];
    this.#applied = now;
    const changed = [...new Set([...before.keys(), ...now.keys()])]
      .filter((name) => before.get(name) !== now.get(name))
      .sort((one, other) => LAST.indexOf(one) - LAST.indexOf(other));
    return changed.flatMap((name) => {
      try {
        this.#problems.delete(name);
        const value = now.get(name);
        if (value === undefined) this.#unset(player, name);
        else set(player, name, now);
        return [];
      } catch (error) {
        this.#problems.set(name, sentenceOf(error));
        return [error];
      }
    });
  }

  /** @param {HTMLElement} element */
  #read(element) {
    /** @type {Map<string, string>} */
    const settings = new Map();
    for (const { name, value } of element.attributes) {
      // Another scene's parameter is passed over, so that one element can switch between scenes.
      if (isParameter(name)) {
        if (this.#parameter(plainName(name))) settings.set(plainName(name), value);
      } else if (OWN.includes(name)) {
        if (!NOT_THE_PLAYERS.includes(name)) settings.set(name, value);
      } else if (isMisspelt(name)) {
        // It goes on to the player, which names the valid ones.
        settings.set(name, value);
      }
    }
    return settings;
  }

  /**
   * @param {HostedPlayer} player
   * @param {string} name
   */
  #unset(player, name) {
    const parameter = this.#parameter(name);
    if (parameter) player.set(name, parameter.default);
    else if (name === "in") player.inputs = "";
    else if (name === "rate") player.rate = 1;
    else if (name === "theme")
      player.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  }

  /** @param {string} name */
  #parameter(name) {
    return this.#scene.parameters.find((parameter) => plainName(parameter.name) === name);
  }
}

/**
 * @param {HostedPlayer} player
 * @param {string} name
 * @param {Map<string, string>} settings All of them, since the inputs may override some.
 */
function set(player, name, settings) {
  const value = settings.get(name) ?? "";
  switch (name) {
    case "width":
    case "height":
      if (!readLength(value))
        throw new Error(`${name} must be pixels or a percentage; set other sizes in CSS`);
      break;
    case "theme":
      player.theme = /** @type {"light" | "dark"} */ (value);
      break;
    case "autoplay":
      if (!isOn(value)) player.pause();
      else if (!matchMedia("(prefers-reduced-motion: reduce)").matches) player.play();
      break;
    default: {
      const overridden = applySetting(player, [name, value], [...settings]);
      if (overridden.length > 0) throw new Error(overridden.join(" "));
    }
  }
}
