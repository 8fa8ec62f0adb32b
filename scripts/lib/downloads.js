// What each way into the product downloads, measured in a browser with an empty cache.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launchChromium } from "./browser.js";
import { ROOT, serve } from "./server.js";

/**
 * @typedef {object} Download Sizes are gzipped, in thousands of bytes.
 * @property {string} what
 * @property {number} kB
 * @property {number} [budget]
 * @property {number} [ceiling] Where the budget is missed, the size that it must still not grow past.
 */

const ELEMENT = `<gasket-scene scene="mahjong" controls></gasket-scene>`;
const head = (/** @type {string} */ script) => `<!doctype html><link rel="icon" href="data:,">${script}`;
const FLAT_DOCUMENT = JSON.stringify({
  format: "gasket-motion-document",
  version: 2,
  shapes: [{ kind: "circle" }],
  score: { format: "gasket-motion-score", version: 2, end: "0", tracks: [], spans: [], markers: [] },
});
const PAGES = {
  "/flat.gasket.json": FLAT_DOCUMENT,
  "/document.html": head(
    `<script type="module" src="dist/gasket-scene.js"></script><gasket-scene src="flat.gasket.json" controls></gasket-scene>`,
  ),
  "/module.html": head(`<script type="module" src="dist/gasket-scene.js"></script>${ELEMENT}`),
  "/classic.html": head(`<script src="dist/embed.js" defer></script>${ELEMENT}`),
};

/** @param {Buffer[]} files */
const gzippedKB = (files) => files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;

/** @param {string[]} paths */
const filesKB = (...paths) => gzippedKB(paths.map((path) => readFileSync(join(ROOT, path))));

/** @returns {Promise<Download[]>} */
export async function measureDownloads() {
  const server = await serve(ROOT, { files: PAGES });
  const browser = await launchChromium();

  /**
   * @param {string} path
   * @param {string} ready A selector that matches once the page works.
   */
  const pageKB = async (path, ready = "#lab:not(:has([aria-busy])) #animate:enabled") => {
    const context = await browser.newContext();
    const page = await context.newPage();
    /** @type {Set<string>} */
    const asked = new Set();
    context.on("request", (request) => asked.add(request.url().split("#")[0]));
    await page.goto(server.url + path);
    await page.locator(ready).first().waitFor({ timeout: 120_000 });
    await page.waitForLoadState("networkidle");
    await context.close();
    // Asking again also counts what a worker fetched, whose responses the browser does not keep.
    const fetched = [...asked].filter((url) => url.startsWith(server.url));
    return gzippedKB(
      await Promise.all(fetched.map(async (url) => Buffer.from(await (await fetch(url)).arrayBuffer()))),
    );
  };

  try {
    const { default: init, Player } = await import("../../package/index.js");
    await init();
    const links = [];
    for (const { name } of Player.scenes().slice(1)) links.push(await pageKB(`dist/#/${name}`));
    return [
      { what: "The lab's first view", kB: await pageKB("dist/"), budget: 175 },
      { what: "A link to another scene, at most", kB: Math.max(...links) },
      { what: "The playground", kB: await pageKB("dist/#/play") },
      {
        what: "The element as a module, with a built-in scene",
        kB: await pageKB("module.html", "canvas"),
        budget: 360,
      },
      { what: "The same as a classic script", kB: await pageKB("classic.html", "canvas"), budget: 360 },
      {
        what: "The element with a flat document, without fonts",
        kB: await pageKB("document.html", "canvas"),
        budget: 220,
        ceiling: 340,
      },
      {
        what: "`gasket-motion`: `Player`, `Batch` and `ease`",
        kB: filesKB("pkg/gasket_motion.js", "pkg/gasket_motion_packed.js"),
      },
      { what: "`gasket-motion/script`", kB: filesKB("pkg/script.js"), budget: 110, ceiling: 185 },
      { what: "`gasket-motion/inspector`", kB: filesKB("pkg/inspector.js") },
    ];
  } finally {
    await browser.close();
    server.close();
  }
}
