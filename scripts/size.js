// Fails if the site's first view downloads more than the budget, and reports what a direct link to
// each other scene does. Run it after scripts/build.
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
  const kB = (/** @type {number} */ bytes) => `${Math.round(bytes / 1000)} kB`;
  const { bytes, routes } = await firstView("");
  console.log(`First view: ${kB(bytes)} gzipped, of a budget of ${kB(BUDGET_BYTES)}`);
  for (const route of routes.slice(1))
    console.log(`A link to ${route}: ${kB((await firstView(route)).bytes)}`);
  if (bytes > BUDGET_BYTES) throw new Error("the first view is over its budget");
} finally {
  await browser.close();
  server.close();
}
