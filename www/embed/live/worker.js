// A live figure's worker. It is one classic script, with its modules packed into it.
import variant from "@jitl/quickjs-wasmfile-release-sync";
import interpreter from "../../../.tools/modules/interpreter_packed.js";
import recorder from "../../../.tools/modules/recorder_packed.js";
import { addPart, findPartsWith, partFile } from "../../../package/shared/parts.js";
import { unpack } from "../../../package/unpack.js";
import { serveRecordings } from "../../playground/serve.js";

/** A worker that was made of text has no folder, so the page's first message brings a port to ask on. */
function askThePage() {
  /** @type {Promise<MessagePort>} */
  const opened = new Promise((resolve) => {
    const take = (/** @type {MessageEvent} */ event) => (
      event.stopImmediatePropagation(),
      resolve(event.ports[0])
    );
    addEventListener("message", take, { once: true });
  });
  return async (/** @type {string} */ name) => {
    const { port1, port2 } = new MessageChannel();
    (await opened).postMessage(name, [port2]);
    const { data } = await new Promise((resolve) => (port1.onmessage = resolve));
    if (data.failure) throw new Error(data.failure);
    addPart(name, data.part);
  };
}

/** @param {string} name */
async function importFromFolder(name) {
  /** @type {any} */ (globalThis).importScripts(`../${partFile(name)}`);
}

findPartsWith(location.protocol === "blob:" ? askThePage() : importFromFolder);
serveRecordings({ variant, interpreter: unpack(interpreter), recorder: unpack(recorder) });
