// An animation for each object. Motion has its own frame loop, so its frames are asked for by hand.
import { BEZIER, asObjects, valueOf } from "../work.js";

/** @type {FrameRequestCallback | undefined} */
let nextFrame;
window.requestAnimationFrame = (callback) => ((nextFrame = callback), 0);

// Its production bundle sets a global.
await import("motion");
const { MotionGlobalConfig, animate, frameData } = /** @type {typeof import("motion")} */ (
  Reflect.get(window, "Motion")
);
MotionGlobalConfig.useManualTiming = true;

const cubic = (/** @type {number} */ x) => (x < 0.5 ? 4 * x * x * x : 1 - 4 * (1 - x) * (1 - x) * (1 - x));

/** @type {import("../work.js").Entrant} */
export function prepare({ count, from, to, start, duration, easing }) {
  const [targets, ends] = [asObjects(from, count), asObjects(to, count)];
  const ease = easing === "cubic" ? cubic : BEZIER;
  return () => {
    const began = frameData.timestamp;
    const tick = (/** @type {number} */ time) => {
      frameData.timestamp = began + 1000 * time;
      nextFrame?.(frameData.timestamp);
    };
    const animations = targets.map((target, object) =>
      animate(target, ends[object], { delay: start[object], duration, ease }),
    );
    tick(0);
    return { tick, value: valueOf(targets), dispose: () => animations.forEach((it) => it.stop()) };
  };
}
