import assert from "node:assert/strict";
import { test } from "node:test";
import { coloursIn, useHostPage } from "./element-page.js";
import { SCENES, frames, until, violations } from "./harness.js";

const { site, embed } = useHostPage();

test("it opens with its attributes, at a default size, with a name and working controls", async (t) => {
  const page = await embed(
    t,
    `<gasket-scene SCENE="Wave" minAngle="10" max-angle=" 120,5" t="0.5" controls>`,
  );
  const read = () => {
    const { player, clientWidth, clientHeight } = window.element;
    return [player.get("minAngle"), player.get("maxAngle"), player.time, clientWidth, clientHeight];
  };
  assert.deepEqual(await page.evaluate(read), [10, 120.5, 0.5, 640, 480]);
  await page.getByRole("button", { name: "Play" }).click();
  await page.getByRole("button", { name: "Pause" }).click();
  assert.deepEqual(await page.evaluate(() => window.events), ["play", "pause"]);
  assert.ok((await coloursIn(page)) > 100);
  assert.deepEqual(await violations(page), []);
  const devtools = await page.context().newCDPSession(page);
  const { nodes } = await devtools.send("Accessibility.getFullAXTree");
  assert.equal(nodes.find(({ role }) => role?.value === "figure").name.value, "Wave animation");
});

test("attributes are live, and a removed one goes back to its default", async (t) => {
  const page = await embed(t, `<gasket-scene depth="2" t="1" class="a" data-x="1" title="b"></gasket-scene>`);
  const seen = await page.evaluate(async () => {
    const { element } = window;
    const read = () => [element.player.get("depth"), element.player.time];
    const seen = [read()];
    element.setAttribute("DEPTH", "7");
    seen.push(read());
    element.removeAttribute("depth");
    seen.push(read());
    element.setAttribute("depth", "3");
    element.setAttribute("scene", "ball");
    return [...seen, (await element.ready).get("gravity"), window.events];
  });
  assert.deepEqual(seen, [[2, 1], [7, 1], [5, 1], 900, []]);
});

test("a bad attribute is shown as text until it is put right, and the rest applies", async (t) => {
  const page = await embed(t, `<gasket-scene depth="<img src=x>" maping="grow" t="2"></gasket-scene>`);
  const message = await page.getByRole("alert").textContent();
  assert.match(message, /from 0 to 10, not "<img src=x>"/);
  assert.match(message, /unknown parameter "maping".*mapping/);
  assert.deepEqual(await page.evaluate(() => [window.element.player.time, window.events]), [
    2,
    ["error", "error"],
  ]);
  await page.evaluate(
    () => (window.element.setAttribute("depth", 3), window.element.removeAttribute("maping")),
  );
  await page.getByRole("alert").waitFor({ state: "hidden" });
});

test("an unknown scene is shown and rejects `ready`, and a known one then opens", async (t) => {
  const page = await embed(t, `<gasket-scene scene="cube"></gasket-scene>`);
  assert.match(await page.getByRole("alert").textContent(), /unknown scene "cube": the scenes are gasket/);
  await assert.rejects(
    page.evaluate(() => window.element.ready),
    /unknown scene/,
  );
  const triangles = await page.evaluate(async () => {
    window.element.setAttribute("scene", "gasket");
    return (await window.element.ready).state().triangles;
  });
  assert.equal(triangles, 243);
});

test("a download shows that it is loading; if it fails, the fallback shows and it can be tried again", async (t) => {
  const page = await site.newPage(t, { allowErrors: true });
  await page.route("**/*.wasm", async (route) => {
    await page.getByRole("status", { name: "Loading" }).waitFor();
    await route.abort();
  });
  await embed(t, `<gasket-scene><a href="/lab">Open it</a></gasket-scene>`, { page });
  assert.match(await page.getByRole("alert").textContent(), /engine could not be loaded/);
  assert.deepEqual(await page.evaluate(() => window.events), ["error"]);
  assert.ok(await page.getByRole("link").isVisible());
  await page.unroute("**/*.wasm");
  await page.getByRole("button", { name: "Try again" }).click();
  await until(page, () => window.element.player);
  assert.equal(await page.getByRole("link").count(), 0);
});

test("a lost context is told, and trying again goes on from the same frame", async (t) => {
  const page = await embed(t, `<gasket-scene width="300" t="2"></gasket-scene>`);
  await page.evaluate(() => window.element.player.seek(3));
  await page
    .locator("canvas")
    .evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await page.getByRole("button", { name: "Try again" }).click();
  assert.equal(await page.evaluate(async () => (await window.element.ready).time), 3);
  assert.ok((await coloursIn(page)) > 50);
});

test("a misspelling with a hyphen is told like any other, and a framework's attribute is not", async (t) => {
  const page = await embed(
    t,
    `<gasket-scene scene="wave" width="300" min-angel="10" auto-play gravty="1"
      data-theme="x" hx-get="/" ng-controls v-cloak x-data :speed="n" tooltip-text="a">`,
  );
  const message = await page.getByRole("alert").textContent();
  const named = [...message.matchAll(/unknown parameter "(.*?)"/g)].map(([, name]) => name);
  assert.deepEqual(named, ["min-angel", "auto-play", "gravty"]);
});

test("properties reflect attributes, and autoplay is a switch both ways", async (t) => {
  const page = await embed(t, `<gasket-scene scene="wave" min-angle="10" autoplay="false" controls="false">`);
  assert.equal(await page.getByRole("button").count(), 0);
  const seen = await page.evaluate(() => {
    const { element } = window;
    const seen = [[element.minAngle, element.maxAngle, element.autoplay, element.player.playing]];
    Object.assign(element, { minAngle: 20, autoplay: true });
    seen.push([element.getAttribute("min-angle"), element.player.get("minAngle"), element.player.playing]);
    Object.assign(element, { minAngle: null, autoplay: false });
    seen.push([element.hasAttribute("autoplay"), element.player.get("minAngle"), element.player.playing]);
    // An element made outside the page is not upgraded until it is put in.
    const early = document.implementation.createHTMLDocument().createElement("gasket-scene");
    element.replaceWith(Object.assign(early, { depth: 3, cascade: true }));
    return early.ready.then((player) => [...seen, [player.get("depth"), player.get("cascade")]]);
  });
  assert.deepEqual(seen, [
    [10, 150, false, false],
    ["20", 20, true],
    [false, 30, false],
    [3, true],
  ]);
});

test("a parameter beside the inputs applies from the start, and an old throw stays in reach", async (t) => {
  const page = await embed(
    t,
    `<gasket-scene scene="ball" gravity="300" in="1~705600000_throw" t="74" controls>`,
  );
  assert.equal(await page.evaluate(() => window.element.player.get("gravity")), 300);
  await page.getByRole("slider").press("Home");
  assert.equal(await page.evaluate(() => window.element.player.time), 0);
});

test("moved after more changes than a link can carry, it goes on where it was", async (t) => {
  const page = await embed(t, `<gasket-scene scene="blend" width="200"></gasket-scene>`);
  const [before, after] = await page.evaluate(async () => {
    const { player } = window.element;
    for (let change = 1; player.inputs !== null; change++) {
      player.advance(0.001 + Math.abs(Math.sin(change)) / 1000);
      player.set("run", 5 + 4 * Math.sin(change ** 2));
    }
    player.seek(Math.ceil(player.time));
    const before = [player.time, player.state()];
    document.body.append(window.element);
    const moved = await window.element.ready;
    return [before, [moved.time, moved.state()]];
  });
  assert.deepEqual(after, before);
});

test("at 160 px in a right-to-left page, every control is inside it and the clock reads forwards", async (t) => {
  const page = await embed(
    t,
    `<p dir="rtl"><gasket-scene scene="wave" width="160" controls></gasket-scene>
      <gasket-scene id="wide" t="1.5" width="400" controls></gasket-scene>`,
  );
  const narrow = page.locator("gasket-scene").first();
  const outer = await narrow.boundingBox();
  for (const control of await narrow.locator("button:visible, input").all()) {
    const { x, width } = await control.boundingBox();
    assert.ok(x >= outer.x && x + width <= outer.x + outer.width && width >= 24, `${x} + ${width}`);
  }
  const clock = page.locator("#wide .clock");
  assert.deepEqual(await clock.evaluate((it) => [it.textContent, getComputedStyle(it).direction]), [
    "1.50 s",
    "ltr",
  ]);
});

test("a finger scrolls past a scene until it has tapped the picture", async (t) => {
  const phone = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };
  const page = await embed(t, `<gasket-scene scene="mahjong"></gasket-scene>`, phone);
  await page.evaluate(() => (document.body.style.height = "3000px"));
  const devtools = await page.context().newCDPSession(page);
  const swipeUp = async () => {
    const { x, y, width, height } = await page.locator("canvas").boundingBox();
    const touch = (type, rise) =>
      devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: rise === undefined ? [] : [{ x: x + width / 2, y: y + height * 0.8 - rise }],
      });
    await touch("touchStart", 0);
    for (const rise of [20, 40, 60, 60]) await touch("touchMove", rise).then(() => frames(page));
    await touch("touchCancel");
    return page.evaluate(() => [scrollY > 0, window.element.player.get("tilt") !== 55]);
  };
  assert.deepEqual(await swipeUp(), [true, false]);
  await page.evaluate(() => scrollTo(0, 0));
  await page.locator("canvas").tap();
  await frames(page);
  assert.deepEqual(await swipeUp(), [false, true]);
});

test("a finite scene ends once, even when the page takes the player's onchange", async (t) => {
  const page = await embed(t, `<gasket-scene scene="mahjong" deal="7" autoplay></gasket-scene>`);
  await page.evaluate(() => {
    const { player } = window.element;
    player.onchange = () => (window.told = true);
    player.seek(player.duration - 0.1);
  });
  await until(page, () => !window.element.player.playing);
  assert.deepEqual(await page.evaluate(() => [window.events, window.told]), [
    ["play", "pause", "ended"],
    true,
  ]);
});

test("under reduced motion autoplay waits, and offers a button", async (t) => {
  const page = await embed(t, `<gasket-scene autoplay></gasket-scene>`, { reducedMotion: "reduce" });
  assert.equal(await page.evaluate(() => window.element.player.playing), false);
  await page.getByRole("button", { name: "Play" }).click();
  await until(page, () => window.element.player.time > 0);
});

test("it asks for no frames off screen", async (t) => {
  const page = await embed(t, `<gasket-scene autoplay></gasket-scene>`);
  await until(page, () => window.element.player.time > 0);
  await page.evaluate(() => (window.element.style.marginTop = "2000px"));
  await until(page, () => window.live().requests === 0);
  const left = await page.evaluate(() => (window.element.scrollIntoView(), window.element.player.time));
  await until(page, (left) => window.element.player.time > left, left);
});

test("removed, it frees everything; put back, it goes on where it was", async (t) => {
  const page = await embed(t, `<gasket-scene></gasket-scene>`);
  const [before, removed, back] = await page.evaluate(async () => {
    window.element.remove();
    const before = window.live();
    const element = document.createElement("gasket-scene");
    for (const name of ["depth", "t", "controls"]) element.setAttribute(name, "3");
    document.body.append(element);
    (await element.ready).draw();
    element.player.seek(4);
    element.remove();
    const removed = { ...window.live(), player: element.player };
    element.setAttribute("mapping", "grow");
    document.body.append(element);
    const player = await element.ready;
    return [before, removed, [player.time, player.get("depth"), player.get("mapping")]];
  });
  assert.deepEqual(removed, { ...before, player: null });
  assert.deepEqual(back, [4, 3, "grow"]);
  assert.ok((await coloursIn(page)) > 100);
});

test("thirty on one page all draw, each its own picture", async (t) => {
  const one = (_, index) => `<gasket-scene id="s${index}" scene="${SCENES[index % 6]}" t="1"></gasket-scene>`;
  const page = await embed(t, Array.from({ length: 30 }, one).join(""));
  await page.evaluate(() => window.all.forEach((element) => (element.style.width = "200px")));
  const colours = [];
  for (const index of [...Array(30).keys(), 0]) {
    await page.locator(`#s${index}`).scrollIntoViewIfNeeded();
    await frames(page, 3);
    colours.push(await coloursIn(page, `#s${index} canvas`));
  }
  // The first six have their own contexts, and the rest share one.
  colours.forEach((count, index) =>
    assert.ok(count > 20 && Math.abs(count / colours[index % 6] - 1) < 0.1, `${colours}`),
  );
});

test("width and height size it, also after a move to another document", async (t) => {
  const page = await embed(
    t,
    `<gasket-scene width="400" height="200px" name="a"></gasket-scene><iframe></iframe>`,
  );
  const size = () => [window.element.clientWidth, window.element.clientHeight, window.events];
  assert.deepEqual(await page.evaluate(size), [400, 200, []]);
  await page.evaluate(() => {
    window.element.setAttribute("width", "100");
    document.querySelector("iframe").contentDocument.body.append(window.element);
    return window.element.ready;
  });
  assert.deepEqual(await page.evaluate(size), [100, 200, []]);
});

test("the wheel scrolls past a scene until the visitor has pressed it", async (t) => {
  const page = await embed(t, `<gasket-scene scene="mahjong" width="200"></gasket-scene>`);
  const zoom = () => window.element.player.get("zoom");
  await page.locator("canvas").hover();
  await page.mouse.wheel(0, -200);
  await frames(page);
  assert.equal(await page.evaluate(zoom), 1);
  await page.locator("canvas").click();
  await page.mouse.wheel(0, -200);
  await until(page, () => window.element.player.get("zoom") > 1);
});
