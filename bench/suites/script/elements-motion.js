import { animate, cubic, startClock } from "../../page/entrants/motion.js";
import { boxesFor, forEachPart } from "./boxes.js";

/** @type {import("../../page/work.js").Entrant} */
export function prepare(work) {
  const { boxes, keys, value } = boxesFor(work);
  return () => {
    const tick = startClock();
    const animations = boxes.map((box, index) =>
      animate(
        box,
        forEachPart((name) => keys(index, name)),
        { delay: work.start[index], duration: work.duration, ease: cubic },
      ),
    );
    tick(0);
    return { tick, value, dispose: () => animations.forEach((it) => it.stop()) };
  };
}
