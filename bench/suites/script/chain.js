// A script of many moves in a row.
import { record } from "gasket-motion/script";

const SEEKS = 20_000;

/**
 * Milliseconds to record one `await`, and to seek near the start and near the end.
 * @param {number} count
 */
export async function chain(count) {
  const target = { x: 0 };
  const began = performance.now();
  const show = await record(async (stage) => {
    for (let step = 1; step <= count; step++)
      await stage.to(target, { x: step }, { duration: 1, ease: "linear" });
  });
  const recording = (performance.now() - began) / count;

  /** @param {number} first The share of the show at which a tenth of it begins. */
  function seeking(first) {
    const began = performance.now();
    for (let seek = 0; seek < SEEKS; seek++) {
      const time = count * (first + 0.1 * ((seek * 0.618) % 1));
      show.seek(time);
      if (Math.abs(target.x - time) > 1e-5) throw new Error(`the chain is at ${target.x} after ${time} s`);
    }
    return (performance.now() - began) / SEEKS;
  }
  // Whichever came first would otherwise pay for compiling the code.
  seeking(0.45);
  return { recording, early: seeking(0), late: seeking(0.9) };
}
