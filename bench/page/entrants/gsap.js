// One paused timeline: with a tween for each object, or one for all when they start together.
import { gsap } from "gsap";
import { CustomEase } from "gsap/CustomEase";
import { BEZIER, asObjects, valueOf } from "../work.js";

gsap.registerPlugin(CustomEase);

/** GSAP's Bézier curve, which is a table and so the quickest that a peer has. */
export const bezier = CustomEase.create("bezier", BEZIER.join());

/**
 * @param {import("../work.js").Target[]} targets
 * @param {Omit<import("../work.js").Work, "from" | "stagger">} work
 */
export function timelineOf(targets, { count, to, start, duration, easing, isShuffled }) {
  const ease = easing === "cubic" ? gsap.parseEase("power2.inOut") : bezier;
  const timeline = gsap.timeline({ paused: true, autoRemoveChildren: true });
  // A timeline keeps its tweens sorted, which is quickest if they come that way.
  const order = [...start.keys()];
  if (isShuffled) order.sort((a, b) => start[a] - start[b]);
  for (const object of order) {
    const [x, y, rotation] = [to[object], to[count + object], to[2 * count + object]];
    timeline.to(targets[object], { x, y, rotation, duration, ease, lazy: false }, start[object]);
  }
  gsap.ticker.sleep();
  return timeline;
}

/**
 * @param {import("../work.js").Target[]} targets
 * @param {import("../work.js").Work} work
 */
function oneTweenOf(targets, { count, to, duration }) {
  const [x, y, rotation] = [0, 1, 2].map(
    (channel) => (/** @type {number} */ object) => to[channel * count + object],
  );
  const tween = gsap.to(targets, {
    x,
    y,
    rotation,
    duration,
    ease: "power2.inOut",
    lazy: false,
    paused: true,
  });
  gsap.ticker.sleep();
  return tween;
}

/** @type {import("../work.js").Entrant} */
export function prepare(work) {
  const targets = asObjects(work.from, work.count);
  return () => {
    const timeline = work.stagger === 0 ? oneTweenOf(targets, work) : timelineOf(targets, work);
    return {
      tick: (time) => void timeline.totalTime(time, true),
      value: valueOf(targets),
      dispose: () => timeline.kill(),
    };
  };
}
