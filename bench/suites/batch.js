// `Batch` and the swarm beside GSAP, anime.js, tween.js, Motion and PixiJS.
import { writeFileSync } from "node:fs";
import { startBrowser } from "../browser.js";
import { chartOf } from "./batch/chart.js";
import { PEERS, drawing, mahjong, settingUp, ticking } from "./batch/measures.js";
import { reportOf } from "./batch/report.js";

/** @import { Scale } from "./batch/measures.js" */
/** @typedef {Awaited<ReturnType<typeof measureAll>>} Results */

/** @type {Scale} */
const FULL = {
  count: 100_000,
  rounds: { warmUp: 4, timed: 21 },
  setUps: { warmUp: 2, timed: 5 },
  turnMs: 50,
};
/** @type {Scale} */
const QUICK = { count: 1000, rounds: { warmUp: 0, timed: 2 }, setUps: { warmUp: 0, timed: 2 }, turnMs: 1 };

const CHART = new URL("../../docs/performance.svg", import.meta.url);

export const title = "Batch";

/** @param {Scale} scale */
async function measureAll(scale) {
  const browser = await startBrowser();
  /** @type {<T>(what: string, task: () => Promise<T>) => Promise<T>} */
  const announce = (what, task) => (console.error(`  ${what}`), task());
  /** @param {Parameters<typeof ticking>[2]} heat @param {string[]} others */
  const ticks = (heat, ...others) =>
    announce(`frames: ${heat}`, () => ticking(browser, scale, heat, ["batch", ...others, ...PEERS]));
  try {
    return {
      scale,
      browser: browser.version,
      cubic: await ticks("cubic", "loop", "copy", "batch×10", "copy×10"),
      bezier: await ticks("bezier"),
      sparse: await ticks("sparse", "loop"),
      shuffled: await ticks("shuffled", "loop"),
      together: await ticks("together", "loop"),
      setUp: await announce("set-up", () => settingUp(browser, scale, ["batch", ...PEERS])),
      // With 100,000 tiles these sizes are 4 and 1.1 pixels.
      drawing: await announce("drawing", () => drawing(browser, scale, 3.6)),
      drawingFine: await announce("drawing: fine tiles", () => drawing(browser, scale, 1)),
      mahjong: await announce("Mah-Jongg", () => mahjong(browser, scale)),
    };
  } finally {
    await browser.close();
  }
}

/** @param {import("../run.js").Options} options */
export async function measure({ quick, write }) {
  const results = await measureAll(quick ? QUICK : FULL);
  const chart = chartOf(results);
  if (write) writeFileSync(CHART, chart);
  return reportOf(results, !quick);
}
