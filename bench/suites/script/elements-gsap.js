import { gsap } from "gsap";
import { boxesFor } from "./boxes.js";

/** @type {import("../../page/work.js").Entrant} */
export function prepare(work) {
  const { boxes, start, end, value } = boxesFor(work);
  const options = { duration: work.duration, ease: "power2.inOut", lazy: false };
  return () => {
    const timeline = gsap.timeline({ paused: true });
    boxes.forEach((box, index) =>
      timeline.fromTo(box, start(index), { ...end(index), ...options }, work.start[index]),
    );
    gsap.ticker.sleep();
    return { tick: (time) => void timeline.totalTime(time, true), value, dispose: () => timeline.kill() };
  };
}
