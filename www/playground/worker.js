// Records scripts away from the page. It says "ready" once, and then answers each script with its outcome.
// Meanwhile it says "busy", for as long as the script keeps using the stage.
import variant from "@jitl/quickjs-wasmfile-release-sync";
import interpreterUrl from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import init, { checkColour, checkFace, pathCentre } from "../../.tools/modules/documents.js";
import inside from "../../.tools/modules/playground-inside.js";
import { BUILDER_METHODS, createBuilder } from "../../.tools/modules/script-builder.js";
import { messageOf } from "../../package/shared/message.js";
import { record } from "./record.js";
import { openSandbox } from "./sandbox.js";

const BUSY_EVERY_MS = 400;

/** @returns {Promise<import("./sandbox.js").Interpreter>} */
async function load() {
  const download = async () => (await fetch(interpreterUrl)).arrayBuffer();
  const [module, ffi, loader] = await Promise.all([
    download().then(WebAssembly.compile),
    variant.importFFI(),
    variant.importModuleLoader(),
    init(),
  ]);
  return {
    variant: { ...variant, importFFI: async () => ffi, importModuleLoader: async () => loader },
    module,
    inside,
  };
}

/** @param {import("./sandbox.js").Sandbox} sandbox */
function toolsFor(sandbox) {
  let said = performance.now();
  return {
    sandbox,
    score: { BUILDER_METHODS, createBuilder },
    documents: { checkColour, checkFace, pathCentre },
    onrequest() {
      if (performance.now() - said < BUSY_EVERY_MS) return;
      said = performance.now();
      postMessage({ isBusy: true });
    },
  };
}

/** @param {unknown} error */
const report = (error) => postMessage({ failure: messageOf(error) });

const loading = load();
// A sandbox is made while the visitor is still typing.
let next = loading.then(openSandbox);
next.then(() => postMessage({}), report);

onmessage = async ({ data }) => {
  try {
    postMessage({ outcome: record(toolsFor(await next), data) });
  } catch (error) {
    report(error);
  }
  next = loading.then(openSandbox);
};
