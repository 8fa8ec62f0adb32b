// Opens the page that paints documents, in any browser, and reads its pictures.
import assert from "node:assert/strict";
import { build } from "esbuild";
import { PNG } from "pngjs";
import { launchChromium } from "../../../scripts/lib/browser.js";
import { ROOT, serve } from "../../../scripts/lib/server.js";
import { STRICT_POLICY, difference } from "../harness.js";
import { drive } from "../webdriver.js";

export const PAPER = [255, 253, 248];
export const RED = [255, 0, 0];
export const BLUE = [0, 0, 255];

const { outputFiles } = await build({
  entryPoints: [`${ROOT}tests/e2e/painting/page.js`],
  bundle: true,
  write: false,
});
const FILES = {
  "/dist/painting.js": outputFiles[0].text,
  "/dist/painting.html": `<!doctype html><title>Painting</title><link rel="icon" href="/www/icon.svg">
    <body><script src="painting.js"></script>`,
};

export const documentOf = (shapes, rest) =>
  JSON.stringify({
    format: "gasket-motion-document",
    version: 2,
    shapes,
    score: { format: "gasket-motion-score", version: 2, end: "0", tracks: [], spans: [], markers: [] },
    ...rest,
  });

export const over = (colour, alpha, under = PAPER) =>
  colour.map((part, at) => part * alpha + under[at] * (1 - alpha));

/** A PNG file's pixels. */
export function pictureOf(bytes) {
  const { width, data } = PNG.sync.read(bytes);
  const at = (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 4)];
  const expect = (x, y, colour) => {
    const isNear = colour.every((part, index) => Math.abs(part - at(x, y)[index]) <= 3);
    assert.ok(isNear, `(${x}, ${y}) is ${at(x, y)}, not ${colour}`);
  };
  return { data, at, expect };
}

async function openPage(t, browser) {
  const opened = await (browser === "chromium" ? launchChromium() : drive(browser));
  t.after(() => opened.close());
  return browser === "chromium" ? opened.newPage() : opened;
}

export async function openEasel(t, browser) {
  const requests = [];
  const files = new Proxy(FILES, { get: (own, path) => (requests.push(path), own[path]) });
  const headers = { "content-security-policy": `${STRICT_POLICY}; img-src 'self' data:` };
  const server = await serve(ROOT, { files, headers });
  t.after(server.close);
  const page = await openPage(t, browser);
  await page.goto(`${server.url}dist/painting.html`);
  const call = (name, ...values) =>
    page.evaluate(([name, values]) => window.easel[name](...values), [name, values]);
  const read = async (...request) => pictureOf(Buffer.from((await call(...request)).split(",")[1], "base64"));
  const frame = (time, options = {}) => read("frame", time, options);
  const paint = async (shapes, rest, options) => (
    await call("show", documentOf(shapes, rest)),
    frame(0, options)
  );
  /** No more than `share` of its pixels may differ from the picture's by more than `tolerance`. */
  const expectSvg = async (time, tolerance, share) => {
    const { data } = await frame(time);
    let found = 1;
    // An SVG's own fonts and pictures may arrive after it has.
    for (let tries = 0; tries < 200 && found > share; tries++)
      found = difference(data, (await read("svg", time)).data, tolerance);
    assert.ok(found <= share, `${found} of the SVG's pixels differ`);
  };
  return { browser, page, url: server.url, requests, call, frame, paint, expectSvg };
}

/** The least green anywhere, which is the strongest tint of red or blue. */
export const strongest = ({ data }) =>
  data.reduce((least, part, at) => (at % 4 === 1 ? Math.min(least, part) : least), 255);

/** The first and the last column that have ink. */
export function inkedColumns({ data }) {
  const columns = new Set();
  for (let at = 0; at < data.length; at += 4) if (data[at + 1] < 128) columns.add((at / 4) % 800);
  return [Math.min(...columns), Math.max(...columns)];
}
