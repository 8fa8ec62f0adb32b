// Posing many glTF skeletons, beside three.js.
import { startBrowser } from "../browser.js";
import { table, timeCell, verdict } from "../markdown.js";
import { interleave, spreadOf } from "../rounds.js";
import { JOINTS } from "./characters/file.js";

export const title = "Posing characters";

const GOAL = 5;
const FULL = { count: 1000, frames: 10, rounds: { warmUp: 4, timed: 15 } };
const QUICK = { count: 20, frames: 3, rounds: { warmUp: 0, timed: 2 } };
/** three.js mixes rotations by one slerp after another, and the engine by a normalised sum. */
const TOLERANCE = 0.01;

/** @param {{ quick: boolean }} options */
export async function measure({ quick }) {
  const { count, frames, rounds } = quick ? QUICK : FULL;
  const browser = await startBrowser();
  try {
    const page = await browser.open("../suites/characters/page");
    await page.call("gather", count);
    const times = await interleave(["engine", "three"], rounds, (entrant) =>
      page.call("time", entrant, frames),
    );
    const disagreement = await page.call("disagreement", count);
    if (!(disagreement < TOLERANCE)) throw new Error(`the skinning matrices differ by ${disagreement}`);
    const [ours, theirs] = times.map(spreadOf);
    const gain = theirs.median / ours.median;
    return `One frame of ${count.toLocaleString("en")} skeletons of ${JOINTS} joints, each with its own clock \
and its own mix of three clips, down to world and skinning matrices. Both read one glTF file, and their \
matrices differ by at most ${disagreement.toPrecision(1)}.

${table([
  ["gasket-motion", "three.js `AnimationMixer`", "Gain", "Goal"],
  [timeCell(ours), timeCell(theirs), `${gain.toFixed(1)}×`, `${GOAL}×: ${verdict(gain >= GOAL, !quick)}`],
])}`;
  } finally {
    await browser.close();
  }
}
