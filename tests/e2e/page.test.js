import assert from "node:assert/strict";
import { test } from "node:test";
import { preview } from "vite";
import { ROOT } from "../../scripts/lib/server.js";
import { SCENES, assertClose, difference, frames, picture, follow, until, useSite } from "./harness.js";
import { countResources } from "./probes.js";

const site = useSite();
const time = (page) => page.evaluate(() => window.player.time);

test("the switch starts the gasket, freezes it, and resumes in the same direction", async (t) => {
  const page = await site.lab(t, "#/gasket");
  const animate = page.getByRole("switch");
  assert.equal(await animate.isChecked(), false);
  assert.deepEqual(await page.evaluate(() => window.player.state()), { percent: 0, triangles: 243 });
  const start = await picture(page);

  await animate.click();
  await until(page, () => window.player.time > 1);
  await animate.click();
  const frozen = await picture(page);
  assert.ok(difference(start.data, frozen.data) > 0.02, "the motion is plain to see");
  await frames(page, 10);
  assert.equal(difference(frozen.data, (await picture(page)).data, 0), 0);

  const falling = await page.evaluate(() => (window.player.seek(6), window.player.state().percent));
  await animate.click();
  await until(page, (percent) => window.player.state().percent < percent, falling);
});

test("twenty flips in one frame leave one loop at normal speed, and none once paused", async (t) => {
  const page = await site.lab(t, "#/gasket", { init: countResources });
  const run = await page.evaluate(async () => {
    const animate = document.getElementById("animate");
    for (let flip = 0; flip < 21; flip++) animate.click();
    const inFlight = window.live().requests;
    let [before, expected] = [0, 0];
    // The first step is shorter than its frame, since it counts from the flip.
    while (window.player.time === 0) before = await window.nextFrame();
    const [{ uploads, draws }, from] = [window.calls, window.player.time];
    for (let frame = 0; frame < 20; frame++) {
      const now = await window.nextFrame();
      expected += Math.min(now - before, 250) / 1000;
      before = now;
    }
    const work = { uploads: window.calls.uploads - uploads, draws: window.calls.draws - draws };
    animate.click();
    await window.nextFrame();
    return { inFlight, expected, work, time: window.player.time - from, paused: window.live().requests };
  });
  assert.deepEqual([run.inFlight, run.paused, run.work], [1, 0, { uploads: 0, draws: 20 }]);
  assertClose(run.time, run.expected);
});

test("on one visit", async (t) => {
  const page = await site.lab(t, "#/wave");

  await t.test("the transport steps, scrubs, reverses and restarts, by pointer and by key", async () => {
    await follow(page, "#/gasket?t=2");
    await page.getByRole("button", { name: "Step forward" }).click();
    assertClose(await time(page), 2 + 1 / 60);
    await page.locator("h1").click();
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Shift+ArrowRight");
    assertClose(await time(page), 3);

    await page.locator("#scrubber").click();
    assertClose(await time(page), 5.75, 0.05);
    await page.getByLabel("Speed").selectOption("4");
    await page.getByRole("button", { name: "Reverse" }).click();
    assert.equal(await page.evaluate(() => window.player.rate), -4);
    await page.locator("h1").click();
    await page.keyboard.press("Space");
    // It passes zero, and goes on from the end of a period.
    await until(page, () => window.player.time > 6);
    assert.equal(await page.getByRole("switch").isChecked(), true);
    await page.getByRole("button", { name: "Pause" }).click();
    assert.equal(await page.getByRole("switch").isChecked(), false);

    await page.evaluate(() => window.player.seek(4));
    await page.getByRole("button", { name: "Restart" }).click();
    assert.deepEqual(await page.evaluate(() => [window.player.time, window.player.rate]), [0, 4]);
  });

  await t.test(
    "a field takes a number as it is typed, and keeps a refused one beside its reason",
    async () => {
      await follow(page, "#/ball");
      const field = page.locator("#parameter-elasticity");
      const enter = async (text) => {
        await field.fill(text);
        await field.press("Enter");
        return page.evaluate(() => window.player.get("elasticity"));
      };
      assert.equal(await enter(" 0,5 "), 0.5);
      assert.equal(await enter("<b>2</b>"), 0.5);
      assert.equal(await field.inputValue(), "<b>2</b>");
      const message = await page.locator("#parameter-elasticity-error").textContent();
      assert.match(message, /from 0.3 to 0.95, not "<b>2<\/b>"/);
    },
  );

  await t.test("back and forward return to the frame that was left", async () => {
    await follow(page, "#/gasket");
    await page.evaluate(() => (window.player.set("depth", 2), window.player.seek(3)));
    await page.getByRole("link", { name: "Ball" }).click();
    await until(page, () => window.player && "vx" in window.player.state());
    await page.evaluate(() => window.player.seek(1));
    await page.goBack();
    await until(page, () => window.player?.state().triangles === 9);
    assert.equal(await time(page), 3);
    await page.goForward();
    await until(page, () => window.player && "vx" in window.player.state());
    assert.equal(await time(page), 1);
  });

  await t.test("Restart begins a fresh run with the settings as they stand", async () => {
    await follow(page, "#/ball?in=1~705600000_gravity_300~705600000_throw&t=3");
    await page.getByRole("button", { name: "Restart" }).click();
    const run = () => [window.player.time, window.player.get("gravity"), window.player.inputs];
    assert.deepEqual(await page.evaluate(run), [0, 300, ""]);
  });

  await t.test("playback leaves half-typed text alone, and a press on the picture commits it", async () => {
    await follow(page, "#/ball?in=1~705600000_gravity_300");
    await page.locator("#parameter-gravity").fill("15");
    await page.evaluate(() => window.player.seek(2));
    await page.keyboard.type("00");
    await page.locator("#scene").click();
    assert.equal(await page.evaluate(() => window.player.get("gravity")), 1500);
  });

  await t.test("the play button and the switch always agree", async () => {
    await follow(page, "#/gasket?depth=2");
    const shown = async () => [
      await page.locator("#play").getAttribute("aria-label"),
      await page.isChecked("#animate"),
    ];
    for (const [start, stop] of [
      [() => page.click("#play"), () => page.click("#animate")],
      [() => page.click("#animate"), () => page.click("#play")],
      [() => page.press("#play", "Space"), () => page.click("#step-forward")],
    ]) {
      await start();
      assert.deepEqual(await shown(), ["Pause", true]);
      await stop();
      assert.deepEqual(await shown(), ["Play", false]);
    }
  });

  await t.test("frame time shows on request", async () => {
    await follow(page, "#/gasket");
    await page.getByRole("button", { name: "Frame time" }).click();
    await page.getByRole("switch").click();
    await page.getByText(/\d+ fps · [\d.]+ ms a frame/).waitFor();
  });

  await t.test(
    "the scrubber keeps the start of a run in reach, and an export starts at the last throw",
    async () => {
      await follow(page, "#/ball?in=1~7056000000_throw&t=200");
      await page.locator("#scrubber").press("Home");
      assert.equal(await time(page), 0);
      await page.locator("#scrubber").fill("20");
      await page.getByRole("button", { name: "Export…" }).click();
      assert.equal(await page.locator("dialog [name=from]").inputValue(), "10");
    },
  );
});

test("every scene has a control for each parameter, its source, and asks nothing of other origins", async (t) => {
  const page = await site.lab(t);
  const elsewhere = [];
  page.on("request", (request) => request.url().startsWith(site.url) || elsewhere.push(request.url()));
  for (const scene of await page.evaluate(() => window.player.constructor.scenes())) {
    await page.getByRole("link", { name: scene.title, exact: true }).click();
    await page.getByRole("heading", { name: scene.title, level: 1 }).waitFor();
    await until(page, () => window.player);
    for (const { name } of scene.parameters)
      assert.equal(await page.locator(`#parameter-${name}`).count(), 1);
    assert.ok((await page.locator("#source").textContent()).split("\n").length > 3);
  }
  assert.deepEqual(elsewhere, []);
});

test("the lab leads to the gallery, and the preview server does so without a last slash", async (t) => {
  const page = await site.lab(t);
  const href = await page.getByRole("link", { name: "Gallery" }).getAttribute("href");
  const server = await preview({ root: ROOT, logLevel: "silent", preview: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  const [linked, typed] = await Promise.all(
    [new URL(href, page.url()), `${server.resolvedUrls.local[0]}examples`].map((url) => fetch(url)),
  );
  assert.deepEqual([linked.status, await typed.text()], [200, await linked.text()]);
});

test("the theme button changes the page and the scene, and is remembered", async (t) => {
  const page = await site.lab(t);
  await page.getByRole("button", { name: "Dark theme" }).click();
  await page.reload();
  await until(page, () => window.player?.theme === "dark");
  const { data, width } = await picture(page);
  const inside = 4 * (20 * width + 20);
  assert.deepEqual([...data.subarray(inside, inside + 3)], [0x15, 0x18, 0x23]);
});

test("rapid switching leaks nothing, and each scene comes back as it was left", async (t) => {
  const page = await site.lab(t, "#/gasket?depth=3&t=2", { init: countResources });
  // The first locator adds Playwright's own listeners.
  await page.getByText("Percent over time").waitFor();
  const before = await page.evaluate(() => window.live());
  await page.evaluate(async (scenes) => {
    for (const scene of [...scenes, ...scenes, ...scenes, "gasket"].slice(1)) {
      const arrived = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
      document.querySelector(`nav a[href^="#/${scene}"]`).click();
      await arrived;
    }
  }, SCENES);
  await page.getByText("Percent over time").waitFor();
  await until(page, () => window.live().requests === 0);
  assert.deepEqual(await page.evaluate(() => window.live()), before);
  assert.deepEqual(await page.evaluate(() => [window.player.get("depth"), window.player.time]), [3, 2]);
  assert.equal(await page.locator("#beside > *, #below > *").count(), 1);
  // The first view's module must not release the context that the whole one has taken over.
  await page.waitForTimeout(1500);
  assert.ok(
    await page.evaluate(() => !document.getElementById("scene").getContext("webgl2").isContextLost()),
  );
});

test("a reload during playback opens the frame that was showing", async (t) => {
  const page = await site.lab(t, "#/Mah-Jongg", { viewport: { width: 360, height: 400 } });
  await page.evaluate(() => window.player.play());
  await until(page, () => location.hash.startsWith("#/mahjong"));
  await page.evaluate(() => window.player.seek(20));
  await page.reload();
  await until(page, () => window.player);
  assert.ok((await time(page)) >= 20);
});

test("a setting that needs the whole module loses nothing, and a control with no effect is hidden", async (t) => {
  const page = await site.lab(t, "#/gasket?depth=2&mapping=grow&t=3&rate=-0.5", {
    viewport: { width: 400, height: 300 },
  });
  await page.focus("#parameter-method");
  await page.selectOption("#parameter-method", "chaos");
  await until(page, () => document.getElementById("busy").hidden && window.player.state().points > 0);
  const kept = () => [
    window.player.get("depth"),
    window.player.time,
    window.player.rate,
    document.activeElement.id,
  ];
  assert.deepEqual(await page.evaluate(kept), [2, 3, -0.5, "parameter-method"]);
  assert.ok(await page.isHidden("#parameter-mapping"));
  await page.selectOption("#parameter-method", "subdivide");
  assert.equal(await page.locator("#parameter-mapping:visible").inputValue(), "grow");
});

test("a slider whose moves are logged turns reverse playback forwards, and its value stays", async (t) => {
  const page = await site.lab(t, "#/blend?t=30&rate=-1", { viewport: { width: 400, height: 300 } });
  await page.click("#play");
  await page.getByLabel("Run slider").fill("10");
  const changed = await time(page);
  await until(page, (changed) => window.player.time > changed + 0.5, changed);
  assert.deepEqual(await page.evaluate(() => [window.player.rate, window.player.get("run")]), [1, 10]);
  assert.equal(await page.getAttribute("#reverse", "aria-pressed"), "false");
});

test("on a phone every target is 44 px, and on its side the scene and all its transport are in view", async (t) => {
  const page = await site.lab(t, "", {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
  });
  for (const scene of SCENES) {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(`${site.url}dist/#/${scene}`);
    await until(
      page,
      (scene) => window.player && document.querySelector(`[aria-current][href^="#/${scene}"]`),
      scene,
    );
    await page.locator("#beside > *, #below > *").first().waitFor();
    const small = await page.evaluate(() => {
      for (const details of document.querySelectorAll("details")) details.open = true;
      return [...document.querySelectorAll("a[href], button, input, select, summary")]
        .filter((one) => one.checkVisibility())
        .map((one) => [one, (one.type === "checkbox" ? one.labels[0] : one).getBoundingClientRect()])
        .filter(([, { width, height }]) => Math.min(width, height) < 43.9)
        .map(([one, { width, height }]) => `${one.id || one.textContent}: ${width} × ${height}`);
    });
    assert.deepEqual(small, [], scene);

    for (const viewport of [
      { width: 740, height: 360 },
      { width: 568, height: 320 },
    ]) {
      await page.setViewportSize(viewport);
      for (const selector of ["#scene", "#animate", "#transport"]) {
        const { x, y, width, height } = await page.locator(selector).boundingBox();
        assert.ok(
          y >= 0 && y + height <= viewport.height && x + width <= viewport.width,
          `${scene} ${selector}`,
        );
      }
    }
  }
});
