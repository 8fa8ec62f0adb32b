// Fails if the first view of any scene downloads more than the budget. Run it after scripts/build.
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launchChromium } from "./lib/browser.js";
import { ROOT, serve } from "./lib/server.js";

const BUDGET_BYTES = 200_000;

const server = await serve(join(ROOT, "dist"));
const browser = await launchChromium();

/**
 * Opens a route with an empty cache.
 * @param {string} route
 * @returns {Promise<{ bytes: number, routes: string[] }>} All that it downloads, gzipped, and where it leads.
 */
async function firstView(route) {
  const page = await browser.newPage();
  /** @type {Map<string, Promise<Buffer>>} */
  const bodies = new Map();
  page.on("response", (response) => bodies.set(response.url(), response.body()));
  await page.goto(server.url + route);
  await page.locator("#animate:enabled").waitFor();
  await page.waitForLoadState("networkidle");
  const sizes = (await Promise.all(bodies.values())).map((body) => gzipSync(body).length);
  const routes = await page.$$eval("nav a", (links) => links.map((link) => link.getAttribute("href") ?? ""));
  await page.close();
  return { bytes: sizes.reduce((sum, size) => sum + size), routes };
}

try {
  for (const route of (await firstView("")).routes) {
    const { bytes } = await firstView(route);
    const verdict = bytes > BUDGET_BYTES ? `over the budget of ${BUDGET_BYTES / 1000} kB` : "";
    console.log(`${route.padEnd(10)} ${(bytes / 1000).toFixed(1)} kB gzipped ${verdict}`);
    if (verdict) process.exitCode = 1;
  }
} finally {
  await browser.close();
  server.close();
}
