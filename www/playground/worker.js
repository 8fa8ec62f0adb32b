// Records scripts away from the page. It says "ready" once, and then answers each script with its outcome.
import variant from "@jitl/quickjs-wasmfile-release-sync";
import interpreterUrl from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import init, { checkColour, checkFace, pathCentre } from "../../.tools/modules/documents.js";
import inside from "../../.tools/modules/playground-inside.js";
import { BUILDER_METHODS, createBuilder } from "../../.tools/modules/script-builder.js";
import { messageOf } from "../../package/shared/message.js";
import { record } from "./record.js";

/** @returns {Promise<import("./record.js").Tools>} */
async function loadTools() {
  const download = async () => (await fetch(interpreterUrl)).arrayBuffer();
  const [module, ffi, loader] = await Promise.all([
    download().then(WebAssembly.compile),
    variant.importFFI(),
    variant.importModuleLoader(),
    init(),
  ]);
  return {
    interpreter: {
      variant: { ...variant, importFFI: async () => ffi, importModuleLoader: async () => loader },
      module,
      inside,
    },
    score: { BUILDER_METHODS, createBuilder },
    documents: { checkColour, checkFace, pathCentre },
  };
}

/** @param {unknown} error */
const report = (error) => postMessage({ failure: messageOf(error) });

loadTools().then((tools) => {
  onmessage = ({ data }) => record(tools, data).then((outcome) => postMessage({ outcome }), report);
  postMessage({});
}, report);
