// One group, with a tween for each object. tween.js has no Bézier easing, so it borrows GSAP's.
import { Easing, Group, Tween } from "@tweenjs/tween.js";
import { asObjects, valueOf } from "../work.js";
import { bezier } from "./gsap.js";

/** @type {import("../work.js").Entrant} */
export function prepare({ count, from, to, start, duration, easing }) {
  const [targets, ends] = [asObjects(from, count), asObjects(to, count)];
  const ease = easing === "cubic" ? Easing.Cubic.InOut : /** @type {(x: number) => number} */ (bezier);
  return () => {
    const group = new Group();
    targets.forEach((target, object) => {
      const tween = new Tween(target).to(ends[object], 1000 * duration).easing(ease);
      group.add(tween.start(1000 * start[object]));
    });
    // `false` drops the tweens that have ended.
    return { tick: (time) => group.update(1000 * time, false), value: valueOf(targets) };
  };
}
