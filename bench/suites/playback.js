// Frame rates with software WebGL, beside the rate that frames at full quality would allow.
import { startBrowser } from "../browser.js";
import { table } from "../markdown.js";

export const title = "Playback on a slow machine";

/** Each is timed from a moment when much of it is moving. */
const SCENES = [
  { name: "mahjong", title: "Mah-Jongg", time: 8 },
  { name: "wave", title: "Wave", time: 0.5 },
  { name: "blend", title: "Blend", time: 1 },
];
const FULL = { size: [944, 680], spans: { settleMs: 1200, settleFrames: 12, timedMs: 2400 } };
const QUICK = { size: [236, 170], spans: { settleMs: 0, settleFrames: 1, timedMs: 200 } };

/** @param {{ quick: boolean }} options */
export async function measure({ quick }) {
  const { size, spans } = quick ? QUICK : FULL;
  const browser = await startBrowser();
  const rows = [["Scene", "At full quality", "As it plays", "Resolution"]];
  try {
    const page = await browser.open("../suites/playback/page");
    for (const { name, title, time } of SCENES) {
      await page.call("show", name, size);
      const sharpMs = await page.call("drawPaused", time);
      const { frameMs, share } = await page.call("play", time, spans);
      const rates = [sharpMs, frameMs].map((ms) => `${(1000 / ms).toFixed(1)} fps`);
      rows.push([title, ...rates, `${Math.round(100 * share)}%`]);
    }
  } finally {
    await browser.close();
  }
  return `Each scene plays at ${size.join(" × ")} with software WebGL. Frames are counted once the \
resolution has settled; it is given as a share of each side. The rate at full quality is that of a \
paused \`draw()\`.

${table(rows)}`;
}
