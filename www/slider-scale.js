// How a slider's positions map to a numeric parameter's values.

/**
 * @typedef {object} Scale
 * @property {{ min: number, max: number, step: number }} track
 * @property {(position: number) => number} valueAt
 * @property {(value: number) => number} positionOf
 */

/** A range with more whole numbers than this is a list of names, such as seeds, not an amount. */
const MAX_SLIDER_SPAN = 1e7;
/** A range that spans this ratio gets a logarithmic slider. */
const LOGARITHMIC_RATIO = 100;
const LOGARITHMIC_STEPS = 100;

/**
 * @param {{ min: number, max: number, whole: boolean, step?: number }} range A script's control has
 *   a `step`, in which zero is any, and is always even.
 * @returns {Scale | undefined} Nothing where a slider would be of no use.
 */
export function sliderScale({ min, max, whole, step: given }) {
  if (max - min > MAX_SLIDER_SPAN || max <= min) return undefined;
  if (given !== undefined || min <= 0 || max / min < LOGARITHMIC_RATIO) {
    const step = given || (whole ? 1 : 10 ** Math.round(Math.log10((max - min) / 200)));
    return { track: { min, max, step }, valueAt: (position) => position, positionOf: (value) => value };
  }
  return {
    track: { min: 0, max: LOGARITHMIC_STEPS, step: 1 },
    valueAt(position) {
      const value = Number((min * (max / min) ** (position / LOGARITHMIC_STEPS)).toPrecision(2));
      return Math.min(max, Math.max(min, whole ? Math.round(value) : value));
    },
    positionOf: (value) => (LOGARITHMIC_STEPS * Math.log(value / min)) / Math.log(max / min),
  };
}
