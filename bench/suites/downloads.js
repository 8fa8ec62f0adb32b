// The size of each download, as scripts/size.js measures it.
import { measureDownloads } from "../../scripts/lib/downloads.js";
import { table, verdict } from "../markdown.js";

export const title = "Downloads";

/** @param {import("../run.js").Options} options */
export async function measure({ quick }) {
  if (quick) return "A quick run leaves this to `scripts/test size`.";
  const rows = (await measureDownloads()).map(({ what, kB, budget }) => [
    what,
    `${Math.round(kB)} kB`,
    ...(budget ? [`≤ ${budget} kB`, verdict(kB <= budget, true)] : ["", ""]),
  ]);
  const method = "A page's figure is every file that it asks for with an empty cache, each gzipped.";
  return `${method}\n\n${table([["What", "Gzipped", "Budget", ""], ...rows])}`;
}
