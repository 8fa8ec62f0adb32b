// The lab's worker, which records scripts away from the page.
import variant from "@jitl/quickjs-wasmfile-release-sync";
import interpreterUrl from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import recorderUrl from "../../.tools/modules/recorder_bg.wasm?url";
import { findPartsWith, modulesIn } from "../../package/shared/parts.js";
import { serveRecordings } from "./serve.js";

/** @param {string} url */
async function download(url) {
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return response.arrayBuffer();
  const cause = response ? `the server answered ${response.status}` : "is the network down?";
  throw new Error(`${url.split("/").pop()} could not be downloaded: ${cause}`);
}

findPartsWith(modulesIn(new URL("..", location.href)));
serveRecordings({ variant, interpreter: download(interpreterUrl), recorder: download(recorderUrl) });
