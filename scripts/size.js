// Prints the size of each download, and fails if one is over its limit. Run it after scripts/build.
import { measureDownloads } from "./lib/downloads.js";

for (const { what, kB, budget, ceiling } of await measureDownloads()) {
  const limits = Object.entries({ budget, ceiling }).flatMap(([name, limit]) =>
    limit === undefined ? [] : `, ${kB > limit ? "OVER its" : "within its"} ${name} of ${limit} kB`,
  );
  console.log(`${what}: ${kB.toFixed(1)} kB gzipped${limits.join("")}`);
  if (kB > (ceiling ?? budget ?? Infinity)) process.exitCode = 1;
}
