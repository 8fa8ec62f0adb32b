// One browser for the whole run, with a page for each entrant so that none slows another's code.
import { launchChromium } from "../scripts/lib/browser.js";
import { ROOT, serve } from "../scripts/lib/server.js";

/** An isolated page has a clock of 5 µs instead of 100 µs. */
const ISOLATED = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

/** @typedef {Awaited<ReturnType<typeof startBrowser>>} Browser */

export async function startBrowser() {
  const server = await serve(ROOT, { headers: ISOLATED });
  const browser = await launchChromium({ args: ["--js-flags=--expose-gc"] }).catch((error) => {
    server.close();
    throw error;
  });
  const context = await browser.newContext();
  return {
    version: browser.version(),

    /** @param {string} module A path from `page/`, without `.js`. `call` runs its exports. */
    async open(module) {
      const page = await context.newPage();
      await page.goto(`${server.url}bench/page/`);
      const exports = await page.evaluateHandle((module) => import(`./${module}.js`), module);
      const devtools = await context.newCDPSession(page);
      return {
        /** @type {(name: string, ...values: unknown[]) => Promise<any>} */
        call: (name, ...values) =>
          exports.evaluate((it, { name, values }) => it[name](...values), { name, values }),
        /** The bytes of live objects and of their typed arrays. */
        async heapBytes() {
          await devtools.send("HeapProfiler.collectGarbage");
          const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
          return usedSize + backingStorageSize;
        },
        close: () => page.close(),
      };
    },

    async close() {
      await browser.close();
      server.close();
    },
  };
}
