// The two commands, which each make a video of a scene in bench/scenes, and a PNG of one of its frames.
import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { findProgram } from "../../../package/command/browser.js";
import { ROOT } from "../../../scripts/lib/server.js";

/**
 * @typedef {object} Scene
 * @property {string} name
 * @property {string} work
 * @property {number} seconds
 * @property {{ play: number, start: number }} sample A move's number in Manim's script, and its time.
 */
/** @typedef {{ path: string, frame: number }} Still */
/** @typedef {{ film: (scene: Scene) => string, still: (scene: Scene) => Still }} Entrant */

export const FPS = 60;
/** The still is this many frames into the sampled move. */
const FRAMES_INTO_MOVE = 30;
const SCENES = join(ROOT, "bench/scenes");

/** @param {Scene} scene */
const frameOf = ({ sample }) => sample.start * FPS + FRAMES_INTO_MOVE;

/**
 * @param {string} name A script in bench/scenes, without its extension.
 * @param {string} out
 * @param {string[]} flags
 */
export function render(name, out, ...flags) {
  const command = [join(ROOT, "package/command/main.js"), "render", join(SCENES, `${name}.js`)];
  execFileSync(process.execPath, [...command, "--out", out, ...flags]);
  return out;
}

/**
 * @param {string} folder
 * @param {boolean} quick Makes only a small video of the first second.
 * @returns {Entrant}
 */
export function ours(folder, quick) {
  const brevity = quick ? ["--size", "320x180", "--to", "1"] : [];
  return {
    film: ({ name }) =>
      render(name.toLowerCase(), join(folder, `${name}.mp4`), "--fps", `${FPS}`, ...brevity),
    still(scene) {
      const frame = frameOf(scene);
      return {
        frame,
        path: render(scene.name.toLowerCase(), join(folder, "still.png"), "--at", `${frame / FPS}`),
      };
    },
  };
}

/**
 * @param {string} folder
 * @returns {(Entrant & { version: string, ffmpeg: string }) | undefined}
 */
export function findManim(folder) {
  const manim = findProgram([process.env.MANIM ?? "manim"]);
  if (!manim) return undefined;
  const ffmpeg = findProgram([join(dirname(manim), "ffmpeg"), "ffmpeg"]);
  if (!ffmpeg) throw new Error("comparing with Manim needs ffmpeg, beside it or on the path");
  const env = { ...process.env, PYTHONDONTWRITEBYTECODE: "1" };
  /** @param {string[]} words */
  const run = (...words) => execFileSync(manim, words, { cwd: folder, env, encoding: "utf8", stdio: "pipe" });
  // `--silent` keeps it from asking the network for a newer version.
  const usual = [
    "render",
    "-qh",
    "--disable_caching",
    "--silent",
    "--progress_bar",
    "none",
    join(SCENES, "for_manim.py"),
  ];
  return {
    ffmpeg,
    version: `Manim ${/\d+(\.\d+)+/.exec(run("--version"))?.[0]}`,
    film({ name }) {
      run(...usual, name);
      return join(folder, `media/videos/for_manim/1080p${FPS}/${name}.mp4`);
    },
    still(scene) {
      const { name, sample } = scene;
      run(...usual, name, "--format", "png-sequence", "-n", `${sample.play},${sample.play}`);
      const file = `${String(FRAMES_INTO_MOVE).padStart(4, "0")}.png`;
      return { frame: frameOf(scene), path: join(folder, "media/images/for_manim", name, file) };
    },
  };
}
