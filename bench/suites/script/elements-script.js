import { record } from "gasket-motion/script";
import { boxesFor, forEachPart } from "./boxes.js";

/** @type {import("../../page/work.js").Entrant} */
export function prepare(work) {
  const { boxes, keys, value } = boxesFor(work);
  const values = forEachPart((name) => (/** @type {number} */ box) => keys(box, name));
  const delay = (/** @type {number} */ box) => work.start[box];
  return async () => {
    const show = await record((stage) =>
      stage.to(boxes, values, { duration: work.duration, ease: "power2.inOut", delay }),
    );
    return { tick: (time) => show.seek(time), value, dispose: () => show.revert() };
  };
}
