import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertClose, follow, until, useSite } from "./harness.js";

const site = useSite();
/** Links that people may have kept. Add to them, and never change one. */
const KEPT = JSON.parse(readFileSync(new URL("links.json", import.meta.url), "utf8"));

function read() {
  const { player } = window;
  const scene = player.constructor
    .scenes()
    .find(({ title }) => title === document.querySelector("h1").textContent);
  const parameters = Object.fromEntries(scene.parameters.map(({ name }) => [name, player.get(name)]));
  return { time: player.time, playing: player.playing, parameters, state: player.state() };
}

function assertIncludes(actual, expected) {
  if (typeof expected === "number") assertClose(actual, expected, 1e-5);
  else if (typeof expected !== "object") assert.equal(actual, expected);
  else for (const key of Object.keys(expected)) assertIncludes(actual[key], expected[key]);
}

test("links that people may have kept", async (t) => {
  const page = await site.lab(t, "#/wave");
  for (const { link, ...expected } of KEPT) {
    await t.test(`${link} opens as it always has`, async () => {
      await follow(page, link);
      assertIncludes(await page.evaluate(read), { playing: false, ...expected });
      assert.ok(await page.locator("#notice").isHidden());
    });
  }
});

test("the address bar and Copy link both bring back the frame, inputs and all", async (t) => {
  const page = await site.lab(t, "#/ball", { permissions: ["clipboard-read", "clipboard-write"] });
  await page.evaluate(() => {
    window.player.seek(1);
    window.player.set("gravity", 300);
    window.player.set("ghosts", true);
    window.player.seek(2.5);
  });
  await page.getByRole("button", { name: "Copy link" }).click();
  await page.getByText("Copied the link").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await until(page, (link) => location.href === link, link);
  const opened = await site.lab(t, new URL(link).hash);
  assert.deepEqual(await opened.evaluate(read), await page.evaluate(read));
});

test("a minute of dragging a slider fits in the address, which opens the same frame", async (t) => {
  const page = await site.lab(t, "#/ball");
  await page.evaluate(() => {
    const slider = document.querySelector("[aria-label='Gravity slider']");
    window.player.play();
    for (let move = 0; move < 3600; move++) {
      window.player.advance([0.0166, 0.0167, 0.0168][move % 3]);
      if (move % 600 === 0) window.player.send("throw");
      slider.valueAsNumber = 1000 + 600 * Math.sin(move / 20) + 200 * Math.sin(move / 7);
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    }
    window.player.pause();
    window.player.seek(52);
  });
  await until(page, () => location.hash.endsWith("t=52"));
  const { hash } = new URL(page.url());
  assert.ok(hash.includes("in=2~") && hash.length < 2000, hash);
  const opened = await site.lab(t, hash);
  assert.deepEqual(await opened.evaluate(read), await page.evaluate(read));
});

test("a run with too many inputs says that its link opens a fresh one", async (t) => {
  const page = await site.lab(t, "#/ball");
  await page.evaluate(() => {
    for (let step = 1500; step >= 0; step--) {
      window.player.advance(0.1);
      // Numbers with all their digits cannot be packed.
      window.player.set("gravity", 499 + 100 * Math.sin(step * step));
    }
  });
  await page.getByText(/opens a fresh run/).waitFor();
  assert.equal(new URL(page.url()).hash, "#/ball?gravity=499");
});

test("a parameter beside the inputs applies from the start, or a notice says why not", async (t) => {
  const page = await site.lab(t, "#/ball?gravity=500&in=1~0_gravity_300~705600000_throw&t=2&elasticity=0.4");
  assertIncludes(await page.evaluate(read), { parameters: { gravity: 300, elasticity: 0.4 } });
  assert.match(await page.locator("#notice").textContent(), /gravity=500 has no effect/);
});

test("a link as people type it opens like the clean one", async (t) => {
  const clean = await site.lab(t, "#/wave?minAngle=10.5&waves=2&t=1.25");
  const typed = await site.lab(t, "?utm_source=x#/WAVE/?MINANGLE=10,5&Waves=%202&T=1,25s;&fbclid=abc");
  assert.deepEqual(await typed.evaluate(read), await clean.evaluate(read));
  assert.ok(await typed.locator("#notice").isHidden());
});

test("a link's bad values are shown as text, and the rest of it applies", async (t) => {
  const page = await site.lab(t, "#/gasket?depth=99&mapping=grow&<img>=1&t=2");
  assertIncludes(await page.evaluate(read), { time: 2, parameters: { depth: 5, mapping: "grow" } });
  const notice = await page.locator("#notice").textContent();
  assert.match(notice, /depth must be a whole number from [01] to 10, not "99"/);
  assert.match(notice, /unknown parameter "<img>"/);
});

test("the docs list each scene's parameters, events and state as they are", async (t) => {
  const page = await site.blank(t);
  const scenes = await page.evaluate(() =>
    window.Player.scenes().map((scene) => ({
      ...scene,
      state: Object.keys(new window.Player(window.newCanvas(), scene.name).state()),
    })),
  );
  const doc = (name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), "utf8");
  const sections = doc("scenes").split("\n## ");
  for (const { name, parameters, events, state } of scenes) {
    const section = sections.find((text) => text.toLowerCase().startsWith(`${name}\n`));
    // A scene that has no section has a page of its own.
    const text = section ?? doc(name);
    for (const word of [...parameters.map(({ name }) => name), ...events, ...state])
      assert.match(text, new RegExp(`[\`.]${word}\``), `${name} does not explain ${word}`);
    for (const one of section ? parameters : []) {
      const row = `^\\| \`${one.name}\`${one.logged ? " †" : ""} \\|[^|]+\\| ${one.default} \\|`;
      assert.match(text, new RegExp(row, "m"));
    }
  }
});
