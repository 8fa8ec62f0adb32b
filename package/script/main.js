// gasket-motion/script. Its types are in index.d.ts.
import { createBuilder } from "./module.js";
import { onlyOptions } from "./checks.js";
import { drained } from "./drained.js";
import { isEssential, pageHost } from "./host.js";
import { readScore } from "./load.js";
import { Recording } from "./recording.js";
import { Show } from "./show.js";

export { animate } from "./animate.js";
export { glide } from "./glide/index.js";
export { split } from "./split/index.js";

/**
 * @param {any} options
 * @param {(host: import("./internal.js").Host) => Promise<ConstructorParameters<typeof Show>[0]>} build
 */
async function open(options, build) {
  const essential = isEssential(options);
  const builder = createBuilder();
  try {
    return new Show(await build({ ...pageHost(options.root), builder }), essential);
  } catch (error) {
    builder.free();
    throw error;
  }
}

/**
 * @param {(stage: any) => unknown} script
 * @param {import("./index.js").RecordOptions} options
 */
export async function record(script, options = {}) {
  onlyOptions("record", options, ["seed", "targets", "root", "essential"]);
  return open(options, async (host) => {
    // A show that was reverted just before, as React's clean-up does by a promise, must leave the page first.
    await new Promise((resolve) => drained(() => resolve(undefined)));
    const recording = new Recording({ ...host, drained, seed: options.seed, targets: options.targets });
    const duration = await recording.run(script);
    const { cast, spans, markers } = recording;
    return { cast, duration, spans, markers, save: () => recording.toJSON() };
  });
}

/**
 * @param {unknown} json
 * @param {Record<string, unknown>} targets
 * @param {import("./index.js").ShowOptions} options
 */
export async function load(json, targets = {}, options = {}) {
  onlyOptions("load", options, ["root", "essential"]);
  return open(options, async (host) => readScore(json, { ...host, targets, warn: undefined }));
}
