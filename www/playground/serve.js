// What a worker does that records scripts. It says once that it is ready, and then answers each script with
// its outcome. Meanwhile it reports progress.
import inside from "../../.tools/modules/playground-inside.js";
import * as rust from "../../.tools/modules/recorder.js";
import { messageOf } from "../../package/shared/message.js";
import { record } from "./record.js";
import { Sandbox } from "./sandbox.js";

/** @import { QuickJSSyncVariant } from "quickjs-emscripten-core" */

const PROGRESS_EVERY_MS = 200;

/**
 * @param {object} modules The bytes of each WebAssembly module.
 * @param {QuickJSSyncVariant} modules.variant QuickJS's own glue.
 * @param {BufferSource | Promise<BufferSource>} modules.interpreter
 * @param {BufferSource | Promise<BufferSource>} modules.recorder
 * @returns {Promise<import("./record.js").Tools & { prepare: () => void }>}
 */
export async function openTools({ variant, interpreter, recorder }) {
  const [module, ffi, loader, { memory }] = await Promise.all([
    Promise.resolve(interpreter).then(WebAssembly.compile),
    variant.importFFI(),
    variant.importModuleLoader(),
    rust.default({ module_or_path: recorder }),
  ]);
  const loaded = { ...variant, importFFI: async () => ffi, importModuleLoader: async () => loader };
  const create = () => Sandbox.create({ variant: loaded, module, inside });
  /** @type {Promise<Sandbox> | undefined} */
  let ready;
  return {
    rust,
    memory,
    /** Makes the next sandbox while nobody is waiting for it. */
    prepare: () => void (ready ??= create()),
    newSandbox() {
      const sandbox = ready ?? create();
      ready = undefined;
      return sandbox;
    },
  };
}

/** @param {Parameters<typeof openTools>[0]} modules */
export function serveRecordings(modules) {
  /** @param {unknown} error */
  const report = (error) => postMessage({ failure: messageOf(error) });
  const opening = openTools(modules);
  opening.then(({ prepare }) => (prepare(), postMessage({})), report);

  onmessage = async ({ data }) => {
    let reported = performance.now();
    /** @param {import("./record.js").Progress} progress */
    const onprogress = (progress) => {
      if (performance.now() - reported < PROGRESS_EVERY_MS) return;
      reported = performance.now();
      postMessage({ progress });
    };
    try {
      const tools = await opening;
      postMessage({ outcome: await record({ ...tools, onprogress }, data) });
      tools.prepare();
    } catch (error) {
      report(error);
    }
  };
}
