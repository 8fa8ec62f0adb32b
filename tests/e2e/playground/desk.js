// What a visitor does in the playground, for its tests.
import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { until } from "../harness.js";

/** Made with zlib, and not with the page's own encoder. */
export const linkTo = (source, rest = "") =>
  `#/play?code=1.${deflateRawSync(source).toString("base64url")}${rest}`;

/** Its calls go 1,024 deep, which it logs. */
export const FLOOD_FILL = `const seen = new Set();
function fill(i, j) {
  if (i < 0 || j < 0 || i > 31 || j > 31 || seen.has(i * 32 + j)) return;
  seen.add(i * 32 + j);
  stage.rect({ x: 10 * i, y: 10 * j, width: 9, height: 9 });
  for (const [across, down] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) fill(i + across, j + down);
}
fill(0, 0);
console.log(seen.size);`;

export const fixture = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

/** Waits until the script in the editor has been recorded, or has failed. */
export const settled = (page) =>
  until(page, () => /recorded|failed/.test(document.querySelector(".workbench")?.dataset.state));

export async function openPlayground(site, t, route = "#/play", options = {}) {
  const page = await site.newPage(t, options);
  await page.goto(`${site.url}dist/${route}`);
  await settled(page);
  return page;
}

/** Replaces the editor's text, as pasting does. */
export async function type(page, source) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+a");
  // The recording may be over before the test next looks, so the page itself notes that it began.
  await page.evaluate(() => {
    const workbench = document.querySelector(".workbench");
    window.hasTyped = workbench.dataset.state === "recording";
    new MutationObserver((_, observer) => {
      window.hasTyped = workbench.dataset.state === "recording";
      if (window.hasTyped) observer.disconnect();
    }).observe(workbench, { attributeFilter: ["data-state"] });
  });
  await page.keyboard.insertText(source);
  await until(page, () => window.hasTyped);
}

/** Types a script, and gives what the alert then says. */
export async function run(page, source) {
  await type(page, source);
  await settled(page);
  return problem(page);
}

export const problem = (page) => page.locator("#script-problem").textContent();

/** The editor's lines, of a script that is short enough for it to draw them all. */
export const lines = (page, selector = "") => page.locator(`.cm-line${selector}`).allTextContents();

export const shapesAt = (page, time) =>
  page.evaluate((time) => (window.player.seek(time), window.player.state().shapes), time);

/** The colours at some points of the 800 × 450 field. */
export function coloursAt(page, time, points) {
  return page.evaluate(
    ({ time, points }) => {
      const canvas = document.querySelector("#scene");
      window.player.seek(time);
      window.player.draw();
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      const scale = Math.min(canvas.width / 800, canvas.height / 450);
      const pixel = ([x, y]) => [canvas.width / 2 + (x - 400) * scale, canvas.height / 2 + (y - 225) * scale];
      return points.map((point) => [...copy.getImageData(...pixel(point), 1, 1).data.slice(0, 3)]);
    },
    { time, points },
  );
}

/** Presses Save, and gives the file's name and text. */
export async function saved(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save", exact: true }).click(),
  ]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}
