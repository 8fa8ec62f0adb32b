// What one would write by hand for exactly this work: one style for each element, and no library.
import { boxesFor } from "./boxes.js";

/** @type {(progress: number) => number} */
const cubic = (progress) => (progress < 0.5 ? 4 * progress ** 3 : 1 - 4 * (1 - progress) ** 3);

const DECIMALS = Array.from({ length: 1000 }, (_, rest) => (rest / 1000).toFixed(3).slice(1));

/**
 * Prints by way of whole numbers, which is quickest. No value of the work is negative.
 * @type {(from: number, to: number, eased: number) => string}
 */
function mixed(from, to, eased) {
  const thousandths = Math.round(1000 * (from + (to - from) * eased));
  return Math.floor(thousandths / 1000) + DECIMALS[thousandths % 1000];
}

/** @type {import("../../page/work.js").Entrant} */
export function prepare(work) {
  const { boxes, start, end, value } = boxesFor(work);
  return () => {
    const moves = boxes.map(({ style }, box) => ({ style, from: start(box), to: end(box) }));
    const tick = (/** @type {number} */ time) =>
      moves.forEach(({ style, from, to }, box) => {
        const eased = cubic(Math.min(Math.max((time - work.start[box]) / work.duration, 0), 1));
        const place = `${mixed(from.x, to.x, eased)}px,${mixed(from.y, to.y, eased)}px`;
        style.transform = `translate(${place})rotate(${mixed(from.rotate, to.rotate, eased)}deg)`;
      });
    return { tick, value };
  };
}
