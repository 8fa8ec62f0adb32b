// The playground's budgets: recording the examples, drawing many shapes, and how costs grow.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/lib/server.js";
import { titleOf } from "../../www/playground/drafts.js";
import { startBrowser } from "../browser.js";
import { table, timeCell, verdict } from "../markdown.js";
import { interleave, spreadOf } from "../rounds.js";

export const title = "The playground";

const RECORD_GOAL_MS = 200;
const FRAME_GOAL_MS = 2;
const GROWTH_GOAL = 15;
const EXAMPLES = join(ROOT, "www/playground/examples");

/** @param {number} count */
const manyShapes = (count) => `
  const dots = Array.from({ length: ${count} }, (_, i) => stage.circle({ x: i % 100, y: i / 25, radius: 2 }));
  await stage.to(dots, { x: (i) => 800 - (i % 100), y: (i) => 450 - i / 25 }, { duration: 2 });`;

/** @param {number} count */
const manyMoves = (count) => `
  const dot = stage.circle({ x: 0 });
  for (let i = 1; i <= ${count}; i++) await stage.to(dot, { x: i % 800 }, { duration: 1 });`;

/** @param {{ quick: boolean }} options */
export async function measure({ quick }) {
  const rounds = quick ? { warmUp: 0, timed: 1 } : { warmUp: 1, timed: 5 };
  const [few, many] = quick ? [100, 1000] : [1000, 10_000];
  const worker = readdirSync(join(ROOT, "dist/assets")).find((file) => /^worker-.*\.js$/.test(file));
  const examples = readdirSync(EXAMPLES)
    .filter((file) => file.endsWith(".js"))
    .map((file) => readFileSync(join(EXAMPLES, file), "utf8"));

  const browser = await startBrowser();
  try {
    const page = await browser.open("../suites/playground/page");
    await page.call("start", `/dist/assets/${worker}`);
    const recordings = await interleave(examples, rounds, (source) => page.call("record", source));
    const loads = [few, many].flatMap((count) => [
      { source: manyShapes(count), end: [2, 701] },
      { source: manyMoves(count), end: [count, count % 800] },
    ]);
    const runs = await interleave(
      loads,
      { ...rounds, timed: quick ? 1 : 3 },
      async ({ source, end: [time, x] }) => {
        const recording = await page.call("record", source);
        const played = await page.call("play");
        assert.equal(await page.call("xOf", -1, time), x, "the last shape ends where it was sent");
        return { recording, ...played };
      },
    );
    const [fewShapes, fewMoves, shapes, moves] = runs.map((turns) => ({
      recording: spreadOf(turns.map(({ recording }) => recording)),
      frame: spreadOf(turns.flatMap(({ times }) => times)),
      draws: turns[0].draws,
    }));

    /** @type {(work: string, time: import("../rounds.js").Spread, goal: number) => string[]} */
    const timed = (work, time, goal) => [
      work,
      timeCell(time),
      `under ${goal} ms`,
      verdict(time.median < goal, !quick),
    ];
    /** @type {(work: string, small: import("../rounds.js").Spread, large: import("../rounds.js").Spread) => string[]} */
    const growth = (work, small, large) => {
      const ratio = large.median / small.median;
      const result = `${ratio.toFixed(1)}× (${timeCell(large)})`;
      return [work, result, `at most ${GROWTH_GOAL}×`, verdict(ratio <= GROWTH_GOAL, !quick)];
    };
    const [large, small] = [many, few].map((count) => count.toLocaleString("en"));
    const rows = [
      ...examples.map((source, index) =>
        timed(`Recording "${titleOf({ name: "", source })}"`, spreadOf(recordings[index]), RECORD_GOAL_MS),
      ),
      timed(`A frame of ${large} moving shapes; draw calls: ${shapes.draws}`, shapes.frame, FRAME_GOAL_MS),
      growth(`Recording ${large} shapes against ${small}`, fewShapes.recording, shapes.recording),
      growth(`A frame of ${large} shapes against ${small}`, fewShapes.frame, shapes.frame),
      growth(`Recording ${large} moves against ${small}`, fewMoves.recording, moves.recording),
      growth(`A frame of ${large} moves against ${small}`, fewMoves.frame, moves.frame),
    ];
    return `A recording is timed from the script's text to a scene that is ready to draw, in a new sandbox that was started beforehand, as it is while you type. \
A frame is the main thread's time to seek and to issue the draw calls, without the GPU's own work.

${table([["Work", "Result", "Goal", "Verdict"], ...rows])}`;
  } finally {
    await browser.close();
  }
}
