// An animation for each object. Motion has its own frame loop, so its frames are asked for by hand.
import { BEZIER, asObjects, valueOf } from "../work.js";

/** @type {FrameRequestCallback | undefined} */
let nextFrame;
window.requestAnimationFrame = (callback) => ((nextFrame = callback), 0);

// Its production bundle sets a global.
await import("motion");
const motion = /** @type {typeof import("motion")} */ (Reflect.get(window, "Motion"));
motion.MotionGlobalConfig.useManualTiming = true;
export const { animate } = motion;

export const cubic = (/** @type {number} */ x) =>
  x < 0.5 ? 4 * x * x * x : 1 - 4 * (1 - x) * (1 - x) * (1 - x);

/** Gives a function that runs Motion's frame at so many seconds from now. */
export function startClock() {
  const { frameData } = motion;
  const began = frameData.timestamp;
  return (/** @type {number} */ time) => {
    frameData.timestamp = began + 1000 * time;
    nextFrame?.(frameData.timestamp);
  };
}

/** @type {import("../work.js").Entrant} */
export function prepare({ count, from, to, start, duration, easing }) {
  const [targets, ends] = [asObjects(from, count), asObjects(to, count)];
  const ease = easing === "cubic" ? cubic : BEZIER;
  return () => {
    const tick = startClock();
    const animations = targets.map((target, object) =>
      animate(target, ends[object], { delay: start[object], duration, ease }),
    );
    tick(0);
    return { tick, value: valueOf(targets), dispose: () => animations.forEach((it) => it.stop()) };
  };
}
