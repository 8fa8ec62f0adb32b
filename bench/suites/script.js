// gasket-motion/script beside GSAP, anime.js and Motion, all writing to the same kind of target.
import { startBrowser } from "../browser.js";
import { table, timeCell, verdict } from "../markdown.js";
import { NAMES, duration, figure } from "../names.js";
import { interleave, spreadOf } from "../rounds.js";
import { settingUp, ticking } from "./batch/measures.js";
import { LINK, firstFrames } from "./script/first-frame.js";

/** @import { Spread } from "../rounds.js" */

export const title = "Scripts in a page";

const FULL = {
  count: 100_000,
  rounds: { warmUp: 3, timed: 11 },
  setUps: { warmUp: 1, timed: 3 },
  visits: { warmUp: 0, timed: 5 },
  turnMs: 30,
};
const QUICK = {
  count: 500,
  rounds: { warmUp: 0, timed: 1 },
  setUps: { warmUp: 0, timed: 1 },
  visits: { warmUp: 0, timed: 1 },
  turnMs: 1,
};
const PEERS = ["gsap", "anime", "motion"];

/** @param {string} name A file of this suite, as the shared page names an entrant. */
const own = (name) => `../../suites/script/${name}`;

/** @param {{ quick: boolean }} options */
export async function measure({ quick }) {
  const scale = quick ? QUICK : FULL;
  const [elementCount, awaits] = [scale.count / 50, scale.count / 10];
  const browser = await startBrowser();
  try {
    /** @type {(count: number, heat: "together" | "cubic", names: string[]) => Promise<Spread[]>} */
    const frames = async (count, heat, names) =>
      Object.values(await ticking(browser, { ...scale, count }, heat, names)).map(({ tick }) => tick);
    const onObjects = [own("objects"), ...PEERS];
    const onElements = ["loop", "script", ...PEERS].map((name) => own(`elements-${name}`));
    const [byHand, ...elementTimes] = await frames(elementCount, "cubic", onElements);
    const [objects, elements] = [scale.count, elementCount].map((count) => count.toLocaleString("en"));
    /** @type {[work: string, times: Spread[], goal: number][]} */
    const races = [
      [
        `A frame, ${objects} objects × 3 numbers, together`,
        await frames(scale.count, "together", onObjects),
        5,
      ],
      ["The same, staggered", await frames(scale.count, "cubic", onObjects.slice(0, 3)), 5],
      [`A frame, ${elements} elements' x, y and rotation`, elementTimes, 1],
      [
        `Set-up, ${objects} staggered objects`,
        Object.values(await settingUp(browser, scale, onObjects.slice(0, 2))),
        10,
      ],
    ];

    const page = await browser.open("../suites/script/chain");
    const [chains] = await interleave([page], scale.setUps, () => page.call("chain", awaits));
    const [recording, early, late] = ["recording", "early", "late"].map((key) =>
      spreadOf(chains.map((it) => it[key])),
    );
    const [ours, gsap] = await firstFrames(scale.visits);

    return [
      `In Chromium ${browser.version}, each library has a page of its own and takes turns with the others. Every value
written is checked against the easing's formula. An element's frame is script time alone, without the style and
painting that follow. Set-up includes the first frame.`,
      table([
        ["Work", NAMES.batch, ...PEERS.map((name) => NAMES[name]), "Lead over GSAP", "Goal"],
        ...races.map(([work, times, goal]) => {
          const lead = times[1].median / times[0].median;
          const cells = [0, 1, 2, 3].map((index) => timeCell(times[index]));
          return [work, ...cells, `${figure(lead)}×`, `≥ ${goal}×: ${verdict(lead >= goal, !quick)}`];
        }),
      ]),
      table([
        ["Work", "Measured", "Goal"],
        ["The elements' frame from a hand-written loop, with no library", timeCell(byHand), ""],
        [
          `Recording ${awaits.toLocaleString("en")} awaits in a row, each`,
          timeCell(recording),
          `≤ 30 µs: ${verdict(recording.median <= 0.03, !quick)}`,
        ],
        [
          "A seek in that show's first tenth, and in its last",
          `${duration(early.median)}, ${duration(late.median)}`,
          `within 1.5×: ${verdict(Math.max(late.median / early.median, early.median / late.median) <= 1.5, !quick)}`,
        ],
      ]),
      `A first visit to a page that moves one element, bundled and gzipped, over ${LINK}.`,
      table([
        ["From navigation", NAMES.batch, NAMES.gsap],
        ["To the first moving frame", timeCell(ours.moved), timeCell(gsap.moved)],
        ["Until the script has arrived", timeCell(ours.arrived), timeCell(gsap.arrived)],
        ["Download", `${figure(ours.kB)} kB`, `${figure(gsap.kB)} kB`],
      ]),
    ].join("\n\n");
  } finally {
    await browser.close();
  }
}
