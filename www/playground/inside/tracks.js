// A call's values, as the document's tracks hold them: a colour has one for each theme, and a text
// that is a number moves the count.
import { DARK, checkText, inTheme } from "./making.js";

const OFFSET = /^[+-]=/;

/**
 * @param {any[]} shapes
 * @param {Record<string, any>} values
 * @param {(targets: unknown, values: unknown) => void} set The executor's.
 * @param {(shape: any) => boolean} showsWords
 */
export function onTracks(shapes, values, set, showsWords) {
  const tracks = Object.assign({}, values);
  for (const name in DARK) {
    if (values[name] === undefined) continue;
    const colours = forEach(shapes, values[name]);
    tracks[name] = eachKey(colours, (colour) => inTheme(colour, 0));
    tracks[DARK[name]] = eachKey(colours, (colour) => inTheme(colour, 1));
  }
  if (values.text === undefined) return tracks;

  const texts = forEach(shapes, values.text);
  const worded = shapes.filter(showsWords);
  let counts = true;
  for (const key of texts.flat()) {
    checkText("text", key);
    counts &&= typeof key === "number" || (worded.length === 0 && OFFSET.test(key));
  }
  // A count takes the place of any words as it starts.
  if (counts && worded.length > 0) set(worded, { text: false });
  delete tracks.text;
  tracks[counts ? "count" : "text"] = eachKey(texts, counts ? (count) => count : String);
  return tracks;
}

/**
 * One value for all, or one for each shape. A function is called only once for each, as it may be random.
 * @param {any[]} shapes
 * @param {any} value
 * @returns {any[]}
 */
function forEach(shapes, value) {
  return typeof value === "function" ? shapes.map((shape, index) => value(index, shape)) : [value];
}

/**
 * Changes each value, or each of its keyframes, and gives them as the executor takes them.
 * @param {any[]} values
 * @param {(key: any) => unknown} change
 */
function eachKey(values, change) {
  const changed = values.map((value) => (Array.isArray(value) ? value.map(change) : change(value)));
  return changed.length === 1 ? changed[0] : (/** @type {number} */ index) => changed[index];
}
