// The package as a bundler imports it. `init` needs no wasm file, so it needs no setting.
import load from "../pkg/gasket_motion.js";
import packed from "../pkg/gasket_motion_packed.js";
import { unpack } from "./unpack.js";

export * from "../pkg/gasket_motion.js";

/** @type {ReturnType<typeof load> | undefined} Two loads at once would make two instances. */
let started;

/** @type {typeof load} */
export default function init(source) {
  started ??= load(source ?? { module_or_path: unpack(packed) }).catch((error) => {
    started = undefined;
    throw error;
  });
  return started;
}
