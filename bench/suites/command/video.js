// Measures a finished video.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { ALL_FORMATS, BufferSource, Input } from "mediabunny";

/** @param {string} path */
export function durationOf(path) {
  return new Input({ source: new BufferSource(readFileSync(path)), formats: ALL_FORMATS }).computeDuration();
}

/**
 * The peak signal-to-noise ratio of one frame against its lossless picture, in decibels, over red, green and blue.
 * @param {string} ffmpeg
 * @param {string} video
 * @param {import("./entrants.js").Still} still
 */
export function likeness(ffmpeg, video, { path, frame }) {
  const toRgb = "scale=flags=accurate_rnd+full_chroma_int,format=rgb24";
  const filter = `[0]select=eq(n\\,${frame}),setpts=0,${toRgb}[frame];[1]format=rgb24[still];[frame][still]psnr`;
  const words = ["-i", video, "-i", path, "-lavfi", filter, "-f", "null", "-"];
  const { stderr } = spawnSync(ffmpeg, words, { encoding: "utf8" });
  const [, average] = /PSNR .*average:([\d.]+)/.exec(stderr) ?? [];
  if (!average) throw new Error(`ffmpeg could not compare ${video} with ${path}:\n${stderr}`);
  return Number(average);
}
