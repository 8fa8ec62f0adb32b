// The benchmark from end to end. Start it with scripts/bench, which builds first.
import { readFileSync, writeFileSync } from "node:fs";
import { cpus, platform } from "node:os";
import { startBrowser } from "./browser.js";
import { chartOf } from "./chart.js";
import { firstViewSize } from "./first-view.js";
import { PEERS, drawing, mahjong, settingUp, ticking } from "./measures.js";
import { reportOf } from "./report.js";

/** @import { Scale } from "./measures.js" */
/** @typedef {Awaited<ReturnType<typeof measure>>} Results */

/** @type {Scale} */
const FULL = {
  count: 100_000,
  rounds: { warmUp: 4, timed: 21 },
  setUps: { warmUp: 2, timed: 5 },
  turnMs: 50,
};
/** @type {Scale} */
const QUICK = { count: 1000, rounds: { warmUp: 0, timed: 2 }, setUps: { warmUp: 0, timed: 2 }, turnMs: 1 };

const PAGE = new URL("../docs/performance.md", import.meta.url);
const CHART = new URL("../docs/performance.svg", import.meta.url);
/** The part of the page that a run replaces. */
const FIGURES = /(?<=<!-- figures: .*-->\n)[^]*(?=<!-- end of figures -->)/;

/** @param {Scale} scale */
async function measure(scale) {
  const browser = await startBrowser();
  /** @type {<T>(what: string, task: () => Promise<T>) => Promise<T>} */
  const announce = (what, task) => (console.error(`  ${what}`), task());
  /** @param {Parameters<typeof ticking>[2]} heat @param {string[]} others */
  const ticks = (heat, ...others) =>
    announce(`ticks: ${heat}`, () => ticking(browser, scale, heat, ["batch", ...others, ...PEERS]));
  try {
    return {
      scale,
      machine: `${cpus()[0].model}, ${cpus().length} logical cores, ${platform()}; headless Chromium ${browser.version}`,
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
      // A quick run leaves this to the size check, which takes as long again.
      size: scale === QUICK ? undefined : await announce("first view", firstViewSize),
    };
  } finally {
    await browser.close();
  }
}

const isQuick = process.argv.includes("--quick");
const results = await measure(isQuick ? QUICK : FULL);
const [report, chart, page] = [reportOf(results, !isQuick), chartOf(results), readFileSync(PAGE, "utf8")];
console.log(report);
if (!FIGURES.test(page)) throw new Error("docs/performance.md has lost the marks around its figures");
if (process.argv.includes("--write")) {
  writeFileSync(CHART, chart);
  writeFileSync(
    PAGE,
    page.replace(FIGURES, () => report),
  );
}
