// One animation of all objects, with composition off as its documentation advises for many targets.
import { animate, cubicBezier } from "animejs";
import { BEZIER, asObjects, valueOf } from "../work.js";

/** @type {import("../work.js").Entrant} */
export function prepare({ count, from, to, start, duration, easing }) {
  const targets = asObjects(from, count);
  /** @type {(values: Float32Array, first: number, scale?: number) => import("animejs").FunctionValue} */
  const each =
    (values, first, scale = 1) =>
    (_, object = 0) =>
      scale * values[first + object];
  // An animation's time counts from the end of its shortest delay.
  const origin = start.reduce((least, time) => Math.min(least, time));
  return () => {
    const animation = animate(targets, {
      x: each(to, 0),
      y: each(to, count),
      rotation: each(to, 2 * count),
      delay: each(start, 0, 1000),
      duration: 1000 * duration,
      ease: easing === "cubic" ? "inOutCubic" : cubicBezier(...BEZIER),
      composition: "none",
      autoplay: false,
    });
    return {
      tick: (time) => void animation.seek(1000 * (time - origin), true),
      value: valueOf(targets),
      dispose: () => animation.cancel(),
    };
  };
}
