// Whatever a visitor has set comes back, by every way of leaving and returning.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parseRoute } from "../../package/shared/route.js";
import { assertClose, until, useSite } from "./harness.js";

const site = useSite();
const SMALL = { viewport: { width: 320, height: 240 }, permissions: ["clipboard-read", "clipboard-write"] };
const STEPS = Number(process.env.PROPTEST_CASES ?? 40);
const TITLES = { gasket: "Gasket", blend: "Blend", wave: "Wave", ball: "Ball" };

/** Waits for a scene and its panel. */
const arrival = (page, scene) =>
  until(
    page,
    (title) =>
      window.player &&
      !window.player.left &&
      document.title.startsWith(title) &&
      document.querySelector("#beside > *"),
    TITLES[scene],
  );

/** Does something that opens a new player, and waits for that. */
async function go(page, scene, leave) {
  await page.evaluate(() => (window.player.left = true));
  await leave();
  await page.waitForLoadState();
  await arrival(page, scene);
}

const press = (page, selector) => page.$eval(selector, (target) => target.click());
const tab = (page, scene) => go(page, scene, () => press(page, `nav a[href^="#/${scene}"]`));

/** What the controls and the scene show. It does not read the record. */
const seen = (page) =>
  page.evaluate(() => ({
    fields: [...document.querySelectorAll("#controls [name], #easing, #speed")].map((field) =>
      field.type === "checkbox" ? field.checked : field.value,
    ),
    pressed: [...document.querySelectorAll("[aria-pressed=true]")].map((button) => button.textContent),
    rate: window.player.rate,
    time: window.player.time.toFixed(5),
    inputs: window.player.inputs,
    playing: window.player.playing,
  }));

async function copyLink(page) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await press(page, "#copy-link");
  await until(page, () => navigator.clipboard.readText());
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a random walk through reload, Back, Forward, tabs and links loses nothing", async (t) => {
  let seed = 7;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const pick = (list) => list[below(list.length)];
  const page = await site.lab(t, "#/blend", SMALL);
  const type = (selector, text) =>
    page.$eval(
      selector,
      (field, value) => {
        field.value = value;
        for (const type of ["input", "change"]) field.dispatchEvent(new Event(type));
      },
      String(text),
    );
  const changes = {
    any: [
      () => type("#speed", pick([0.25, 0.5, 1, 2, 4])),
      () => press(page, "#reverse"),
      () => page.evaluate((time) => window.player.seek(time), below(9000) / 1000),
    ],
    gasket: [() => type("#parameter-depth", 1 + below(4))],
    blend: [
      () => type("#easing", pick(["steps(7)", "", "spring(1, 80,", "linear(0, 1) & 100% é?t=1"])),
      () => type("#parameter-run", below(10)),
      () => type("#parameter-look", below(30)),
    ],
    wave: [() => type("#parameter-speed", 100 + below(50)), () => press(page, ".machine [value=greeting]")],
    ball: [
      () => type("#parameter-gravity", 200 + below(900)),
      () => page.evaluate(() => window.player.send("throw")),
    ],
  };

  // The model: the history as a list, and each scene as it was last seen.
  let [entries, at] = [[{ scene: "blend" }], 0];
  const latest = {};
  const path = [];
  const push = (entry) => ([entries, at] = [[...entries.slice(0, at + 1), entry], at + 1]);
  const moves = {
    reload: ({ scene }) => go(page, scene, () => page.reload()),
    back: () => at > 0 && go(page, entries[--at].scene, () => page.goBack()),
    forward: () => at + 1 < entries.length && go(page, entries[++at].scene, () => page.goForward()),
    tab({ scene }) {
      const next = pick(Object.keys(TITLES));
      if (next === scene) return press(page, "nav [aria-current]");
      push({ scene: next, shown: latest[next] });
      return tab(page, next);
    },
    async link({ scene, shown }) {
      const link = await copyLink(page);
      // By way of another scene, so that the link is all that there is to go by.
      const other = scene === "ball" ? "gasket" : "ball";
      await tab(page, other);
      push({ scene: other, shown: (latest[other] = await seen(page)) });
      push({ scene, shown });
      await go(page, scene, () => page.goto(link));
    },
  };
  for (let step = 0; step < STEPS; step++) {
    const here = entries[at];
    for (let count = below(4); count > 0; count--) await pick([...changes.any, ...changes[here.scene]])();
    latest[here.scene] = here.shown = await seen(page);
    path.push(pick(["reload", "back", "back", "forward", "tab", "tab", "link"]));
    await moves[path.at(-1)](here);
    if (entries[at].shown) assert.deepEqual(await seen(page), entries[at].shown, path.join(" "));
    assert.ok(await page.locator("#notice").isHidden(), path.join(" "));
  }
  assert.equal(new Set(path).size, Object.keys(moves).length);
});

test("a reload that overtakes the address bar opens the last change, time after time", async (t) => {
  const page = await site.lab(t, "#/wave", SMALL);
  for (const speed of [201, 202, 203]) {
    await page.evaluate((speed) => window.player.set("speed", speed - 100), speed);
    await page.evaluate((speed) => window.player.set("speed", speed), speed);
    await go(page, "wave", () => page.reload());
    assert.equal(await page.evaluate(() => window.player.get("speed")), speed);
  }
});

test("a link carries the speed, the direction and a typed easing, under keys of their own", async (t) => {
  const page = await site.lab(t, "#/blend", SMALL);
  await page.selectOption("#speed", "0.25");
  await page.click("#reverse");
  await page.fill("#easing", "steps(7)");
  assert.equal(new URL(await copyLink(page)).hash, "#/blend?easing=steps%287%29&rate=-0.25");

  await go(page, "wave", () => page.goto(`${site.url}dist/#/wave?speed=90&RATE=3x`));
  assert.deepEqual(await page.evaluate(() => [window.player.get("speed"), window.player.rate]), [90, 3]);
  assert.equal(await page.inputValue("#speed"), "3");
  await go(page, "ball", () => page.goto(`${site.url}dist/#/ball?rate=0&t=1`));
  assert.match(await page.textContent("#notice"), /rate must not be 0/);
  assert.deepEqual(await page.evaluate(() => [window.player.time, window.player.rate]), [1, 1]);
});

test("a scene left while it plays comes back at that frame, and a pause is named in the address", async (t) => {
  const page = await site.lab(t, "#/gasket?depth=2&rate=4", SMALL);
  await page.click("#animate");
  await until(page, () => window.player.time > 4);
  let left;
  const leave = () => [window.player.time, document.querySelector("nav a[href^='#/wave']").click()];
  await go(page, "wave", async () => ([left] = await page.evaluate(leave)));
  await go(page, "wave", () => page.reload());
  await go(page, "gasket", () => page.goBack());
  assertClose(await page.evaluate(() => window.player.time), left, 1e-5);

  await page.click("#animate");
  await until(page, (left) => window.player.time > left + 1, left);
  await page.click("#animate");
  await until(page, () => Math.abs(new URLSearchParams(location.hash).get("t") - window.player.time) < 1e-5);
});

test("leaving the playground while it opens leaves the next scene its canvas", async (t) => {
  const init = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...details) {
      // The playground's player is being made, and its first picture is yet to come.
      if (location.hash.startsWith("#/play")) location.hash = "#/gasket?depth=2";
      return getContext.apply(this, details);
    };
  };
  const page = await site.lab(t, "#/play", { ...SMALL, init });
  await arrival(page, "gasket");
  assert.equal(await page.evaluate(() => window.player.state().triangles), 9);
});

test("a click on the selected tab changes nothing, and the address goes on following", async (t) => {
  const page = await site.lab(t, "#/gasket?depth=7&t=2.3", SMALL);
  const [before, length] = [await seen(page), await page.evaluate(() => history.length)];
  await page.getByRole("link", { name: "Gasket", exact: true }).click();
  assert.deepEqual([await seen(page), await page.evaluate(() => history.length)], [before, length]);
  await page.evaluate(() => window.player.seek(1));
  await until(page, () => location.hash === "#/gasket?depth=7&t=1");
});

test("a run too long for a link is kept whole by a reload and by its tab", async (t) => {
  const page = await site.lab(t, "#/ball", SMALL);
  const run = () => page.evaluate(() => [window.player.time.toFixed(3), window.player.state().y.toFixed(2)]);
  await page.evaluate(() => {
    for (let input = 1; window.player.inputs !== null; input++) {
      window.player.advance(0.001 + (input % 97) / 7919);
      window.player.set("gravity", 200 + ((input * input * 0.61803) % 900));
      if (input % 200 === 0) window.player.send("throw");
    }
  });
  const before = await run();
  await page.getByText(/opens a fresh run/).waitFor();
  assert.deepEqual(
    parseRoute(new URL(page.url()).hash).settings.map(([name]) => name),
    ["gravity"],
  );
  await go(page, "ball", () => page.reload());
  assert.deepEqual(await run(), before);
  await tab(page, "gasket");
  await tab(page, "ball");
  assert.deepEqual(await run(), before);
});
