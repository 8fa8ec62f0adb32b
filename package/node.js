// The package as Node imports it. It reads no file, since a server's bundler may have moved it.
import { gunzipSync } from "node:zlib";
import load, { initSync } from "../pkg/gasket_motion.js";
import packed from "../pkg/gasket_motion_packed.js";

export * from "../pkg/gasket_motion.js";

/** @type {typeof load} */
export default async function init(source) {
  if (source !== undefined) return load(source);
  return initSync({ module: gunzipSync(Buffer.from(packed, "base64")) });
}
