/* global Player, newCanvas, pixelsOf, player, showFrame, wasm */
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose, difference, picture, until, useSite, violations } from "./harness.js";

const site = useSite();
/** Software rendering is slow, and these tests need no more. */
const SMALL = { viewport: { width: 400, height: 560 } };
const WEEK = 7 * 86_400;

async function open(t, route, options) {
  const page = await site.lab(t, route, { ...SMALL, ...options });
  await page.locator(".flight").waitFor();
  return page;
}

const stateAt = (page, time) => page.evaluate((time) => (player.seek(time), player.state()), time);
const readouts = (page) => page.locator(".flight dd").allTextContents();

/** Hands the page's clock to the test: `showFrame(ms)` runs one animation frame at that time. */
function manualFrames() {
  const waiting = new Map();
  let [id, now] = [0, 0];
  window.requestAnimationFrame = (callback) => (waiting.set(++id, callback), id);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  performance.now = () => now;
  window.showFrame = (ms) => {
    now = ms;
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(ms);
  };
}

test("the first floor hits are the known ones, at any frame rate", async (t) => {
  const page = await site.blank(t);
  const [sought, ...stepped] = await page.evaluate(() =>
    [0.25, 30, 60, 144].map((rate) => {
      const player = new Player(newCanvas(), "ball");
      for (let frame = 0; frame < 4 * rate; frame++) player.advance(1 / rate);
      const state = player.state();
      player.destroy();
      return state;
    }),
  );
  assert.deepEqual(
    sought.impacts.map(({ t, x, speed }) => `${t.toFixed(4)} ${x} ${speed.toFixed(2)}`),
    ["0.8000 184 576.00", "2.0667 412 451.20", "3.0667 458 359.04", "3.8500 317 276.77"],
  );
  assert.equal(sought.trail.length, 150);
  for (const state of stepped) assert.deepEqual(state, sought);
});

test("thirty seconds between two frames move the ball by 0.05 s, and a backward frame not at all", async (t) => {
  const page = await site.blank(t, { init: manualFrames });
  const places = await page.evaluate(() => {
    const player = new Player(newCanvas(), "ball");
    player.play();
    return [1000, 31_000, 31_000, 20_000].map((ms) => (showFrame(ms), `${player.time} ${player.state().x}`));
  });
  assert.deepEqual(places, ["0 40", "0.05 49", "0.05 49", "0.05 49"]);
});

test("while it plays, the readouts change four times a second and the curve is left alone", async (t) => {
  const page = await open(t, "#/ball", { init: manualFrames });
  const seen = await page.evaluate(() => {
    const [readout, dot] = [".flight dd", ".flight .playhead"].map((name) => document.querySelector(name));
    const observer = new MutationObserver(() => {});
    observer.observe(document.querySelector(".flight"), { subtree: true, attributeFilter: ["points"] });
    const [texts, places] = [new Set(), new Set()];
    player.play();
    for (let frame = 0; frame < 40; frame++) {
      showFrame(1000 + 50 * frame);
      texts.add(readout.textContent);
      places.add(dot.getAttribute("cx"));
    }
    return [texts.size, places.size, observer.takeRecords().length];
  });
  assert.deepEqual(seen, [8, 40, 0]);
});

test("the panel shows the paused frame, and a legend with the ghosts", async (t) => {
  const page = await open(t, "#/ball?t=0.8");
  assert.deepEqual(await readouts(page), ["184 px", "323 px", "0.80 s", "180 px/s", "−576 px/s", "576 px/s"]);
  const floor = await page.locator(".flight .rule").first().getAttribute("y1");
  assert.equal(await page.locator(".flight .playhead").getAttribute("cy"), floor);

  await page.evaluate(() => player.send("throw"));
  assert.deepEqual(await readouts(page), ["40 px", "40 px", "–", "180 px/s", "0 px/s", "–"]);
  await stateAt(page, 1.6);
  assert.equal((await readouts(page))[2], "1.60 s");

  await stateAt(page, 3.5);
  const alone = await picture(page);
  assert.equal(await page.getByText("Naive 144 Hz").isVisible(), false);
  await page.getByLabel("Ghosts").check();
  assert.equal(await page.getByText("Naive 144 Hz").isVisible(), true);
  assert.ok(difference((await picture(page)).data, alone.data) > 0.002);
  assert.deepEqual(await violations(page), []);
});

test("a slider acts in flight, scrubbing shows the past, and a link carries both", async (t) => {
  const page = await open(t, "#/ball?t=0.5");
  const gravity = page.locator("#parameter-gravity");
  await gravity.fill("120");
  await gravity.press("Enter");
  assert.equal((await stateAt(page, 0.6)).vy, 450 + 12);
  await page.locator("#scrubber").fill("0.25");
  assert.equal(await gravity.inputValue(), "900");

  await stateAt(page, 2);
  await page.getByRole("button", { name: "Throw" }).click();
  await page.evaluate(() => player.pause());
  const thrown = await stateAt(page, 2);
  assert.deepEqual([thrown.x, thrown.y, thrown.trail], [40, 40, []]);

  await stateAt(page, 3);
  await until(page, () => location.hash.endsWith("t=3"));
  const opened = await open(t, new URL(page.url()).hash);
  assert.equal(difference((await picture(opened)).data, (await picture(page)).data), 0);
  for (const time of [3, 1, 0.25]) assert.deepEqual(await stateAt(opened, time), await stateAt(page, time));
});

/** The browser's own input events, with timestamps that fix the speed of a drag. */
const POINTERS = {
  mouse: (phase, at) => [
    "Input.dispatchMouseEvent",
    { type: ["mousePressed", "mouseMoved", "mouseReleased"][phase], button: "left", clickCount: 1, ...at },
  ],
  finger: (phase, at) => [
    "Input.dispatchTouchEvent",
    { type: ["touchStart", "touchMove", "touchEnd"][phase], touchPoints: phase === 2 ? [] : [at] },
  ],
};

for (const [name, eventFor] of Object.entries(POINTERS)) {
  test(`a ${name} throws the ball from where it lets go, at its own speed`, async (t) => {
    const page = await open(t, "#/ball?t=1", { hasTouch: name === "finger" });
    const box = await page.locator("#scene").boundingBox();
    const device = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    // Up and to the right, at 200 and 100 CSS pixels a second, to end in the middle of the canvas.
    for (const [phase, move] of [
      [0, 0],
      ...Array.from({ length: 20 }, (_, move) => [1, move + 1]),
      [2, 20],
    ]) {
      const [x, y] = [box.x + box.width / 2 + 4 * (move - 20), box.y + box.height / 2 - 2 * (move - 20)];
      const [method, event] = eventFor(phase, { x: Math.round(x), y: Math.round(y) });
      await device.send(method, { ...event, timestamp: start + move / 50 });
    }
    await until(page, () => player.playing);
    await page.evaluate(() => player.pause());
    const { x, y, vx, vy, trail } = await stateAt(page, 1);

    // The canvas shows the field, 16 of floor under it, and a margin of 12.
    const scale = box.width / (544 + 24);
    assertClose(x, 544 / 2, 3);
    assertClose(y, (343 + 16) / 2, 3);
    assertClose(vx, 200 / scale, 15);
    assertClose(vy, -100 / scale, 15);
    assert.deepEqual([trail, await page.evaluate(() => scrollY)], [[], 0]);
  });
}

test("a throw after a week is drawn as the first one is, between steps too", async (t) => {
  const page = await site.blank(t);
  const [first, late, next] = await page.evaluate((week) => {
    const canvas = newCanvas(200, 140);
    const player = new Player(canvas, "ball");
    // The marks of earlier hits are in the floor, so only the rows above it are compared.
    const above = (time) => (player.seek(time), [...pixelsOf(player, canvas).slice(0, 200 * 120 * 4)]);
    const first = above(0.705);
    player.seek(week);
    player.send("throw");
    return [first, above(week + 0.705), above(week + 0.705 + 1 / 144)];
  }, WEEK);
  assert.equal(difference(late, first), 0);
  assert.ok(difference(next, late) > 0);
});

test("a far seek finds the ball at rest, and a farther one names the limit", async (t) => {
  const page = await open(t, "#/ball?gravity=100&elasticity=0.95&t=1000000000");
  assert.deepEqual((await readouts(page)).slice(3, 5), ["0 px/s", "0 px/s"]);
  await assert.rejects(stateAt(page, 1e12), /from 0 to 1000000000/);
});

test("memory stays level over an hour of play with an input at every frame", async (t) => {
  const page = await site.blank(t);
  const [early, late] = await page.evaluate(() => {
    const player = new Player(newCanvas(64, 64), "ball");
    const play = (seconds) => {
      for (let frame = 0; frame < seconds * 20; frame++) {
        player.advance(0.05);
        if (frame % 100 === 0) player.send("throw");
        else player.set("gravity", 800 + (frame % 100));
      }
      player.draw();
      return wasm.memory.buffer.byteLength;
    };
    // The log is full after 500 s.
    return [play(600), play(3600)];
  });
  assert.equal(late, early);
});
