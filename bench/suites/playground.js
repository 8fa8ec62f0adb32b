// The playground's budgets: recording the examples, a long script beside the library, and how costs grow.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/lib/server.js";
import { startBrowser } from "../browser.js";
import { table, timeCell, verdict } from "../markdown.js";
import { interleave, spreadOf } from "../rounds.js";
import { LOADS, TANGENT, awaitedMoves } from "./playground/scripts.js";

/** @import { Spread } from "../rounds.js" */

export const title = "The playground";

const [EXAMPLE_GOAL_MS, TANGENT_GOAL_MS] = [200, 100];
const LIBRARY_GOAL = 5;
const GROWTH_GOAL = 15;
const EXAMPLES = join(ROOT, "www/playground/examples");

/** @param {{ quick: boolean }} options */
export async function measure({ quick }) {
  const rounds = quick ? { warmUp: 0, timed: 1 } : { warmUp: 2, timed: 7 };
  const share = quick ? 0.1 : 1;
  const worker = readdirSync(join(ROOT, "dist/assets")).find((file) => /^worker-.*\.js$/.test(file));
  const examples = readdirSync(EXAMPLES)
    .filter((file) => file.endsWith(".js"))
    .map((file) => readFileSync(join(EXAMPLES, file), "utf8"));

  /** @type {(work: string, time: Spread, baseline: Spread, goal: number) => string[]} */
  const compared = (work, time, baseline, goal) => {
    const ratio = time.median / baseline.median;
    const result = `${ratio.toFixed(1)}× (${timeCell(time)} against ${timeCell(baseline)})`;
    return [work, result, `at most ${goal}×`, verdict(ratio <= goal, !quick)];
  };

  const browser = await startBrowser();
  try {
    const page = await browser.open("../suites/playground/page");
    await page.call("start", `/dist/assets/${worker}`);
    /** @param {import("./playground/scripts.js").Load} load */
    const recordLoad = async ({ source, endsAt }) => {
      const elapsed = await page.call("record", source);
      const x = await page.call("lastX");
      assert.ok(Math.abs(x - endsAt) < 0.01, `the last shape ends at ${x}, not at ${endsAt}`);
      return elapsed;
    };

    const sources = [TANGENT, ...examples];
    const times = await interleave(sources, rounds, (source) => page.call("record", source));
    const rows = times.map(spreadOf).map((time, index) => {
      const goal = sources[index] === TANGENT ? TANGENT_GOAL_MS : EXAMPLE_GOAL_MS;
      const work = `"${sources[index].match(/^\/\/ (.*)/)?.[1]}"`;
      return [work, timeCell(time), `under ${goal} ms`, verdict(time.median < goal, !quick)];
    });

    const moves = 10_000 * share;
    const entrants = [() => recordLoad(awaitedMoves(moves)), () => page.call("recordWithLibrary", moves)];
    const [ours, library] = (await interleave(entrants, rounds, (turn) => turn())).map(spreadOf);
    const work = `${moves.toLocaleString("en")} awaited moves, against \`gasket-motion/script\``;
    rows.push(compared(work, ours, library, LIBRARY_GOAL));

    for (const { things, most, load } of LOADS) {
      const counts = [most * share, (most * share) / 10];
      const [large, small] = (await interleave(counts.map(load), rounds, recordLoad)).map(spreadOf);
      const [many, few] = counts.map((count) => count.toLocaleString("en"));
      rows.push(compared(`${many} ${things}, against ${few}`, large, small, GROWTH_GOAL));
    }
    return `A recording is timed from the script's text to a scene that is ready to draw. Its fonts and other parts have been loaded, \
and its sandbox has been started beforehand, as they are while you type or drag a control. The library records the same moves on a plain object.

${table([["Recording", "Result", "Goal", "Verdict"], ...rows])}`;
  } finally {
    await browser.close();
  }
}
