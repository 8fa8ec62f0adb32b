// Ours, through the public interface.
import init, { Batch } from "gasket-motion";
import { BEZIER, CHANNELS } from "../work.js";

export const { memory } = await init();

/** @type {import("../work.js").Entrant} */
export const prepare =
  ({ count, from, to, start, duration, easing }) =>
  () => {
    const css = easing === "cubic" ? "easeInOutCubic" : `cubic-bezier(${BEZIER})`;
    const batch = new Batch({ channels: CHANNELS.length, from, to, start, duration, easing: css });
    /** @type {Float32Array} */
    let values;
    return {
      tick(time) {
        values = batch.sample(time);
      },
      value: (object, channel) => values[channel * count + object],
      dispose: () => batch.destroy(),
    };
  };
