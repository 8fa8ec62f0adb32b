// A run as Markdown: each goal with its verdict, then every figure behind them.
import { PEERS } from "./measures.js";
import { table, timeCell, verdict } from "../../markdown.js";
import { NAMES, duration, figure, versionOf } from "../../names.js";

/** @import { Spread } from "../../rounds.js" */
/** @import { Results } from "../batch.js" */

const FRAME_MS = 1000 / 60;
const PACKAGES = {
  GSAP: "gsap",
  "anime.js": "animejs",
  "tween.js": "@tweenjs/tween.js",
  Motion: "motion",
  PixiJS: "pixi.js",
};

/**
 * @param {Results} results
 * @returns {[measure: string, goal: string, found: string, isMet: boolean][]}
 */
function goals({ scale, cubic, bezier, sparse, setUp, drawing, drawingFine, mahjong }) {
  /** @type {(measure: string, least: number, than: string, theirs: Spread, ours: Spread) => [string, string, string, boolean]} */
  const faster = (measure, least, than, theirs, ours) => {
    const ratio = theirs.median / ours.median;
    return [measure, `≥ ${least}× as fast as ${than}`, `${figure(ratio)}×`, ratio >= least];
  };
  /** @type {(measure: string, least: number, heat: Results["cubic"]) => ReturnType<typeof faster>} */
  const fasterThanPeers = (measure, least, heat) => {
    const [best] = PEERS.toSorted((a, b) => heat[a].tick.median - heat[b].tick.median);
    return faster(measure, least, `the fastest peer (${NAMES[best]})`, heat[best].tick, heat.batch.tick);
  };
  /** @type {(measure: string, most: number, found: number, unit: string, note?: string) => ReturnType<typeof faster>} */
  const atMost = (measure, most, found, unit, note = "") => [
    measure,
    `≤ ${figure(most)}${unit}`,
    `${figure(found)}${unit}${note}`,
    found <= most,
  ];
  const growth = (/** @type {string} */ name) => cubic[`${name}×10`].tick.median / cubic[name].tick.median;
  const tenfold = `${figure(10 * scale.count)} objects against ${figure(scale.count)}`;
  const seeks = mahjong.seeks.map(({ median }) => median);
  const [quickest, slowest] = [Math.min(...seeks), Math.max(...seeks)];
  const { gpu, pixi } = drawing;
  return [
    fasterThanPeers("A frame, all moving", 25, cubic),
    faster("A frame, all moving", 3, "a hand-written loop", cubic.loop.tick, cubic.batch.tick),
    fasterThanPeers("A frame, `cubic-bezier()`", 15, bezier),
    fasterThanPeers("A frame, 1% moving", 50, sparse),
    faster("Set-up", 20, "GSAP", setUp.gsap, setUp.batch),
    atMost("Memory for each object", 64, cubic.batch.bytes, " bytes"),
    faster("Drawing, main thread", 50, "GSAP + PixiJS", pixi.main, gpu.main),
    faster("Drawing, whole frame", 1.5, "GSAP + PixiJS", pixi.whole, gpu.whole),
    faster("The same with fine tiles", 1.5, "GSAP + PixiJS", drawingFine.pixi.whole, drawingFine.gpu.whole),
    atMost(`Time, ${tenfold}`, 15, growth("batch"), "×", ` (a plain copy: ${figure(growth("copy"))}×)`),
    atMost(`Memory, ${tenfold}`, 15, (10 * cubic["batch×10"].bytes) / cubic.batch.bytes, "×"),
    atMost("Mah-Jongg, recording a deal", FRAME_MS, mahjong.record.median, " ms"),
    atMost(
      "Mah-Jongg, a seek in the slowest tenth against the quickest",
      1.5,
      slowest / quickest,
      "×",
      ` (${duration(quickest)} to ${duration(slowest)})`,
    ),
  ];
}

/** @param {Results} results */
function tweening({ scale, cubic, bezier, sparse, shuffled, together, setUp }) {
  const heats = [cubic, bezier, sparse, shuffled, together];
  const row = (/** @type {string} */ name) => {
    const [file, factor] = name.split("×");
    const error = Math.max(...heats.map((heat) => heat[name]?.error ?? 0));
    return [
      NAMES[file] + (factor ? `, ${figure(Number(factor) * scale.count)} objects` : ""),
      ...heats.map((heat) => timeCell(heat[name]?.tick)),
      timeCell(setUp[name]),
      ...(file === "copy" ? ["", ""] : [figure(cubic[name].bytes), error.toExponential(0)]),
    ];
  };
  return table([
    ["", "All moving", "Bézier", "1% moving", "Shuffled", "Together", "Set-up", "Bytes each", "Worst error"],
    ...["batch", ...PEERS, "loop", "copy", "batch×10", "copy×10"].map(row),
  ]);
}

/**
 * @param {Results} results
 * @param {boolean} isJudged Whether the sizes were those that the goals are set for.
 */
export function reportOf(results, isJudged) {
  const painters = { gpu: "gasket-motion, GPU", cpu: "gasket-motion, CPU", pixi: "GSAP + PixiJS" };
  const versions = Object.entries(PACKAGES).map(([name, id]) => `${name} ${versionOf(id)}`);
  const { count, rounds, setUps } = results.scale;
  const parts = [
    `Measured with ${figure(count)} objects in headless Chromium ${results.browser}, with software GL. Peers: ${versions.join(", ")}.`,
    "### Goals",
    table([
      ["Measure", "Goal", "Found", ""],
      ...goals(results).map(([measure, goal, found, isMet]) => [
        measure,
        goal,
        found,
        verdict(isMet, isJudged),
      ]),
    ]),
    "### Tweening",
    `A time is the median of ${rounds.timed} rounds (set-up: ${setUps.timed}), ± half the range between its quartiles. ` +
      "An error is a share of the value's range.",
    tweening(results),
    "### Drawing",
    table([
      ["", "Main thread", "Whole frame", "Main thread, fine tiles", "Whole frame, fine tiles"],
      ...Object.entries(painters).map(([name, label]) => {
        const sizes = [results.drawing[name], results.drawingFine[name]];
        return [label, ...sizes.flatMap(({ main, whole }) => [timeCell(main), timeCell(whole)])];
      }),
    ]),
  ];
  return parts.join("\n\n");
}
