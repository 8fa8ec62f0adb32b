// Exports are made through the dialog, then decoded and compared with the canvas on the page.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { fileName } from "../../package/shared/file-name.js";
import { levelFor } from "../../www/export/h264.js";
import { SIZE, choose, closeDialog, decodeGif, describeVideo, download } from "./exporting.js";
import { exported, openDialog, pixelsAt, pressExport, videoFrame } from "./exporting.js";
import { SCENES, assertClose, difference, frames, until, useSite, violations } from "./harness.js";

const site = useSite();
/** How far a channel may be off after a GIF's palette, or a video's compression. */
const LOSSY = 48;

/** The lab, with its canvas at the size of the exports so that the two can be compared. */
async function openLab(t, route, options) {
  const page = await site.lab(t, route, options);
  await page.evaluate(({ width, height }) => {
    Object.assign(document.getElementById("scene").style, { width: `${width}px`, height: `${height}px` });
  }, SIZE);
  return page;
}

/** The canvas on the page in RGBA: as it is, or after a seek. */
async function canvasAt(page, time) {
  const url = await page.evaluate((time) => {
    if (time !== undefined) window.player.seek(time);
    window.player.draw();
    return document.getElementById("scene").toDataURL();
  }, time);
  return pixelsAt(url);
}

function assertAlike(a, b, tolerance, share) {
  const differing = difference(a, b, tolerance);
  assert.ok(differing <= share, `${(100 * differing).toFixed(2)}% of the pixels differ`);
}

const runOf = (page) =>
  page.evaluate(() => {
    const { time, playing, rate, inputs } = window.player;
    return { time, playing, rate, inputs, state: window.player.state() };
  });

for (const scene of SCENES) {
  test(`${scene} exports what its canvas shows, and is left as it was`, async (t) => {
    const page = await openLab(t, `#/${scene}?t=1.5${scene === "swarm" ? "&count=2000" : ""}`, {
      colorScheme: "dark",
    });
    const [run, shown] = [await runOf(page), await canvasAt(page)];
    const range = { from: 2, to: 3, fps: 3 };
    await openDialog(page);
    const files = {};
    for (const format of ["PNG", "GIF", "WebM"]) {
      await choose(page, format, format === "PNG" ? {} : range);
      files[format] = await download(page);
      assert.equal(files[format].name, `${scene}.${format.toLowerCase()}`);
    }
    await closeDialog(page);
    assert.deepEqual(await runOf(page), run);
    assertAlike(await canvasAt(page), shown, 0, 0);

    assertAlike(PNG.sync.read(files.PNG).data, shown, 0, 0);
    const last = await canvasAt(page, 2 + 2 / 3);
    assert.ok(difference(last, shown) > 0, "the scene stands still");
    assertAlike(decodeGif(files.GIF).pictures[2], last, LOSSY, 0.001);
    assertAlike(await videoFrame(await site.blank(t), files.WebM, 0.7), last, LOSSY, 0.03);
  });
}

test("the gasket's GIF is one period long to the hundredth, and loops without a seam", async (t) => {
  const page = await openLab(t, "#/gasket?depth=2&t=4");
  const { loops, delays, pictures } = decodeGif(await exported(page, "GIF", { fps: 6 }));
  assert.equal(loops, 0);
  assert.equal(delays.length, 11.5 * 6);
  assert.equal(
    delays.reduce((sum, delay) => sum + delay),
    1150,
  );
  assert.deepEqual(new Set(delays), new Set([16, 17]));
  assertAlike(pictures[20], await canvasAt(page, 20 / 6), LOSSY, 0);
  // The motion turns round at the seam, so the frames on its two sides are the same picture.
  assertAlike(pictures.at(-1), pictures[1], 0, 0);
  assert.ok(difference(pictures.at(-1), pictures[0]) > 0);
});

for (const format of ["WebM", "MP4"]) {
  test(`${format} has the frames of its range, each at its time`, async (t) => {
    const page = await openLab(t, "#/gasket?depth=2");
    const config = { codec: "avc1.640028", ...SIZE };
    const hasH264 = await page.evaluate(
      async (config) => (await VideoEncoder.isConfigSupported(config)).supported,
      config,
    );
    if (format === "MP4" && !hasH264) return t.skip("this browser has no H.264 encoder");
    const file = await exported(page, format, { from: "1500ms", to: "0:03,5", fps: "١٢ FPS" });
    const { type, times, duration } = await describeVideo(file);
    assert.ok(type.startsWith(`video/${format.toLowerCase()}`), type);
    assert.equal(times.length, 24);
    times.forEach((time, index) => assertClose(time, index / 12, 1e-3));
    assertClose(duration, 2, 2e-3);

    const frame = await videoFrame(await site.blank(t), file, 18.5 / 12);
    const gaps = [];
    for (const index of [17, 18, 19])
      gaps.push(difference(frame, await canvasAt(page, 1.5 + index / 12), LOSSY));
    assert.ok(gaps[1] < 0.005 && gaps[1] < Math.min(gaps[0], gaps[2]), String(gaps));
  });
}

test("a browser without video encoders says so, and still makes a GIF", async (t) => {
  const page = await openLab(t, "#/gasket", { init: () => delete window.VideoEncoder });
  await openDialog(page);
  await page.getByText("This browser cannot encode video").waitFor();
  assert.ok(await page.getByRole("radio", { name: "MP4" }).isDisabled());
  await choose(page, "GIF", { to: 1, fps: 2 });
  assert.deepEqual(decodeGif(await download(page)).delays, [50, 50]);
});

test("over plain HTTP the dialog says that video needs HTTPS", async (t) => {
  const init = () => (
    delete window.VideoEncoder,
    Object.defineProperty(window, "isSecureContext", { value: false })
  );
  const page = await openLab(t, "#/gasket", { init });
  await openDialog(page);
  await page.getByText("Video needs HTTPS").waitFor();
});

test("a file plays at the page's speed and in its direction, unless the visitor says not", async (t) => {
  const page = await openLab(t, "#/gasket?depth=2&rate=-0.5");
  await openDialog(page);
  await choose(page, "GIF", { from: 2, to: 4, fps: 1 });
  await page.locator("[name=fps]").blur();
  await page.getByText("4 frames, 4 s, backwards at 0.5× speed").waitFor();
  const slow = decodeGif(await download(page));
  await page.getByLabel("Play as on the page").uncheck();
  await page.getByText("2 frames, 2 s, forwards at 1× speed").waitFor();
  const plain = decodeGif(await download(page));
  await closeDialog(page);
  assertAlike(slow.pictures[1], await canvasAt(page, 3.5), LOSSY, 0.001);
  assertAlike(plain.pictures[1], await canvasAt(page, 3), LOSSY, 0.001);
});

test("the dialog previews after an export, keeps its settings, and a second Enter cancels nothing", async (t) => {
  const page = await openLab(t, "#/gasket?depth=2&t=5");
  await openDialog(page);
  await choose(page, "PNG");
  await download(page);
  await page.locator("[name=height]").fill("80");
  await page.locator("[name=height]").blur();
  const preview = await page.$eval("dialog canvas", (canvas) => canvas.toDataURL());
  assert.equal(await page.locator("dialog .export-outcome .error").textContent(), "");
  assert.ok(new Set(new Uint32Array(Uint8Array.from(pixelsAt(preview)).buffer)).size > 3);

  await choose(page, "GIF", { to: 2, fps: 20 });
  await closeDialog(page);
  await openDialog(page);
  const arrives = page.waitForEvent("download");
  await page.locator("[name=fps]").press("Enter");
  await page.keyboard.press("Enter");
  const gif = new GifReader(await readFile(await (await arrives).path()));
  assert.deepEqual([gif.width, gif.height, gif.numFrames()], [SIZE.width, SIZE.height, 40]);
});

test("a typed range is forgotten when the motion changes, and the size is kept", async (t) => {
  const page = await openLab(t, "#/gasket?depth=2");
  await openDialog(page);
  await choose(page, "GIF", { from: 1, to: 2 });
  await closeDialog(page);
  await page.evaluate(() => window.player.set("depth", 3));
  await openDialog(page);
  const typed = ["from", "to", "width"].map((name) => page.locator(`dialog [name=${name}]`).inputValue());
  assert.deepEqual(await Promise.all(typed), ["0", "11.5", String(SIZE.width)]);
});

test("a side that was not typed keeps the shape of the scene", async (t) => {
  const page = await openLab(t, "#/gasket");
  await openDialog(page);
  await page.locator("[name=width]").fill("1,200 px");
  const { width, height } = PNG.sync.read(await download(page));
  assert.deepEqual([width, height], [1200, (1200 * SIZE.height) / SIZE.width]);
});

test("an orbited camera is in the export", async (t) => {
  const page = await openLab(t, "#/mahjong?t=8");
  const before = await canvasAt(page);
  const { x, y } = await page.locator("#scene").boundingBox();
  await page.mouse.move(x + 60, y + 60);
  await page.mouse.down();
  await page.mouse.move(x + 110, y + 80);
  await page.mouse.up();
  const orbited = await canvasAt(page);
  assert.ok(difference(orbited, before) > 0.05);
  assertAlike(PNG.sync.read(await exported(page, "PNG")).data, orbited, 0, 0);
});

test("a run too long for a link exports, and asking for its forgotten start loses nothing", async (t) => {
  const page = await openLab(t, "#/ball");
  await page.evaluate(() => {
    window.player.onchange = null;
    for (let input = 0; input < 10_100; input++) {
      window.player.advance(0.0002);
      window.player.set("gravity", 200 + (input % 300));
    }
  });
  const run = await runOf(page);
  assert.equal(run.inputs, null);
  await openDialog(page);
  await choose(page, "GIF", { from: 0, to: 2, fps: 2 });
  await pressExport(page);
  await page.getByText("The export failed").waitFor();
  await choose(page, "GIF", { from: 1 });
  const { pictures } = decodeGif(await download(page));
  await closeDialog(page);
  assert.deepEqual(await runOf(page), run);
  assertAlike(pictures[1], await canvasAt(page, 1.5), LOSSY, 0.001);
});

for (const format of ["GIF", "WebM"]) {
  test(`a ${format} shows its progress and can be cancelled, and the scene then plays on`, async (t) => {
    const page = await openLab(t, "#/gasket");
    page.on("download", () => assert.fail("a cancelled export was downloaded"));
    await page.locator("#animate").check();
    await openDialog(page);
    const run = await runOf(page);
    await choose(page, format, { to: 300 });
    await pressExport(page);
    await until(page, () => document.querySelector("progress").value > 2);
    assert.equal(await page.locator("progress").getAttribute("max"), "9000");
    await page.getByRole("button", { name: "Cancel" }).click();
    await page.getByText("Cancelled.").waitFor();
    assert.deepEqual(await runOf(page), { ...run, playing: true });
    await closeDialog(page);
    await until(page, (time) => window.player.time > time, run.time);
  });
}

test("leaving the scene ends its export quietly", async (t) => {
  const page = await openLab(t, "#/gasket");
  await openDialog(page);
  await choose(page, "WebM", { to: 300 });
  await pressExport(page);
  await until(page, () => document.querySelector("progress").value > 2);
  await page.evaluate(() => (location.hash = "#/ball"));
  await page.locator("dialog").waitFor({ state: "detached" });
  await frames(page);
  assert.equal((await exported(page, "PNG")).name, "ball.png");
});

test("each encoder is downloaded only when its format is exported", async (t) => {
  const page = await openLab(t, "#/gasket");
  const loaded = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .flatMap(({ name }) => /\/(dialog|gif|video)-.*js$/.exec(name)?.[1] ?? []),
    );
  assert.deepEqual(await loaded(), []);
  await exported(page, "PNG");
  assert.deepEqual(await loaded(), ["dialog"]);
  await exported(page, "GIF", { to: 0.1 });
  assert.deepEqual(await loaded(), ["dialog", "gif"]);
  await exported(page, "WebM", { to: 0.1 });
  assert.deepEqual(await loaded(), ["dialog", "gif", "video"]);
});

for (const colorScheme of ["light", "dark"]) {
  test(`the ${colorScheme} dialog works by keyboard at 360 px, names a mistake and passes axe`, async (t) => {
    const page = await site.lab(t, "#/gasket?t=1", { colorScheme, viewport: { width: 360, height: 640 } });
    await page.locator("#export").press("Enter");
    await page.locator("dialog[open]").waitFor();
    for (const key of ["ArrowRight", "Tab", "9", "9", "9", "9", "Tab", "Enter"])
      await page.keyboard.press(key);
    await page.getByText("For GIF, the width must be a whole number from 16 to 2048.").waitFor();
    assert.equal(await page.locator("[name=width]:focus[aria-invalid=true]").inputValue(), "9999");
    assert.deepEqual(await violations(page), []);
    assert.ok(await page.locator("dialog").evaluate((dialog) => dialog.scrollWidth <= dialog.clientWidth));

    await choose(page, "PNG");
    await download(page);
    assert.deepEqual(await violations(page), []);
    await page.getByRole("button", { name: "Close" }).press("ArrowRight");
    await closeDialog(page);
    assert.equal(await page.locator("#export:focus").count(), 1);
    assert.equal((await runOf(page)).time, 1);
  });
}

test("a script can export from the unbundled page, without the dialog", async (t) => {
  // The page's import map is an inline script.
  const page = await site.newPage(t, { bypassCSP: true });
  await page.goto(site.url);
  await until(page, () => Boolean(window.player));
  const bytes = await page.evaluate(async () => {
    const { exportFile } = await import("/www/export/file.js");
    const gif = await exportFile(window.player, {
      format: "gif",
      width: 33,
      height: 17,
      from: 0,
      to: 1,
      fps: 3,
    });
    return [...new Uint8Array(await gif.arrayBuffer())];
  });
  assert.deepEqual(decodeGif(Uint8Array.from(bytes)).delays, [33, 34, 33]);
});

test("an MP4's level allows its frame rate as well as its size", async (t) => {
  const levels = [
    [1280, 720, 30],
    [1920, 1080, 30],
    [1920, 1080, 60],
    [1920, 1080, 120],
    [3840, 2160, 60],
  ];
  assert.deepEqual(
    levels.map(([width, height, fps]) => levelFor({ width, height, fps })),
    [31, 40, 42, 51, 52],
  );

  // The encoder is only listened to, so that this runs in a browser without H.264 too.
  const init = () => {
    VideoEncoder.isConfigSupported = async (config) => ({ supported: true, config });
    VideoEncoder.prototype.configure = ({ codec }) => {
      window.configured = codec;
      throw new Error("heard");
    };
  };
  const page = await openLab(t, "#/gasket?depth=1", { init, allowErrors: true });
  await openDialog(page);
  await choose(page, "MP4", { width: 1920, height: 1080, to: 0.02, fps: 120 });
  await pressExport(page);
  await until(page, () => window.configured);
  assert.equal(await page.evaluate(() => window.configured), "avc1.640033");
});

test("a file's name is safe whatever the title holds", () => {
  assert.equal(fileName("../a/b: <c>?\u202e.", "png"), "a b c.png");
  assert.equal(fileName(" .. ", "gif"), "scene.gif");
  assert.equal(fileName("é😀".repeat(100), "png"), `${"é😀".repeat(40)}.png`);
});
