// What the end-to-end tests share. They run on what `scripts/build` wrote.
import assert from "node:assert/strict";
import { after, before } from "node:test";
import axe from "axe-core";
import { PNG } from "pngjs";
import init, { Player } from "../../package/index.js";
import { launchChromium } from "../../scripts/lib/browser.js";
import { ROOT, serve } from "../../scripts/lib/server.js";

await init();
export const SCENES = Player.scenes().map(({ name }) => name);
export const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

const BLANK = {
  "/blank.html": `<!doctype html><html lang="en"><title>Blank</title><link rel="icon" href="/www/icon.svg">
    <script type="module" src="/blank.js"></script>`,
  "/blank.js": `import init, * as module from "/pkg/gasket_motion.js";
    const wasm = await init();
    const newCanvas = (width = 320, height = 240) => {
      const canvas = document.body.appendChild(document.createElement("canvas"));
      Object.assign(canvas.style, { width: width + "px", height: height + "px" });
      return canvas;
    };
    const pixelsOf = (player, canvas) => {
      player.draw();
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      return copy.getImageData(0, 0, canvas.width, canvas.height).data;
    };
    Object.assign(window, module, { wasm, newCanvas, pixelsOf });`,
};

/**
 * Call once at the top of a test file. The repository is served under the strict policy, so the
 * lab is always tested from a sub-path, `/dist/`. Each page is closed when its test ends, and
 * fails the test if it logged an error, unless it was opened with `allowErrors`.
 */
export function useSite({
  launch,
  files,
  headers = { "content-security-policy": STRICT_POLICY },
  types,
} = {}) {
  const site = {
    /** A page that has gone nowhere yet. Other options go to Playwright's `newContext`. */
    async newPage(t, { allowErrors = false, init, ...options } = {}) {
      const context = await site.browser.newContext({ viewport: { width: 1000, height: 640 }, ...options });
      context.setDefaultTimeout(60_000);
      const page = await context.newPage();
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => {
        if (message.type() === "error" || /GL_INVALID|WebGL: INVALID/.test(message.text()))
          errors.push(message.text());
      });
      if (init) await page.addInitScript(init);
      t.after(async () => {
        await context.close();
        if (!allowErrors) assert.deepEqual(errors, []);
      });
      return page;
    },

    /** The lab at a route such as `#/gasket?t=2`. Its player is `window.player`. */
    async lab(t, route = "", options = {}) {
      const page = await site.newPage(t, options);
      await page.goto(`${site.url}dist/${route}`);
      await shown(page);
      return page;
    },

    /** An empty page with the globals `Player`, `Batch`, `ease`, `wasm`, `newCanvas` and `pixelsOf`. */
    async blank(t, options = {}) {
      const page = await site.newPage(t, options);
      await page.goto(`${site.url}blank.html`);
      await until(page, () => "Player" in window);
      return page;
    },
  };
  let server;
  before(async () => {
    server = await serve(ROOT, { headers, types, files: { ...BLANK, ...files } });
    site.url = server.url;
    site.browser = await launchChromium(launch);
  });
  after(async () => {
    await site.browser?.close();
    server?.close();
  });
  return site;
}

/** Waits for `condition` to hold in the page. Playwright's own wait needs `eval`, which the policy forbids. */
export async function until(page, condition, argument) {
  for (let tries = 0; tries < 2400; tries++) {
    if (await page.evaluate(condition, argument)) return;
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
  assert.fail(`never true: ${condition}`);
}

/** Waits until the lab has its player, and the panel that is downloaded after it. */
export function shown(page) {
  return until(page, () => window.player && !document.querySelector("[aria-busy], #busy:not([hidden])"));
}

/** Follows a link within the lab, which costs much less than a new page. */
export async function follow(page, route) {
  await page.evaluate((route) => {
    window.playerBefore = window.player;
    location.hash = route;
  }, route);
  await until(page, () => window.player !== window.playerBefore);
  await shown(page);
}

/** Waits for the browser to show `count` more frames. */
export function frames(page, count = 2) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** What a visitor sees of an element, as `{ width, height, data }` in RGBA. */
export async function picture(page, selector = "#scene") {
  return PNG.sync.read(await page.locator(selector).screenshot());
}

/** The share of pixels, 0 to 1, in which two RGBA arrays differ by more than `tolerance`. */
export function difference(a, b, tolerance = 8) {
  assert.equal(a.length, b.length, "the pictures differ in size");
  let count = 0;
  for (let at = 0; at < a.length; at += 4) {
    count += [0, 1, 2].some((channel) => Math.abs(a[at + channel] - b[at + channel]) > tolerance);
  }
  return count / (a.length / 4);
}

export function assertClose(actual, expected, tolerance = 1e-6) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}

/** What axe-core finds wrong with the page, a line for each element. */
export async function violations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
