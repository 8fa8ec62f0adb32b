import assert from "node:assert/strict";
import { test } from "node:test";
import { SCENES, assertClose, frames, until, useSite } from "./harness.js";
import { countResources } from "./probes.js";

const site = useSite({ launch: { ignoreDefaultArgs: ["--disable-back-forward-cache"] } });

/** A blank page with `player` and `canvas`, at 1.5 s, and `same()` to compare with that picture. */
async function open(t, scene, options) {
  const page = await site.blank(t, { init: countResources, ...options });
  await page.evaluate((scene) => {
    const canvas = window.newCanvas();
    const player = new window.Player(canvas, scene);
    player.seek(1.5);
    const before = window.pixelsOf(player, canvas);
    const same = () => window.pixelsOf(player, canvas).every((value, at) => value === before[at]);
    Object.assign(window, { canvas, player, same });
  }, scene);
  return page;
}

for (const scene of SCENES) {
  test(scene, async (t) => {
    const page = await open(t, scene);

    await t.test("has the same pixels after its context is lost and restored", async () => {
      const same = await page.evaluate(async () => {
        const { canvas, player } = window;
        const control = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
        const next = (type) =>
          new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
        const lost = next("webglcontextlost");
        control.loseContext();
        player.draw();
        await lost;
        player.seek(3);
        player.draw();
        player.seek(1.5);
        const restored = next("webglcontextrestored");
        control.restoreContext();
        await restored;
        return window.same();
      });
      assert.ok(same);
    });

    await t.test("survives a size of zero, and a hidden tab with no leap in time", async () => {
      for (const width of ["0px", "320px"]) {
        await page.evaluate((width) => (window.canvas.style.width = width), width);
        await frames(page);
      }
      assert.ok(await page.evaluate(() => window.same()));
      const run = await page.evaluate(async () => {
        window.player.play();
        await window.nextFrame();
        window.setHidden(true);
        const [left, requests] = [window.player.time, window.live().requests];
        window.clockOffset = 60_000;
        window.setHidden(false);
        await window.nextFrame();
        return { requests, leap: window.player.time - left, playing: window.player.playing };
      });
      assert.deepEqual(run, { requests: 0, leap: 0, playing: true });
    });

    await t.test("keeps memory flat over an hour of play", async () => {
      const [early, late] = await page.evaluate((scene) => {
        const { player, wasm } = window;
        player.pause();
        const [event] = window.Player.scenes().find(({ name }) => name === scene).events;
        const playFor = (seconds) => {
          for (let step = 1; step <= 4 * seconds; step++) {
            if (player.time === player.duration) player.seek(0);
            player.advance(0.25);
            if (event && step % 40 === 0) player.send(event);
            if (step % 1000 === 0) player.draw();
            if (step % 100 === 0) player.state();
          }
          return wasm.memory.buffer.byteLength;
        };
        // The first hour fills the checkpoints.
        return [playFor(3600), playFor(3600)];
      }, scene);
      // The log of inputs is still filling. Ten bytes lost in each step would come to more than this.
      assert.ok(late - early <= 2 * 65_536, `${early} bytes, then ${late}`);
    });
  });
}

test("the drawing buffer follows the canvas and the zoom while paused", async (t) => {
  const page = await open(t, "gasket", { deviceScaleFactor: 2 });
  const size = () => page.evaluate(() => [window.canvas.width, window.canvas.height]);
  assert.deepEqual(await size(), [640, 480]);
  await frames(page);
  const draws = await page.evaluate(() => ((window.canvas.style.width = "100px"), window.calls.draws));
  await frames(page);
  assert.deepEqual(await size(), [200, 480]);
  assert.ok((await page.evaluate(() => window.calls.draws)) > draws);

  const devtools = await page.context().newCDPSession(page);
  const metrics = { width: 900, height: 600, deviceScaleFactor: 3, mobile: false };
  await devtools.send("Emulation.setDeviceMetricsOverride", metrics);
  await until(page, () => window.canvas.width === 300 && window.canvas.height === 720);
});

test("a canvas that no style sizes keeps its size, and obeys styles that come later", async (t) => {
  const page = await site.blank(t, { deviceScaleFactor: 2 });
  await page.evaluate(() => {
    window.canvas = document.body.appendChild(document.createElement("canvas"));
    window.player = new window.Player(window.canvas, "gasket");
    document.adoptedStyleSheets = [(window.sheet = new CSSStyleSheet())];
  });
  for (const [rules, expected] of [
    ["", [300, 150, 600, 300]],
    ["width: 500px", [500, 250, 1000, 500]],
    ["width: 600px; height: 400px", [600, 400, 1200, 800]],
  ]) {
    await page.evaluate((rules) => window.sheet.replaceSync(`canvas { ${rules} }`), rules);
    await frames(page, 3);
    const sizes = () => ["clientWidth", "clientHeight", "width", "height"].map((name) => window.canvas[name]);
    assert.deepEqual(await page.evaluate(sizes), expected);
  }
});

test("the gasket keeps its proportions in a canvas of any shape", async (t) => {
  const page = await site.blank(t);
  const ratios = await page.evaluate(() =>
    [window.newCanvas(600, 200), window.newCanvas(200, 600)].map((canvas) => {
      const player = new window.Player(canvas, "gasket");
      player.seek(5.75);
      const pixels = new Uint32Array(window.pixelsOf(player, canvas).buffer);
      const inked = [...pixels.keys()].filter((at) => pixels[at] !== pixels[0]);
      const span = (values) => Math.max(...values) - Math.min(...values);
      return span(inked.map((at) => at / canvas.width)) / span(inked.map((at) => at % canvas.width));
    }),
  );
  for (const ratio of ratios) assertClose(ratio, Math.sqrt(3) / 2, 0.03);
});

test("a hundred players come and go, and leave nothing behind", async (t) => {
  const page = await site.blank(t, { init: countResources });
  const [before, after] = await page.evaluate(async (scenes) => {
    const cycle = async (count) => {
      for (let index = 0; index < count; index++) {
        const canvas = window.newCanvas(32, 32);
        const player = new window.Player(canvas, scenes[index % scenes.length]);
        player.onchange = () => player.time;
        player.play();
        await window.nextFrame();
        player.destroy();
        canvas.remove();
      }
      return { ...window.live(), memory: window.wasm.memory.buffer.byteLength };
    };
    // It takes the allocator a few rounds to find room for each scene among what the others have freed.
    return [await cycle(30), await cycle(70)];
  }, SCENES);
  assert.deepEqual(after, before);
  assert.deepEqual([after.requests, after.observers, after.objects], [0, 0, 0]);
});

test("a new player takes a destroyed one's canvas, at once or later", async (t) => {
  const page = await open(t, "gasket");
  const replace = () => {
    window.player.destroy();
    window.player = new window.Player(window.canvas, "gasket");
  };
  const draws = () =>
    new Set(new Uint32Array(window.pixelsOf(window.player, window.canvas).buffer)).size > 100;
  await page.evaluate(replace);
  assert.ok(await page.evaluate(draws));
  await page.evaluate(() => window.player.destroy());
  await page.waitForTimeout(1500);
  assert.ok(await page.evaluate(`(${replace})(), (${draws})()`));

  // Only the latest context to lose its player is kept.
  await page.evaluate(() => {
    window.player.destroy();
    new window.Player(window.newCanvas(), "gasket").destroy();
  });
  await until(page, () => window.canvas.getContext("webgl2").isContextLost());
  await page.evaluate(replace);
  await until(page, draws);
});

test("the page comes back from the back/forward cache alive, with no leap in time", async (t) => {
  const page = await site.lab(t);
  await page.evaluate(() => {
    addEventListener("pagehide", () => (window.left = window.player.time));
    addEventListener("pageshow", ({ persisted }) =>
      requestAnimationFrame(() => (window.back = { persisted, leap: window.player.time - window.left })),
    );
    window.player.play();
  });
  await page.goto(`${site.url}blank.html`);
  await page.waitForTimeout(500);
  // Playwright loses sight of a page that comes out of the cache, so this goes around it.
  const devtools = await page.context().newCDPSession(page);
  const run = async (expression) =>
    (await devtools.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
  const restored = { evaluate: (condition) => run(`(${condition})()`).catch(() => false) };
  await run("history.back()");
  await until(restored, () => window.back);
  assert.deepEqual(await run("back"), { persisted: true, leap: 0 });
  await until(restored, () => window.player.time > window.left + 0.2);
  assert.equal(await run("document.getElementById('animate').click(), player.playing"), false);
});
