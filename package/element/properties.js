// A property for each attribute, since Vue, Svelte, Lit and React set properties where they exist.
import { plainName } from "../shared/record.js";
import { DEFAULTS, PARAMETERS } from "./catalogue.js";
import { SWITCHES, isOn } from "./names.js";

/** What each of the element's own properties reads when its attribute is absent. */
const OWN_DEFAULTS = {
  scene: "gasket",
  src: "",
  width: "",
  height: "",
  theme: "",
  in: "",
  t: 0,
  step: 0,
  rate: 1,
  ...Object.fromEntries(SWITCHES.map((name) => [name, false])),
};
const NAMES = [...Object.keys(OWN_DEFAULTS), ...PARAMETERS];

/** @typedef {HTMLElement & { scene: string, player: { pause(): void } | null }} Reflecting */

/**
 * @param {Reflecting} element
 * @param {string} name
 */
function defaultOf(element, name) {
  const tables = [OWN_DEFAULTS, DEFAULTS[plainName(element.getAttribute("scene") ?? "gasket")] ?? {}];
  const all = /** @type {typeof DEFAULTS[string][]} */ ([...tables, ...Object.values(DEFAULTS)]);
  return all.find((defaults) => name in defaults)?.[name];
}

/**
 * The attribute's name as the page spelt it: `minAngle` may stand there as `min-angle`.
 * @param {HTMLElement} element
 * @param {string} name
 */
function spelling(element, name) {
  const spelt = isOwn(name) ? [] : element.getAttributeNames();
  return spelt.find((attribute) => plainName(attribute) === plainName(name)) ?? name;
}

/** @param {string} name */
const isOwn = (name) => name in OWN_DEFAULTS;

/**
 * @param {Reflecting} element
 * @param {string} name
 */
function read(element, name) {
  const [text, usual] = [element.getAttribute(spelling(element, name)), defaultOf(element, name)];
  if (text === null) return usual;
  if (typeof usual === "boolean") return isOn(text);
  // A number that only the player can read, such as "30deg", stays as it was written.
  return typeof usual === "number" && text.trim() && !Number.isNaN(Number(text)) ? Number(text) : text;
}

/**
 * @param {Reflecting} element
 * @param {string} name
 * @param {unknown} value
 */
function write(element, name, value) {
  const attribute = spelling(element, name);
  if (SWITCHES.includes(name)) {
    const on = typeof value === "string" ? isOn(value) : Boolean(value);
    if (name === "autoplay" && !on && read(element, name)) element.player?.pause();
    if (!on) element.removeAttribute(name);
    else if (!read(element, name)) element.setAttribute(name, "");
  } else if (value === null || value === undefined || (value === "" && isOwn(name))) {
    element.removeAttribute(attribute);
  } else element.setAttribute(attribute, String(value));
}

/** @param {HTMLElement} prototype */
export function reflectProperties(prototype) {
  for (const name of NAMES) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      enumerable: true,
      get() {
        return read(this, name);
      },
      set(value) {
        write(this, name, value);
      },
    });
  }
}

/**
 * Takes over the properties that were set before the element was defined, which hide the real ones.
 * @param {HTMLElement} element
 */
export function adoptEarlyProperties(element) {
  for (const name of NAMES.filter((name) => Object.hasOwn(element, name))) {
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
