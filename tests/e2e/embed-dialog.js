// What a visitor does with the lab's embed dialog, and with what it gives them.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { until } from "./harness.js";

const STILL = { reducedMotion: "reduce" };

/** Call once at the top of a test file. */
export function useEmbedDialog(site) {
  const folder = mkdtempSync(join(tmpdir(), "gasket-motion-"));
  after(() => rmSync(folder, { recursive: true }));

  async function openDialog(t, route, options = {}) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const lab = await site.lab(t, route, { permissions, ...STILL, ...options });
    await lab.locator("#copy-embed").click();
    await lab.getByText("Copied the embed code").waitFor();
    return lab;
  }

  /** Opens markup from a file on the disk. `requests` is what the page asked of any server. */
  async function fromDisk(t, markup, { block, ...options } = {}) {
    const file = join(folder, "page.html");
    writeFileSync(file, markup);
    const page = await site.newPage(t, { ...STILL, ...options });
    const requests = [];
    page.on("request", (request) => request.url().startsWith("http") && requests.push(request.url()));
    if (block) await page.route(block, (route) => route.abort());
    await page.goto(pathToFileURL(file).href);
    return { page, requests };
  }

  return { openDialog, fromDisk };
}

export async function copied(lab, form) {
  await lab.getByRole("radio", { name: form }).check();
  await until(lab, () => document.querySelector(".embed textarea").value);
  await lab.getByRole("button", { name: "Copy code" }).click();
  await lab.getByText("Copied the embed code").waitFor();
  return lab.evaluate(() => navigator.clipboard.readText());
}

export async function saved(lab) {
  await lab.getByRole("radio", { name: "Web page" }).check();
  const download = lab.waitForEvent("download");
  await lab.getByRole("button", { name: "Save as web page" }).click();
  return readFileSync(await (await download).path(), "utf8");
}

export async function frameOf(page) {
  const frame = await (await page.locator("iframe").elementHandle()).contentFrame();
  await until(frame, () => document.querySelector("gasket-scene")?.ready);
  return frame;
}
