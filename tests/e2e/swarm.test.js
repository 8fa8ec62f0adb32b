// The swarm scene: its two paths, its word and its panel.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose, difference, until, useSite } from "./harness.js";

const site = useSite();

/** A blank page with a swarm on a canvas of 400 × 320, and a function that gives its picture. */
async function swarm(t, options) {
  const page = await site.blank(t, options);
  await page.evaluate(() => {
    window.canvas = window.newCanvas(400, 320);
    window.player = new window.Player(window.canvas, "swarm");
  });
  const pictureAt = async (time, parameters = {}) => {
    const text = await page.evaluate(
      ([time, parameters]) => {
        for (const [name, value] of Object.entries(parameters)) window.player.set(name, value);
        window.player.seek(time);
        const pixels = window.pixelsOf(window.player, window.canvas);
        return btoa(Array.from(pixels, (byte) => String.fromCharCode(byte)).join(""));
      },
      [time, parameters],
    );
    return Buffer.from(text, "base64");
  };
  return { page, pictureAt };
}

/** The share of a picture that is not the backdrop, which its first pixel is. */
const inked = (pixels) => difference(pixels, Buffer.alloc(pixels.length, pixels.subarray(0, 4)));

test("the CPU and the GPU draw the same pixels, at rest and in flight", async (t) => {
  const { pictureAt } = await swarm(t);
  for (const count of [1003, 20_000]) {
    const times = [0, 1.2, 18.1, 7, 4.5, 12.4, 1e6 + 2];
    const onGpu = [];
    for (const time of times) onGpu.push(await pictureAt(time, { count, processor: "gpu" }));
    for (const [index, time] of times.entries()) {
      const onCpu = await pictureAt(time, { processor: "cpu" });
      assert.ok(inked(onCpu) > 0.04, `${count} tiles at ${time} s are hardly seen`);
      assert.ok(difference(onCpu, onGpu[index]) < 0.001, `${count} tiles differ at ${time} s`);
    }
    // The comparison is fine enough to tell one frame from the next.
    assert.ok(difference(await pictureAt(1.2 + 1 / 60), onGpu[1]) > 0.01);
  }
});

test("a frame on the GPU uploads nothing, and one on the CPU only the tiles", async (t) => {
  const init = () => {
    window.uploaded = 0;
    for (const name of ["bufferData", "bufferSubData", "texImage2D", "texSubImage2D"]) {
      const original = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...values) {
        window.uploaded += values.find(ArrayBuffer.isView)?.byteLength ?? 1;
        return original.apply(this, values);
      };
    }
  };
  const { page } = await swarm(t, { init });
  const bytesPerFrame = (processor) =>
    page.evaluate((processor) => {
      const { player } = window;
      player.set("count", 1000);
      player.set("processor", processor);
      const round = () =>
        [1, 2, 6, 11, 16].map((time) => {
          window.uploaded = 0;
          player.seek(time);
          player.draw();
          return window.uploaded;
        });
      round();
      return round();
    }, processor);
  assert.deepEqual(await bytesPerFrame("gpu"), Array(5).fill(0));
  assert.deepEqual(await bytesPerFrame("cpu"), Array(5).fill(1000 * 4 * Float32Array.BYTES_PER_ELEMENT));
});

test("a million tiles make the same figure as twenty thousand, on both paths", async (t) => {
  const { page, pictureAt } = await swarm(t);
  const few = await pictureAt(5, { count: 20_000 });
  const many = await pictureAt(5, { count: 1_000_000 });
  assertClose(inked(many) / inked(few), 1, 0.15);
  assert.ok(difference(many, few, 100) < inked(few) / 4);
  assert.ok(difference(await pictureAt(5, { processor: "cpu" }), many) < 0.001);
  assert.equal(await page.evaluate(() => window.player.state().count), 1_000_000);
  for (const count of [999, 1_000_001, 1500.5]) {
    await assert.rejects(pictureAt(0, { count }), /count must be a whole number from 1000 to 1000000/);
  }
});

test("tiles of half the size cover a quarter as much", async (t) => {
  const { pictureAt } = await swarm(t);
  // Edges are shaded by how much of a pixel they cover, so the sum of the shades is the area.
  const area = (pixels) => pixels.reduce((sum, level, at) => sum + Math.abs(level - pixels[at % 4]), 0);
  const whole = area(await pictureAt(15, { count: 1000 }));
  assertClose(area(await pictureAt(15, { size: 0.5 })) / whole, 0.25, 0.01);
});

test("the tiles spell the word that is given, and an invisible one is refused", async (t) => {
  const { pictureAt } = await swarm(t);
  const isInked = (pixels, x, y) => pixels[4 * (400 * y + x) + 1] < 200;
  const ring = await pictureAt(5, { word: "O" });
  assert.ok(!isInked(ring, 200, 160) && isInked(ring, 200, 50));
  const bar = await pictureAt(5, { word: "I" });
  assert.ok(isInked(bar, 200, 160));
  await assert.rejects(pictureAt(5, { word: "\u200b" }), /word must have a visible character/);
  assert.equal(difference(await pictureAt(5), bar), 0);
  for (const word of ["<b>é</b>", "Ωж", ".", "W".repeat(24)]) {
    assert.ok(inked(await pictureAt(5, { word })) > 0.005, word);
  }
});

test("a blank word is refused in plain words, and a typed one is embedded with its entrance", async (t) => {
  const page = await site.lab(t, "#/swarm?count=1000");
  const field = page.getByRole("textbox", { name: "Word" });
  const enter = async (word) => (await field.fill(word), field.press("Enter"));
  await enter("   ");
  assert.match(
    await page.textContent("#parameter-word-error"),
    /^Word must have a visible character, but it is blank/,
  );
  await enter("Hi");
  await page.click("#copy-embed");
  const code = page.getByLabel("Embed code", { exact: true });
  await code.waitFor();
  assert.match(await code.inputValue(), /<gasket-scene scene="swarm" count="1000" word="Hi" theme=/);
});

test("typing a word shows it, and the buttons go to each formation", async (t) => {
  const page = await site.lab(t, "#/swarm?count=1000&t=0");
  const state = () => page.evaluate(() => window.player.state());
  await page.locator(".formations").waitFor();
  await page.getByRole("textbox", { name: "Word" }).fill("Hi");
  await page.keyboard.press("Enter");
  assert.deepEqual(await state(), { count: 1000, moving: 0, formation: "word" });
  for (const name of ["Grid", "Spiral", "Gasket"]) {
    const button = page.getByRole("group", { name: "Formation" }).getByRole("button", { name });
    await button.click();
    assert.equal((await state()).formation, name.toLowerCase());
    assert.equal(await button.getAttribute("aria-pressed"), "true");
  }
});

test("a new word is flown into, and the highlight follows the picture backwards too", async (t) => {
  const page = await site.lab(t, "#/swarm?count=1000&t=12");
  await page.locator(".formations").waitFor();
  // Time stands still, so that each step's own result can be read.
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
  });
  const shown = () =>
    page.evaluate(() => [
      window.player.time,
      document.querySelector(".formations [aria-pressed=true]").textContent,
    ]);
  await page.getByRole("textbox", { name: "Word" }).fill("Hi");
  await page.locator("#animate").check();
  await page.evaluate(() => window.player.advance(1));
  assert.deepEqual(await shown(), [1, "Word"]);

  await page.locator("#reverse").click();
  await page.locator(".formations").getByRole("button", { name: "Word" }).click();
  const [time, formation] = await shown();
  assertClose(time, 5 + 3.75, 0.02);
  assert.equal(formation, "Word");
});

test("the plot gains a point with each frame of playback, and none while paused", async (t) => {
  const page = await site.lab(t, "#/swarm?count=1000&t=0");
  const points = () => document.querySelector(".frame-plot .engine").points.length;
  await page.locator(".frame-plot").waitFor();
  await page.evaluate(() => window.player.seek(1));
  assert.equal(await page.evaluate(points), 0);
  await page.locator("#animate").check();
  await until(page, `(${points})() > 5`);
  await page.locator("#animate").uncheck();
  assert.match(await page.locator(".frame-plot dl").innerText(), /\d ms[^]*\d ms/);
  await page.getByRole("button", { name: "10,000", exact: true }).click();
  assert.equal(await page.evaluate(points), 0);
  assert.doesNotMatch(await page.locator(".frame-plot dl").innerText(), /\d ms/);
});
