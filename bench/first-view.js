// The size of the site, as the size check measures it.
import { spawnSync } from "node:child_process";
import { ROOT } from "../scripts/lib/server.js";

/** In kB, gzipped. */
export async function firstViewSize() {
  // It fails when over its budget, which here is only a figure to report.
  const { stdout, stderr } = spawnSync(process.execPath, ["scripts/size.js"], {
    cwd: ROOT,
    encoding: "utf8",
  });
  const [first, ...links] = [...stdout.matchAll(/: ([\d.]+) kB/g)].map((match) => Number(match[1]));
  if (links.length === 0) throw new Error(`scripts/size.js failed: ${stderr}`);
  return { first, heaviestLink: Math.max(...links) };
}
