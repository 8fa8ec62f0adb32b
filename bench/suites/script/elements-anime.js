import { animate } from "animejs";
import { boxesFor, forEachPart } from "./boxes.js";

/** @type {import("../../page/work.js").Entrant} */
export function prepare(work) {
  const { boxes, keys, value } = boxesFor(work);
  return () => {
    const animation = animate(boxes, {
      ...forEachPart(
        (name) =>
          (/** @type {unknown} */ _, box = 0) =>
            keys(box, name),
      ),
      delay: (/** @type {unknown} */ _, box = 0) => 1000 * work.start[box],
      duration: 1000 * work.duration,
      ease: "inOutCubic",
      composition: "none",
      autoplay: false,
    });
    return {
      tick: (time) => void animation.seek(1000 * time, true),
      value,
      dispose: () => animation.cancel(),
    };
  };
}
