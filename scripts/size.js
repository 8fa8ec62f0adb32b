// Prints the size of each download, and fails if one is over its budget. Run it after scripts/build.
import { measureDownloads } from "./lib/downloads.js";

for (const { what, kB, budget = Infinity } of await measureDownloads()) {
  const ofBudget = Number.isFinite(budget)
    ? `, ${kB > budget ? "OVER its" : "of a"} budget of ${budget} kB`
    : "";
  console.log(`${what}: ${kB.toFixed(1)} kB gzipped${ofBudget}`);
  if (kB > budget) process.exitCode = 1;
}
