// The time from navigation to the first frame in which an element has moved, on a slow link and processor.
import { gzipSync } from "node:zlib";
import { launchChromium } from "../../../scripts/lib/browser.js";
import { bundle } from "../../../scripts/lib/bundling.js";
import { ROOT, serve } from "../../../scripts/lib/server.js";
import { interleave, spreadOf } from "../../rounds.js";

const ENTRANTS = ["script", "gsap"];
const [MEGABITS, LATENCY_MS, SLOWDOWN] = [1.6, 150, 4];
export const LINK = `${MEGABITS} Mbit/s with ${LATENCY_MS} ms of latency, and with the processor slowed ${SLOWDOWN} times`;

/** The page watches the box itself, so that no library reports on its own work. */
const pageOf = (/** @type {string} */ name) => `<!doctype html><link rel="icon" href="data:,">
<div id="box" style="position: absolute; left: 0; width: 9px; height: 9px; background: red"></div>
<script>
  window.moved = new Promise(function watch(resolve) {
    requestAnimationFrame(() => (box.getBoundingClientRect().x > 0 ? resolve(performance.now()) : watch(resolve)));
  });
</script>
<script type="module" src="${name}.js"></script>`;

/** @param {string} name */
async function bundled(name) {
  const options = { write: false, alias: { "gasket-motion/script": "./pkg/script.js" } };
  const { outputFiles = [] } = await bundle(`bench/suites/script/visit-${name}.js`, "visit.js", options);
  return gzipSync(outputFiles[0].contents);
}

/** @param {import("../../rounds.js").Rounds} rounds */
export async function firstFrames(rounds) {
  /** @type {Record<string, any>} */
  const files = {};
  for (const name of ENTRANTS) {
    files[`/${name}.html`] = gzipSync(pageOf(name));
    files[`/${name}.js`] = await bundled(name);
  }
  const browser = await launchChromium();
  const server = await serve(ROOT, { files, headers: { "content-encoding": "gzip" } });
  try {
    const visits = await interleave(ENTRANTS, rounds, (name) => visit(browser, `${server.url}${name}.html`));
    return visits.map((times, at) => ({
      moved: spreadOf(times.map(({ moved }) => moved)),
      arrived: spreadOf(times.map(({ arrived }) => arrived)),
      kB: files[`/${ENTRANTS[at]}.js`].length / 1000,
    }));
  } finally {
    await browser.close();
    server.close();
  }
}

/**
 * Each visit has a context of its own, so nothing is cached or compiled yet.
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 */
async function visit(browser, url) {
  const page = await browser.newPage();
  const devtools = await page.context().newCDPSession(page);
  const bytesPerSecond = (MEGABITS * 1e6) / 8;
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: LATENCY_MS,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond,
  });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => page.on("pageerror", reject));
  const times = page.goto(url).then(() =>
    page.evaluate(async () => ({
      moved: /** @type {number} */ (await Reflect.get(window, "moved")),
      arrived: /** @type {PerformanceResourceTiming} */ (performance.getEntriesByType("resource")[0])
        .responseEnd,
    })),
  );
  return Promise.race([times, failure]).finally(() => page.close());
}
