// The pieces of a suite's report.
import { duration } from "./names.js";

/** @param {string[][]} rows The first is the heading. */
export function table([heading, ...rows]) {
  return [heading, heading.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** @param {import("./rounds.js").Spread | undefined} spread In milliseconds. */
export function timeCell(spread) {
  if (!spread) return "";
  return `${duration(spread.median)} ±${Math.round((50 * (spread.high - spread.low)) / spread.median)}%`;
}

/**
 * @param {boolean} isMet
 * @param {boolean} isJudged Whether the sizes were those that the goal is set for.
 */
export function verdict(isMet, isJudged) {
  if (!isJudged) return "not judged";
  return isMet ? "met" : "**missed**";
}
