// Frame rates with software WebGL, beside those of the first release.
import { relative } from "node:path";
import { ROOT } from "../../scripts/lib/server.js";
import { startBrowser } from "../browser.js";
import { table, verdict } from "../markdown.js";
import { RELEASE, releasedPackage } from "../released.js";
import { interleave } from "../rounds.js";

export const title = "Playback on a slow machine";

/** Each is timed from a moment when much of it is moving. */
const SCENES = [
  { name: "mahjong", title: "Mah-Jongg", time: 8, goal: 3 },
  { name: "wave", title: "Wave", time: 0.5, goal: 2 },
  { name: "blend", title: "Blend", time: 1, goal: 2 },
];
const FULL = { size: [944, 680], rounds: 2, spans: { settleMs: 1200, settleFrames: 12, timedMs: 1200 } };
const QUICK = { size: [236, 170], rounds: 1, spans: { settleMs: 0, settleFrames: 1, timedMs: 200 } };

/** @param {{ quick: boolean }} options */
export async function measure({ quick }) {
  const { size, rounds, spans } = quick ? QUICK : FULL;
  const released = await releasedPackage();
  const folders = ["pkg", released ? relative(ROOT, released) : "pkg"];
  const browser = await startBrowser();
  const rows = [["Scene", RELEASE, "Now", "Gain", "Resolution", "Gain at full resolution", "Goal"]];
  try {
    const page = await browser.open("../suites/playback/page");
    for (const { name, title, time, goal } of SCENES) {
      const inTurn = (/** @type {string} */ action) =>
        interleave(folders, { warmUp: 0, timed: rounds }, async (folder) => {
          await page.call("show", `/${folder}/gasket_motion.js`, name, size);
          return page.call(action, time, spans);
        });
      const sharp = await inTurn("sharpFrame");
      checkAgreement(title, sharp[0][0].sample, sharp[1][0].sample);
      const played = await inTurn("play");
      const [now, before] = played.map((turns) => 1000 / meanFrameMs(turns));
      const [sharpNow, sharpBefore] = sharp.map(meanFrameMs);
      rows.push([
        title,
        ...[before, now].map((rate) => `${rate.toFixed(1)} fps`),
        `${(now / before).toFixed(1)}×`,
        `${Math.round(100 * Math.min(...played[0].map(({ share }) => share)))}%`,
        `${(sharpBefore / sharpNow).toFixed(1)}×`,
        `${goal}×: ${verdict(now / before >= goal, !quick)}`,
      ]);
    }
  } finally {
    await browser.close();
  }
  return `Each scene plays at ${size.join(" × ")} with software WebGL, in turn with ${released ? `release ${RELEASE}` : "itself"}. \
Frames are counted once the resolution has settled; it is given as a share of each side. The gain at \
full resolution is that of a paused \`draw()\`, whose picture must agree with the release's.

${table(rows)}`;
}

/** @param {{ frameMs: number }[]} turns */
function meanFrameMs(turns) {
  return turns.reduce((total, { frameMs }) => total + frameMs, 0) / turns.length;
}

/**
 * @param {string} scene
 * @param {number[]} ours
 * @param {number[]} theirs
 */
function checkAgreement(scene, ours, theirs) {
  const differing = ours.filter((green, at) => !(Math.abs(green - theirs[at]) <= 8)).length / ours.length;
  if (differing > 0.01)
    throw new Error(`${scene} differs from the release in ${(100 * differing).toFixed(1)}% of its pixels`);
}
