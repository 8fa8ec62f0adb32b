// The drawing buffer's resolution, and what some GPUs cannot do.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { difference, frames, until, useSite } from "./harness.js";

const site = useSite();

/** Frames come when the test calls `showFrame`, at the intervals that it gives. */
function ownClock() {
  let [waiting, now] = [new Map(), 1e6];
  let id = 0;
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => (waiting.set(++id, callback), id);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.showFrame = (intervalMs) => {
    const due = waiting;
    [waiting, now] = [new Map(), now + intervalMs];
    due.forEach((callback) => callback(now));
  };
}

test("late frames lower the resolution once, without moving the page, and a pause sharpens", async (t) => {
  const page = await site.blank(t, { init: ownClock });
  const seen = await page.evaluate(() => {
    // With no height of its own, its shape follows the buffer's.
    const canvas = Object.assign(window.newCanvas(101), { width: 101, height: 67 });
    canvas.style.height = "auto";
    const player = new window.Player(canvas, "blend");
    const sharp = [...window.pixelsOf(player, canvas)];
    const play = (count, fullCostMs) => {
      const sizes = new Set();
      player.play();
      for (let frame = 0; frame < count; frame++) {
        window.showFrame(Math.max(1000 / 60, fullCostMs * (canvas.width / 101) ** 2));
        sizes.add(`${canvas.width} in ${Math.round(10 * canvas.getBoundingClientRect().height) / 10}`);
      }
      return [...sizes];
    };
    const [fast, slow] = [play(40, 5), play(40, 120)];
    player.pause();
    window.showFrame(16);
    const paused = canvas.width;
    player.seek(0);
    return { fast, slow, paused, sharp, after: [...window.pixelsOf(player, canvas)] };
  });
  assert.deepEqual(seen.fast, ["101 in 67"]);
  assert.deepEqual([seen.slow[0], seen.slow.at(-1)], ["101 in 67", "42 in 67"]);
  assert.ok(seen.slow.length <= 3 && seen.slow.every((size) => size.endsWith("in 67")), `${seen.slow}`);
  assert.equal(seen.paused, 101);
  assert.equal(difference(seen.sharp, seen.after, 0), 0);
});

test("the buffer follows a CSS scale, as on a slide", async (t) => {
  const page = await site.blank(t);
  await page.evaluate(() => {
    document.body.style.transform = "scale(1.5)";
    window.canvas = window.newCanvas(200, 100);
    window.player = new window.Player(window.canvas, "gasket");
    addEventListener("resize", () => (document.body.style.transform = "scale(2)"));
  });
  await frames(page);
  assert.deepEqual(await page.evaluate(() => [window.canvas.width, window.canvas.height]), [300, 150]);
  await page.setViewportSize({ width: 900, height: 600 });
  await until(page, () => window.canvas.width === 400 && window.canvas.clientWidth === 200);
});

test("tiles wider than the device's largest point are drawn whole, without points", async (t) => {
  const page = await site.blank(t);
  const draw = (widest) =>
    page.evaluate((widest) => {
      const canvas = window.newCanvas(200, 160);
      const gl = canvas.getContext("webgl2", { alpha: false });
      const [{ getParameter, drawArrays }, modes] = [gl, []];
      gl.getParameter = (name) =>
        name === gl.ALIASED_POINT_SIZE_RANGE ? Float32Array.of(1, widest) : getParameter.call(gl, name);
      gl.drawArrays = (mode, ...range) => (modes.push(mode), drawArrays.call(gl, mode, ...range));
      const player = new window.Player(canvas, "swarm");
      player.set("count", 1000);
      player.set("size", 3);
      player.seek(1);
      const pixels = [...window.pixelsOf(player, canvas)];
      player.destroy();
      return { pixels, hasPoints: modes.includes(gl.POINTS) };
    }, widest);
  const [points, quads] = [await draw(64), await draw(4)];
  assert.deepEqual([points.hasPoints, quads.hasPoints], [true, false]);
  assert.ok(difference(points.pixels, quads.pixels, 24) < 0.01);
});

test("no shader has a flat varying, which makes Apple's driver rewrite the indices of each draw", () => {
  const folder = new URL("../../shaders/", import.meta.url);
  const isFlat = (name) =>
    /\bflat\s+(centroid\s+)?(in|out)\b/.test(readFileSync(new URL(name, folder), "utf8"));
  assert.deepEqual(readdirSync(folder).filter(isFlat), []);
});
