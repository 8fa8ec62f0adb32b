// The package as a bundler or Node imports it. `init` needs no wasm file, so it needs no setting.
import * as glue from "../pkg/gasket_motion.js";
import packed from "../pkg/gasket_motion_packed.js";
import { unpack } from "./unpack.js";

/** @type {ReturnType<typeof glue.default> | undefined} Two loads at once would make two instances. */
let started;
let isReady = false;

/** @type {typeof glue.default} */
export default async function init(source) {
  started ??= glue.default(source ?? { module_or_path: unpack(packed) }).catch((error) => {
    started = undefined;
    throw error;
  });
  const exports = await started;
  isReady = true;
  return exports;
}

/** @type {typeof glue.initSync} */
export function initSync(source) {
  const exports = glue.initSync(source);
  isReady = true;
  return exports;
}

/** Used too early, the glue itself says only "cannot read properties of undefined". */
function checkReady() {
  if (!isReady) throw new Error("gasket-motion is not ready: await init() before using it");
}

/** @type {ProxyHandler<any>} */
const ONCE_READY = {
  apply: (...call) => (checkReady(), Reflect.apply(...call)),
  construct: (...call) => (checkReady(), Reflect.construct(...call)),
};

/** @type {typeof glue.Player} */
export const Player = new Proxy(glue.Player, ONCE_READY);
/** @type {typeof glue.Batch} */
export const Batch = new Proxy(glue.Batch, ONCE_READY);
/** @type {typeof glue.ease} */
export const ease = new Proxy(glue.ease, ONCE_READY);
