// Tells the element's attributes, and misspellings of them, from those of HTML and of frameworks.
import { PLAYBACK_KEYS, plainName } from "../shared/record.js";
import { PARAMETERS } from "./catalogue.js";

/** The attributes that are either on or off. */
export const SWITCHES = ["controls", "autoplay", "clicker", "live"];
/** The element's own attributes. */
export const OWN = ["scene", "src", "width", "height", "theme", ...SWITCHES, ...PLAYBACK_KEYS];

/** HTML's attributes that are not properties of every element. */
const OF_HTML =
  /^(class|name|alt|loading|is|exportparts|item.*|on.*|tabindex|accesskey|contenteditable|inputmode|enterkeyhint|elementtiming|writingsuggestions)$/;
/** Frameworks' prefixes are short, as in `v-if`, `ng-class` and `hx-get`. */
const HYPHENATED_WORDS = /^(?!data-|aria-)[a-z]{3,}([-_][a-z]+)+$/;

/**
 * The fewest letters to add, drop or change to make one word of the other.
 * @param {string} one
 * @param {string} other
 */
function editDistance(one, other) {
  let row = Array.from({ length: other.length + 1 }, (_, index) => index);
  for (const letter of one) {
    const above = row;
    row = [above[0] + 1];
    for (let at = 0; at < other.length; at++)
      row.push(Math.min(row[at] + 1, above[at + 1] + 1, above[at] + Number(letter !== other[at])));
  }
  return row[other.length];
}

/**
 * Whether an attribute that is not one of ours was probably meant to be.
 * @param {string} name In lower case.
 */
export function isMisspelt(name) {
  if (/^[a-z]+$/.test(name)) return !OF_HTML.test(name) && !(name in HTMLElement.prototype);
  const isNear = (/** @type {string} */ known) =>
    editDistance(plainName(name), plainName(known)) <= Math.min(2, known.length / 3);
  return HYPHENATED_WORDS.test(name) && [...OWN, ...PARAMETERS].some(isNear);
}

/**
 * Whether an attribute that is a switch is on. Frameworks write a bound `false` as text.
 * @param {string | null | undefined} text
 */
export function isOn(text) {
  return typeof text === "string" && !/^(false|off|no|0)$/.test(plainName(text));
}
