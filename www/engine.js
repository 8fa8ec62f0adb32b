// Loads the WebAssembly module, once.
import init, { Player } from "../pkg/gasket_motion.js";
import { messageOf } from "./message.js";

/** @import { LabPlayerClass } from "./internal.js" */

/** @type {Promise<LabPlayerClass> | undefined} */
let loading;

/** @returns {Promise<LabPlayerClass>} A failed load is tried again by the next call. */
export function loadEngine() {
  loading ??= init().then(
    () => /** @type {LabPlayerClass} */ (/** @type {unknown} */ (Player)),
    (cause) => {
      loading = undefined;
      throw new Error(`the animation engine could not be loaded (${messageOf(cause)})`, { cause });
    },
  );
  return loading;
}
