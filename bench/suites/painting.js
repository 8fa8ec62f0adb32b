// A whole frame of a document, beside a hand-written loop that paints the same circles.
import assert from "node:assert/strict";
import { startBrowser } from "../browser.js";
import { table, timeCell, verdict } from "../markdown.js";
import { interleave, spreadOf } from "../rounds.js";

export const title = "Painting";

const LOOP_GOAL = 1.3;
const GROWTH_GOAL = 15;
/** The share of the pixels in which the two pictures may differ, by their edges' rounding. */
const TOLERANCE = 0.001;

/** @param {{ quick: boolean }} options */
export async function measure({ quick }) {
  const rounds = quick ? { warmUp: 0, timed: 1 } : { warmUp: 2, timed: 9 };
  const [few, many] = quick ? [100, 1000] : [1000, 10_000];
  const entrants = /** @type {const} */ ([
    ["loop", many],
    ["document", many],
    ["document", few],
  ]);
  const browser = await startBrowser();
  try {
    const page = await browser.open("../suites/painting/page");
    assert.ok((await page.call("difference", many)) < TOLERANCE, "both paint the same picture");
    const turns = await interleave([...entrants], rounds, ([name, count]) => page.call("play", name, count));
    const [loop, large, small] = turns.map((times) => spreadOf(times.flat()));

    /** @type {(work: string, baseline: import("../rounds.js").Spread, goal: number) => string[]} */
    const row = (work, baseline, goal) => {
      const ratio = large.median / baseline.median;
      const judged = [`${ratio.toFixed(2)}×`, `at most ${goal}×`, verdict(ratio <= goal, !quick)];
      return [work, timeCell(large), timeCell(baseline), ...judged];
    };
    const [circles, fewer] = [many, few].map((count) => count.toLocaleString("en"));
    return `A frame is 1920 × 1080, and is timed from the seek until one of its pixels has been read back.

${table([
  ["Work", "Document", "Baseline", "Ratio", "Goal", "Verdict"],
  row(`${circles} moving circles, against a hand-written 2D canvas loop`, loop, LOOP_GOAL),
  row(`The same, against ${fewer} circles`, small, GROWTH_GOAL),
])}`;
  } finally {
    await browser.close();
  }
}
