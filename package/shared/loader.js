// Starts a build of the WebAssembly module.
import { messageOf } from "./message.js";

/** @import { PlayerClass } from "./host-types.js" */
/** @typedef {{ default: () => Promise<unknown>, Player: unknown }} Glue */

/** @type {Map<unknown, Promise<unknown>>} Two calls of one `init` at once would make two instances. */
const started = new Map();

/**
 * A build is started once, unless that fails.
 * @param {Glue | Promise<Glue>} glue
 * @returns {Promise<PlayerClass>}
 */
export async function load(glue) {
  try {
    const { default: init, Player } = await glue;
    if (!started.has(init)) {
      const forget = (/** @type {unknown} */ error) => (started.delete(init), Promise.reject(error));
      started.set(init, init().catch(forget));
    }
    await started.get(init);
    return /** @type {PlayerClass} */ (Player);
  } catch (cause) {
    throw new Error(`the animation engine could not be loaded (${messageOf(cause)})`, { cause });
  }
}
