// The release that playback is measured against, built from this repository's history.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../scripts/lib/server.js";

export const RELEASE = "1837fcf";

/**
 * @returns {Promise<string | undefined>} The folder, under the repository's root, that holds the
 *   release's `gasket_motion.js` and its wasm file. A quick run builds nothing and has none.
 */
export async function releasedPackage() {
  if (process.argv.includes("--quick")) return undefined;
  const folder = join(ROOT, ".tools", `release-${RELEASE}`);
  if (!existsSync(join(folder, "gasket_motion.js")))
    execFileSync(join(ROOT, "scripts/lib/build-release.sh"), [RELEASE, folder], { stdio: "inherit" });
  return folder;
}
