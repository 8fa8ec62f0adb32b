// Places a property's values in time, by the options `times` and `ease`.

/** @typedef {import("./internal.js").MoveSettings} MoveSettings */

/**
 * How many keyframes the options are written for, if they say.
 * @param {MoveSettings} settings
 */
export const keyCountOf = ({ times, eases }) => times?.length ?? (eases && eases.length + 1);

/**
 * @template V
 * @param {MoveSettings} settings
 * @param {V[]} values
 */
export function keysOf(settings, values) {
  const { duration, ease, eases, times } = settings;
  const { length } = values;
  if (length !== (keyCountOf(settings) ?? length)) throw mismatch(settings, `it has ${length}`);
  const keys = values.map((value, at) => ({
    time: duration * (times?.[at] ?? at / (length - 1)),
    value,
    easing: eases?.[at] ?? ease,
  }));
  // The last value is held for the rest of the duration.
  if (keys[length - 1].time < duration) keys.push({ ...keys[length - 1], time: duration });
  return keys;
}

/** @type {(settings: MoveSettings, found: string) => Error} */
export function mismatch(settings, found) {
  const option = settings.times ? "times" : "ease";
  return new TypeError(`the option ${option} is for ${keyCountOf(settings)} keyframes, but ${found}`);
}
