// Live figures: a recording until a control is touched, and then the script itself, in its sandbox.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { serve } from "../../scripts/lib/server.js";
import { recorded } from "../playground/recorded.js";
import { copied, frameOf, saved, useEmbedDialog } from "./embed-dialog.js";
import { STRICT_POLICY, picture, until, useSite, violations } from "./harness.js";
import { linkTo } from "./playground/desk.js";

// Only a moved slider brings in the formula and the Greek, so the recording has needed neither.
const SCRIPT = `const size = stage.param("size", 10, { min: 10, max: 90, step: 10 });
const dot = stage.circle({ radius: size, x: 0 });
if (size === 50) throw new Error("<b>not fifty</b>");
if (size === 90) stage.math("x^2").nextTo(stage.text("Ωμέγα"), "right");
await stage.to(dot, { x: 800 }, { duration: size === 70 ? 0.5 : 2, ease: "linear" });`;

/** Its recording shows no picture. */
async function withPictures() {
  const png = Object.assign(new PNG({ width: 30, height: 20 }), {
    data: Buffer.alloc(2400, "ff0000ff", "hex"),
  });
  const images = { "red.png": `data:image/png;base64,${PNG.sync.write(png).toString("base64")}` };
  const { json } = await recorded('if (stage.param("photo", false)) stage.image("red.png");');
  return JSON.stringify({ ...json, images });
}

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
    "/pictures.json": await withPictures(),
    "/others.html": `${head('<script src="dist/embed.js"></script>')}
      <gasket-scene src="/pictures.json" live></gasket-scene>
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
    assert.equal(page.workers().length, 0);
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
    await sliders.first().scrollIntoViewIfNeeded();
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

  await t.test("come back to the playhead after a value that made them too short for it", async () => {
    await slide(page, 70);
    assert.deepEqual(await dotOf(page), { radius: 70, x: 800 });
    await slide(page, 60);
    assert.deepEqual(await dotOf(page), { radius: 60, x: 400 });
  });

  await t.test("go on from the reader's values when they are put back", async () => {
    await page.evaluate(() => document.querySelector("h1").after(document.querySelector("gasket-scene")));
    await until(page, () => document.querySelector("gasket-scene").player?.state().shapes[0].radius === 60);
    assert.equal(await sliders.first().inputValue(), "60");
  });

  await t.test("grow on a phone to hold their controls, unless the page has set a height", async () => {
    const [figure, canvas] = ["gasket-scene", "canvas"].map((name) => page.locator(name).first());
    await figure.evaluate((element) => Object.assign(element, { width: 320, controls: true }));
    await figure.getByRole("button", { name: "Play" }).waitFor();
    assert.equal((await canvas.boundingBox()).height, (320 * 9) / 16);
    await figure.evaluate((element) => (element.height = 200));
    const [outer, bar] = await Promise.all([figure, figure.locator(".bar")].map((one) => one.boundingBox()));
    assert.deepEqual([outer.height, bar.y + bar.height], [200, outer.y + 200]);
  });

  await t.test("show a picture that only a moved control brings in", async () => {
    await page.goto(`${site.url}others.html`);
    await page.getByRole("checkbox", { name: "Photo" }).check();
    await until(page, () => document.querySelector("gasket-scene").player.state().shapes[0]?.width === 30);
    const { data, width, height } = await picture(page, "gasket-scene >> nth=0 >> canvas");
    const middle = 4 * (width * Math.floor(height / 2) + Math.floor(width / 2));
    assert.deepEqual([...data.subarray(middle, middle + 3)], [255, 0, 0]);
  });

  await t.test("find the controls of a file of format 1 when asked", async () => {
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

test("a part that was not copied is named, and is looked for again", async (t) => {
  const page = await site.newPage(t, { allowErrors: true });
  await page.goto(`${site.url}notes.html`);
  for (const part of ["live/sandbox", "live/typesetter", "fonts/sans-400-normal-greek"]) {
    const file = `gasket-scene-${part}.js`;
    await page.context().route(`**/${file}`, (route) => route.fulfill({ status: 404 }));
    await page.getByRole("slider", { name: "Size" }).first().fill("10");
    await page.getByRole("slider", { name: "Size" }).first().fill("90");
    await page.getByText(`${file} could not be loaded`).waitFor();
    await page.context().unrouteAll();
  }
  await slide(page, 80);
  await slide(page, 90);
});

test("each form of embed can be live, from the disk, and the saved page offline", async (t) => {
  const lab = await openDialog(t, linkTo(SCRIPT));
  assert.doesNotMatch(await copied(lab, "Element"), /stage\.param| live/);
  await lab.getByRole("checkbox", { name: /Live.*the script runs, in its sandbox/ }).check();
  await slide((await fromDisk(t, await copied(lab, "Element"))).page, 90);
  await slide(await frameOf((await fromDisk(t, await copied(lab, "Iframe"))).page), 20);

  const file = await saved(lab);
  assert.doesNotMatch(
    file,
    /\["(solids|live\/(grammar|clipper)[^"]*|fonts\/[^"]*(mono|700|cyrillic)[^"]*)"\]=/,
  );
  const { page, requests } = await fromDisk(t, file, { offline: true });
  await page.getByRole("button", { name: "Present" }).click();
  await slide(page, 90);
  assert.deepEqual(requests, []);
});
