// From the command to a finished MP4, beside Manim. Without Manim, only our times are reported.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { table, verdict } from "../markdown.js";
import { interleave, spreadOf } from "../rounds.js";
import { FPS, findManim, ours } from "./command/entrants.js";
import { durationOf, likeness } from "./command/video.js";

export const title = "The command";

const GOAL = 3;

/** @type {import("./command/entrants.js").Scene[]} */
const SCENES = [
  { name: "Dots", work: "200 dots, moving for 10 s", seconds: 10, sample: { play: 4, start: 4 } },
  { name: "Plot", work: "A plot that follows a value for 10 s", seconds: 10, sample: { play: 2, start: 4 } },
  { name: "Talk", work: "A talk of 60 s that moves for 6", seconds: 60, sample: { play: 6, start: 30 } },
];

/** @param {{ quick: boolean }} options */
export async function measure({ quick }) {
  const folder = mkdtempSync(join(tmpdir(), "gasket-motion-"));
  const manim = quick ? undefined : findManim(folder);
  const entrants = [ours(folder, quick), ...(manim ? [manim] : [])];
  const rows = [["Scene", "gasket-motion", "Manim", "Lead", `Goal: ${GOAL}×`, "Our PSNR", "Manim's PSNR"]];
  try {
    for (const scene of SCENES) {
      const turns = await interleave(entrants, { warmUp: 0, timed: quick ? 1 : 3 }, async (entrant) => {
        const began = performance.now();
        const video = entrant.film(scene);
        const seconds = (performance.now() - began) / 1000;
        const error = Math.abs((await durationOf(video)) - (quick ? 1 : scene.seconds));
        assert.ok(error <= 2 / FPS, `${video} is as long as its scene`);
        return { video, seconds };
      });
      const [own, peer] = turns.map((runs) => spreadOf(runs.map(({ seconds }) => seconds)).median);
      const row = [scene.work, `${own.toFixed(1)} s`];
      if (manim) {
        const psnr = entrants.map((entrant, at) =>
          likeness(manim.ffmpeg, turns[at][0].video, entrant.still(scene)),
        );
        const judged = verdict(peer / own >= GOAL && psnr[0] >= psnr[1], true);
        row.push(
          `${peer.toFixed(1)} s`,
          `${(peer / own).toFixed(1)}×`,
          judged,
          ...psnr.map((it) => `${it.toFixed(1)} dB`),
        );
      }
      rows.push(row);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  const peer = manim
    ? `${manim.version} runs with \`-qh --disable_caching\`.`
    : "Manim was not run; name it with `MANIM`.";
  return `Each time is the median of three, from starting the command to a finished MP4 of 1920 × 1080 at ${FPS} frames a second. ${peer} PSNR compares a moving frame of each video with the same tool's PNG of that frame, and higher is better. The goal is met only if ours is no lower.

${table(rows.map((row) => row.slice(0, manim ? undefined : 2)))}`;
}
