// Several stills in one ZIP file, since a browser lets a page start only a few downloads.
import { zipSync } from "fflate";
import { fileName } from "../../package/shared/file-name.js";
import { exportFile } from "./file.js";

/**
 * @param {import("../../package/shared/host-types.js").HostedPlayer} player
 * @param {import("./plan.js").Plan[]} plans
 * @param {string} title The files are TITLE-1, TITLE-2 and so on.
 * @param {import("./file.js").Options} options
 */
export async function zipOfStills(player, plans, title, options) {
  /** @type {Record<string, Uint8Array>} */
  const files = {};
  for (const [index, plan] of plans.entries()) {
    options.signal?.throwIfAborted();
    const still = await exportFile(player, plan, options);
    const name = fileName(title, plan.format).replace(/(?=\.\w+$)/, `-${index + 1}`);
    files[name] = new Uint8Array(await still.arrayBuffer());
    options.onProgress?.(index + 1, plans.length);
  }
  // A PNG is compressed already.
  const zip = /** @type {Uint8Array<ArrayBuffer>} */ (zipSync(files, { level: 0 }));
  return new Blob([zip], { type: "application/zip" });
}
