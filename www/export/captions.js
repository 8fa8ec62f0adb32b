// A video's captions, as WebVTT.

/** @import { Frame, Position } from "./frames.js" */

/**
 * @param {Iterable<Frame>} frames
 * @param {(position: Position) => string | null} captionAt
 * @returns {string | undefined} Nothing if no frame has a caption.
 */
export function webVtt(frames, captionAt) {
  /** @type {{ start: number, end: number, text: string }[]} */
  const cues = [];
  for (const frame of frames) {
    const [text, latest] = [captionAt(frame) ?? "", cues.at(-1)];
    if (latest?.text === text) latest.end = frame.end;
    else cues.push({ start: frame.start, end: frame.end, text });
  }
  const blocks = cues
    .filter(({ text }) => text.trim())
    .map(({ start, end, text }) => `${timestamp(start)} --> ${timestamp(end)}\n${cueText(text)}\n`);
  return blocks.length > 0 ? ["WEBVTT\n", ...blocks].join("\n") : undefined;
}

/** @param {number} seconds */
function timestamp(seconds) {
  const milliseconds = Math.round(seconds * 1000);
  const hours = String(Math.floor(milliseconds / 3_600_000)).padStart(2, "0");
  return `${hours}:${new Date(milliseconds).toISOString().slice("1970-01-01T00:".length, -1)}`;
}

/**
 * In a cue, `<` would start a tag and an empty line would end the cue.
 * @param {string} text
 */
function cueText(text) {
  const lines = text.split(/[\r\n]/).filter((line) => line.trim());
  return lines.join("\n").replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
