// `gasket-motion preview`: serves the playground, and sends it the script whenever that is saved.
import { spawn } from "node:child_process";
import { realpathSync, watch } from "node:fs";
import { dirname } from "node:path";
import { messageOf } from "../shared/message.js";
import { findBrowser } from "./browser.js";
import { readScriptFile } from "./script-file.js";
import { SITE, serve } from "./server.js";

/** An editor may save in several steps, between which the file is empty or missing. */
const SETTLE_MS = 60;

/**
 * @param {string} script
 * @param {{ port?: number, open: boolean, browser?: string }} options
 */
export async function preview(script, { port, open, browser }) {
  const read = async () => `data: ${JSON.stringify(await readScriptFile(script))}\n\n`;
  let latest = await read().catch((cause) => {
    throw new Error(`${script}: ${messageOf(cause)}`, { cause });
  });
  /** @type {Set<import("node:http").ServerResponse>} */
  const pages = new Set();

  /** @type {import("node:http").RequestListener} */
  const saves = (request, response) => {
    // Another site could point a name of its own at this machine, and so read the script.
    if (!/^(127\.0\.0\.1|localhost):\d+$/.test(request.headers.host ?? ""))
      return void response.writeHead(403).end();
    response.writeHead(200, { "content-type": "text/event-stream" }).write(latest);
    pages.add(response.on("close", () => pages.delete(response)));
  };
  const server = await serve(SITE, { files: { "/saves": saves }, port }).catch((cause) => {
    throw new Error(`port ${port} cannot be used (${cause.code}); choose another`, { cause });
  });

  async function send() {
    const before = latest;
    latest = await read().catch((error) => (console.error(`${script}: ${messageOf(error)}`), latest));
    if (latest !== before) for (const page of pages) page.write(latest);
  }
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  // Many editors save by putting a new file in the old one's place, so the folder is watched.
  watch(dirname(realpathSync(script)), () => {
    clearTimeout(timer);
    timer = setTimeout(send, SETTLE_MS);
  });

  const address = `${server.url}?preview#/play`;
  console.log(`Following ${script} at ${address}\nPress Ctrl-C to stop.`);
  if (open && process.stdout.isTTY) show(address, browser);
}

/**
 * @param {string} address
 * @param {string | undefined} browser
 */
function show(address, browser) {
  try {
    spawn(findBrowser(browser), [address], { detached: true, stdio: "ignore" }).unref();
  } catch {
    console.log("Open that address in your browser.");
  }
}
