// The package as Node imports it. Node cannot fetch a file, so `init` reads the module from disk.
import { readFileSync } from "node:fs";
import load, { initSync } from "../pkg/gasket_motion.js";

export * from "../pkg/gasket_motion.js";

/** @type {(source?: Parameters<typeof load>[0]) => ReturnType<typeof load>} */
export default async function init(source) {
  if (source !== undefined) return load(source);
  return initSync({ module: readFileSync(new URL("../pkg/gasket_motion_bg.wasm", import.meta.url)) });
}
