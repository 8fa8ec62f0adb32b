// The engine as a Rust program uses it, against the keyframe crate. The program is in ../native.
import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { table, verdict } from "../markdown.js";
import { spreadOf } from "../rounds.js";

export const title = "Reading tweens in Rust";

const CRATE = new URL("../native/", import.meta.url);
const WARM_UP_ROUNDS = 3;
/** Two readers are level if neither takes more than this many times as long as the other. */
const LEVEL = 1.1;

/** @type {Record<string, string>} */
const READERS = {
  sequence: "`keyframe`: a sequence each",
  ease: "`keyframe`: a bare ease",
  sampler: "`Sampler`: a whole score",
  "bezier-sampler": "`Sampler`, with a CSS Bézier",
  score: "`Score`: track by track",
  property: "`Property`",
  tween: "`Tween`",
  bezier: "`Tween`, with a CSS Bézier",
};

/**
 * @param {number} count
 * @param {number} rounds
 * @param {boolean} isOptimised
 * @returns {Record<string, import("../rounds.js").Spread>} Nanoseconds for one tween.
 */
function run(count, rounds, isOptimised) {
  // The project's lock file pins the engine's dependencies here too.
  copyFileSync(new URL("../../Cargo.lock", CRATE), new URL("Cargo.lock", CRATE));
  const cargo = [
    "run",
    "--quiet",
    "--target-dir",
    "../../target/native",
    ...(isOptimised ? ["--release"] : []),
  ];
  const output = execFileSync("cargo", [...cargo, "--", `${count}`, `${WARM_UP_ROUNDS + rounds}`], {
    cwd: fileURLToPath(CRATE),
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  const lines = output.trim().split("\n");
  return Object.fromEntries(
    lines.map((line) => {
      const [name, timings] = line.split("\t");
      return [name, spreadOf(timings.split(" ").slice(WARM_UP_ROUNDS).map(Number))];
    }),
  );
}

/** @param {import("../run.js").Options} options */
export async function measure({ quick }) {
  const [count, rounds] = quick ? [1000, 3] : [100_000, 31];
  const spreads = run(count, rounds, !quick);
  const readers = Object.entries(READERS).map(([name, label]) => {
    const { median, low, high } = spreads[name];
    return [label, `${median.toFixed(1)} ns ±${Math.round((50 * (high - low)) / median)}%`];
  });
  const ratio = (/** @type {string} */ a, /** @type {string} */ b) => spreads[a].median / spreads[b].median;
  const [tracks, faster, level, bezier] = [
    ratio("score", "sequence"),
    ratio("sequence", "sampler"),
    ratio("tween", "ease"),
    ratio("bezier", "tween"),
  ];
  /** @type {[string, number, boolean][]} */
  const goals = [
    ["A `Score` read track by track takes no longer than `keyframe`'s sequences", tracks, tracks <= 1],
    ["A whole score is at least 3× as fast as `keyframe`'s sequences", faster, faster >= 3],
    [`A \`Tween\` takes at most ${LEVEL}× as long as \`keyframe\`'s bare ease`, level, level <= LEVEL],
    ["A Bézier takes at most 3× as long as a cubic", bezier, bezier <= 3],
  ];
  return [
    `${count.toLocaleString("en")} moving tweens of an \`f64\` are read into one array, frame after frame. Each has its ` +
      "own ends, start and duration, and eases in and out as a cubic. Every reader is first checked against the " +
      `curve's formula. Times are for one tween: the median of ${rounds} interleaved rounds.`,
    table([["Reader", "Time"], ...readers]),
    table([
      ["Goal", "Measured", "Result"],
      ...goals.map(([goal, measured, isMet]) => [goal, `${measured.toFixed(1)}×`, verdict(isMet, !quick)]),
    ]),
  ].join("\n\n");
}
