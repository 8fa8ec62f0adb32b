// An exported MP4, beside a hand-written loop that paints the same dots for the same encoder.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startBrowser } from "../browser.js";
import { table, timeCell, verdict } from "../markdown.js";
import { interleave, spreadOf } from "../rounds.js";
import { render } from "./command/entrants.js";

export const title = "Exporting";

const GOAL = 1.2;
/** The share of the pixels in which the two pictures may differ, by their edges' rounding. */
const TOLERANCE = 0.001;

function recordDots() {
  const folder = mkdtempSync(join(tmpdir(), "gasket-motion-"));
  try {
    return readFileSync(render("dots", join(folder, "dots.gasket.json")), "utf8");
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @param {{ quick: boolean }} options */
export async function measure({ quick }) {
  const rounds = quick ? { warmUp: 0, timed: 1 } : { warmUp: 1, timed: 5 };
  const seconds = quick ? 0.25 : 10;
  const browser = await startBrowser();
  try {
    const page = await browser.open("../suites/export/page");
    await page.call("open", recordDots());
    assert.ok((await page.call("difference", 4.5)) < TOLERANCE, "both paint the same picture");
    const turns = await interleave(["export", "loop"], rounds, (name) => page.call("film", name, seconds));
    const [own, loop] = turns.map(spreadOf);
    const ratio = own.median / loop.median;
    const judged = [`${ratio.toFixed(2)}×`, `at most ${GOAL}×`, verdict(ratio <= GOAL, !quick)];
    return table([
      ["Work", "Export", "Hand-written loop", "Ratio", "Goal", "Verdict"],
      [`${seconds} s of 200 moving dots, as a 1080p60 MP4`, timeCell(own), timeCell(loop), ...judged],
    ]);
  } finally {
    await browser.close();
  }
}
