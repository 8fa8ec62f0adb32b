// What the export dialog makes of a script with pauses and captions.
import assert from "node:assert/strict";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { BLUE, LIME, RED, TALK, colourOf, pixel } from "./exporting.js";
import { choose, decodeGif, describeVideo, download, openDialog, videoFrame } from "./exporting.js";
import { assertClose, useSite } from "./harness.js";
import { linkTo, openPlayground } from "./playground/desk.js";

const site = useSite();
const SIZE = { width: 160, height: 90 };

async function dialogFor(t, source) {
  const page = await openPlayground(site, t, linkTo(source));
  await openDialog(page);
  return page;
}

test("a talk's exports", async (t) => {
  const page = await dialogFor(t, TALK);
  const field = (name) => page.locator(`dialog [name=${name}]`);

  await t.test("are exactly 16 : 9, whichever side is typed", async () => {
    await page.getByRole("radio", { name: "MP4" }).check();
    assert.deepEqual(
      [await field("width").inputValue(), await field("height").inputValue()],
      ["1280", "720"],
    );
    await field("height").fill("1080");
    assert.equal(await field("width").inputValue(), "1920");
  });

  await t.test("hold each pause for two seconds, and end on the final state", async () => {
    await choose(page, "GIF", { ...SIZE, fps: 10 });
    const { delays, pictures } = decodeGif(await download(page));
    const shown = pictures.map((data) => pixel({ data, ...SIZE }).slice(0, 3));
    const hundredthsOf = (colour) =>
      delays.reduce((sum, delay, at) => sum + delay * (`${shown[at]}` === `${colour}`), 0);
    assert.deepEqual([RED, LIME, BLUE].map(hundredthsOf), [300, 100, 10]);
  });

  await t.test("include a still for each step", async () => {
    await choose(page, "PNG", SIZE);
    await page.getByLabel("A picture for each step").check();
    const stills = Object.entries(unzipSync(await download(page)));
    assert.deepEqual(
      stills.map(([name, png]) => [name, colourOf(png)]),
      [
        ["Colours-1.png", RED],
        ["Colours-2.png", BLUE],
      ],
    );
    await page.getByLabel("A picture for each step").uncheck();
  });

  await t.test("include an SVG whose caption is text", async () => {
    await choose(page, "SVG", SIZE);
    assert.match(String(await download(page)), /^<svg[^]*@font-face[^]*>Which &lt;colour&gt;\?</);
  });

  await t.test("include a transparent video, with a file of captions", async () => {
    await choose(page, "WebM", { ...SIZE, hold: 0.5 });
    await page.getByLabel("Transparent background").check();
    const video = await download(page);
    assertClose((await describeVideo(video)).times.length, 10 * 2.5 + 1);
    const frame = { data: await videoFrame(await site.blank(t), video, 0.5), ...SIZE };
    assertClose(pixel(frame, [20, 20])[3], 0, 4);
    assertClose(pixel(frame)[3], 255, 4);
    await page.getByRole("link", { name: "Colours.vtt" }).waitFor();
  });
});

test("a video of more than 10,000 frames is written to the disk as it is made", async (t) => {
  const page = await dialogFor(
    t,
    `const dot = stage.circle({ radius: 200, fill: "blue" });\nawait stage.wait(400);\ndot.fill = "red";`,
  );
  await choose(page, "MP4", { width: 32, height: 18 });
  const video = await download(page);
  assert.equal((await describeVideo(video)).times.length, 400 * 30 + 1);
  const stored = await page.evaluate(async () => {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle("gasket-motion-exports");
    return (await (await folder.values().next()).value.getFile()).size;
  });
  assert.equal(stored, video.length);
  const decoder = await site.blank(t);
  for (const [time, colour] of Object.entries({ 399.98: BLUE, 400.01: RED })) {
    const found = pixel({ data: await videoFrame(decoder, video, Number(time)), width: 32 });
    colour.forEach((channel, at) => assertClose(found[at], channel, 24));
  }
});
