// One call of `to` for all objects.
import { record } from "gasket-motion/script";
import { asObjects, valueOf } from "../../page/work.js";

/** @type {import("../../page/work.js").Entrant} */
export function prepare({ count, from, to, start, duration }) {
  const targets = asObjects(from, count);
  const [x, y, rotation] = [0, 1, 2].map(
    (channel) => (/** @type {number} */ object) => to[channel * count + object],
  );
  const options = { duration, ease: "power2.inOut", delay: (/** @type {number} */ object) => start[object] };
  return async () => {
    const show = await record((stage) => stage.to(targets, { x, y, rotation }, options));
    return { tick: (time) => show.seek(time), value: valueOf(targets), dispose: () => show.revert() };
  };
}
