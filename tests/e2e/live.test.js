// Live figures: a recording until a control is touched, and then the script itself, in its sandbox.
import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../../scripts/lib/server.js";
import { recorded } from "../playground/recorded.js";
import { copied, frameOf, saved, useEmbedDialog } from "./embed-dialog.js";
import { STRICT_POLICY, until, useSite, violations } from "./harness.js";
import { linkTo } from "./playground/desk.js";

// Only a moved slider brings in the formula and the Greek, so the recording has needed neither.
const SCRIPT = `const size = stage.param("size", 10, { min: 10, max: 90, step: 10 });
const dot = stage.circle({ radius: size, x: 0 });
if (size === 50) throw new Error("<b>not fifty</b>");
if (size === 90) stage.math("x^2").nextTo(stage.text("Ωμέγα"), "right");
await stage.to(dot, { x: 800 }, { duration: 2, ease: "linear" });`;

const head = (script) =>
  `<!doctype html><html lang="en"><title>Notes</title><link rel="icon" href="/none">${script}<main><h1>Notes</h1>`;
const figure = (attributes) => `<gasket-scene src="/figure.json" t="1" ${attributes}></gasket-scene>`;
const FILES = { "/figure.json": (await recorded(SCRIPT)).text, "/none": "" };
const site = useSite({
  files: {
    ...FILES,
    "/notes.html":
      head('<script type="module" src="dist/gasket-scene.js"></script>') +
      ["live", "live", ""].map(figure).join(""),
    "/old.html": `${head('<script src="dist/embed.js"></script>')}
      <gasket-scene src="/tests/e2e/playground/pinned.gasket.json" live></gasket-scene>`,
  },
});
const { openDialog, fromDisk } = useEmbedDialog(site);

const dotOf = (page, index = 0) =>
  page.evaluate(async (index) => {
    const player = await document.querySelectorAll("gasket-scene")[index].ready;
    const { radius, x } = player.state().shapes[0];
    return { radius, x };
  }, index);

/** Moves a figure's slider, and waits for its picture. */
async function slide(page, size, index = 0) {
  await page.getByRole("slider", { name: "Size" }).nth(index).fill(String(size));
  const hasFollowed = ([size, index]) =>
    document.querySelectorAll("gasket-scene")[index].player?.state().shapes[0].radius === size;
  await until(page, hasFollowed, [size, index]);
}

test("figures on a page of their own origin, under the strict policy", async (t) => {
  const page = await site.newPage(t);
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url().split("/dist/")[1]));
  await page.goto(`${site.url}notes.html`);
  const sliders = page.getByRole("slider", { name: "Size" });
  await sliders.nth(1).waitFor();

  await t.test("show their controls only when live, and load no sandbox until one is touched", async () => {
    assert.deepEqual(await dotOf(page, 2), { radius: 10, x: 400 });
    assert.equal(await sliders.count(), 2);
    assert.deepEqual(
      requests.filter((file) => /live|fonts|solids/.test(file)),
      ["gasket-scene-live/figure.js"],
    );
    assert.deepEqual(await violations(page), []);
  });

  await t.test("follow their own sliders at the same playhead, and share one sandbox", async () => {
    await page.evaluate(() => (window.first = document.querySelector("gasket-scene").player));
    await sliders.first().fill("20");
    await slide(page, 30, 1);
    await until(page, () => window.first.state().shapes[0].radius === 20);
    assert.deepEqual(await dotOf(page), { radius: 20, x: 400 });
    assert.equal(page.workers().length, 1);
  });

  await t.test("follow a slider while it is still held", async () => {
    const { x, y, width, height } = await sliders.first().boundingBox();
    await page.mouse.move(x + 4, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width, y + height / 2);
    await until(page, () => window.first.state().shapes[0].radius === 90);
    await page.mouse.up();
  });

  await t.test("keep the last picture, with a message, while the script fails", async () => {
    await sliders.first().fill("50");
    await page.getByRole("alert").getByText("line 3: <b>not fifty</b>").waitFor();
    assert.deepEqual(await dotOf(page), { radius: 90, x: 400 });
    await slide(page, 60);
    await page.getByText("not fifty").waitFor({ state: "hidden" });
  });

  await t.test("go on from the reader's values when they are put back", async () => {
    await page.evaluate(() => document.querySelector("h1").after(document.querySelector("gasket-scene")));
    await until(page, () => document.querySelector("gasket-scene").player?.state().shapes[0].radius === 60);
    assert.equal(await sliders.first().inputValue(), "60");
  });

  await t.test("a file of format 1 finds its controls when asked", async () => {
    await page.goto(`${site.url}old.html`);
    await page.getByRole("button", { name: "Show the controls" }).click();
    await page.getByRole("slider").first().waitFor();
  });
});

test("from another origin, the policy that a live figure needs is named, and is enough", async (t) => {
  const page = await site.newPage(t, { allowErrors: true });
  const files = {
    ...FILES,
    "/index.html": head(`<script src="${site.url}dist/embed.js"></script>`) + figure("live"),
  };
  const visit = async (more) => {
    const headers = { "content-security-policy": `${STRICT_POLICY} ${site.url}${more}` };
    const server = await serve("/nowhere", { files, headers });
    t.after(server.close);
    await page.goto(server.url);
  };
  await visit("");
  await page.getByRole("slider", { name: "Size" }).fill("20");
  const needed = (await page.getByText("Content-Security-Policy").textContent()).match(/needs (.*?)\./)[1];
  assert.equal(needed, "worker-src 'self' blob:");
  await visit(`; ${needed}`);
  await slide(page, 90);
});

test("each form of embed can be live, from the disk, and the saved page offline", async (t) => {
  const lab = await openDialog(t, linkTo(SCRIPT));
  assert.doesNotMatch(await copied(lab, "Element"), /stage\.param| live/);
  await lab.getByRole("checkbox", { name: /Live.*the script runs, in its sandbox/ }).check();
  await slide((await fromDisk(t, await copied(lab, "Element"))).page, 90);
  await slide(await frameOf((await fromDisk(t, await copied(lab, "Iframe"))).page), 20);

  const file = await saved(lab);
  assert.doesNotMatch(file, /\["(solids|live\/grammar-[\w.]+|fonts\/[\w-]+cyrillic)"\]=/);
  const { page, requests } = await fromDisk(t, file, { offline: true });
  await page.getByRole("button", { name: "Present" }).click();
  await slide(page, 90);
  assert.deepEqual(requests, []);
});
