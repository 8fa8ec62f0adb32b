import assert from "node:assert/strict";
import { test } from "node:test";
import { SCENES, frames, picture, until, useSite, violations } from "./harness.js";
import { countResources } from "./probes.js";

const HOST = "/some/other/place.html";
const site = useSite({
  files: {
    [HOST]: `<!doctype html><html lang="en"><title>Host</title><link rel="icon" href="/www/icon.svg">
      <script type="module" src="../../dist/gasket-scene.js"></script><main><h1>Host</h1></main>`,
  },
});

/** A page with `markup` in it. `element` is its first scene, and `events` what that has dispatched. */
async function embed(t, markup, { page, ...options } = {}) {
  page ??= await site.newPage(t, { init: countResources, ...options });
  await page.goto(new URL(HOST, site.url).href);
  await page.evaluate(async (markup) => {
    document
      .querySelector("main")
      .append(...new DOMParser().parseFromString(markup, "text/html").body.children);
    const all = [...document.querySelectorAll("gasket-scene")];
    Object.assign(window, { element: all[0], all, events: [] });
    for (const type of ["play", "pause", "ended", "error"]) {
      window.element.addEventListener(type, () => window.events.push(type));
    }
    await Promise.allSettled(all.map((element) => element.ready));
  }, markup);
  return page;
}

async function coloursIn(page, selector = "canvas") {
  const { data } = await picture(page, selector);
  return new Set(new Uint32Array(Uint8Array.from(data).buffer)).size;
}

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
  assert.match(message, /from 1 to 10, not "<img src=x>"/);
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

test("a failed download is shown in the element", async (t) => {
  const page = await site.newPage(t, { allowErrors: true });
  await page.route("**/*.wasm", (route) => route.abort());
  await embed(t, `<gasket-scene></gasket-scene>`, { page });
  assert.match(await page.getByRole("alert").textContent(), /engine could not be loaded/);
  assert.deepEqual(await page.evaluate(() => window.events), ["error"]);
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

test("the lab's embed code opens the lab's frame", async (t) => {
  const lab = await site.lab(t, "#/ball?in=1~705600000_gravity_300&t=2", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await lab.getByRole("button", { name: "Copy embed code" }).click();
  await lab.getByText("Copied the embed code").waitFor();
  const code = await lab.evaluate(() => navigator.clipboard.readText());
  assert.ok(code.startsWith(`<script type="module" src="${site.url}dist/gasket-scene.js">`));
  const page = await embed(t, code, { reducedMotion: "reduce" });
  assert.deepEqual(
    await page.evaluate(() => window.element.player.state()),
    await lab.evaluate(() => window.player.state()),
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
