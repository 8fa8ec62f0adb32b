import assert from "node:assert/strict";
import { test } from "node:test";
import { SCENES, frames, shown, until, useSite, violations } from "./harness.js";
import { countResources } from "./probes.js";

const site = useSite();
const openSettings = (page) =>
  page.$$eval("details", (all) => all.forEach((details) => (details.open = true)));

test("a panel's places say that they are busy until it has arrived", async (t) => {
  const page = await site.newPage(t);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/assets/mahjong-*.js", (route) => held.then(() => route.continue()));
  await page.goto(`${site.url}dist/#/mahjong`);
  await until(page, () => window.player);
  assert.equal(await page.getAttribute("#below", "aria-busy"), "true");
  release();
  await shown(page);
  assert.equal(await page.getByRole("button", { name: "Next step" }).count(), 1);
});

for (const scene of SCENES) {
  test(`axe finds nothing in ${scene}, light or dark`, async (t) => {
    const page = await site.lab(t, `#/${scene}?t=1&nonsense=1`);
    await openSettings(page);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await until(page, (theme) => window.player.theme === theme, colorScheme);
      assert.deepEqual(await violations(page), []);
    }
    assert.ok((await page.locator("#scene").getAttribute("aria-label")).length > 40);
  });

  test(`${scene} fits 360 px, and 200% zoom on a laptop`, async (t) => {
    const page = await site.lab(t, `#/${scene}?t=1`);
    await openSettings(page);
    for (const [width, height] of [
      [360, 640],
      [640, 360],
    ]) {
      await page.setViewportSize({ width, height });
      await frames(page);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  });

  test(`in ${scene} the keyboard reaches every control, and shows where it is`, async (t) => {
    const page = await site.lab(t, `#/${scene}`, { viewport: { width: 400, height: 300 } });
    await openSettings(page);
    const count = await page.evaluate(() => {
      const controls = [...document.querySelectorAll("a, button, input, select, summary, [tabindex='0']")];
      window.unreached = new Set(
        controls.filter((one) => one.checkVisibility() && one.tabIndex >= 0 && !one.disabled),
      );
      addEventListener("keyup", ({ target }) => {
        if (getComputedStyle(target).outlineStyle !== "none") window.unreached.delete(target);
      });
      return window.unreached.size;
    });
    for (let press = 0; press < count + 3; press++) await page.keyboard.press("Tab");
    assert.deepEqual(
      await page.evaluate(() =>
        [...window.unreached].map((one) => `${one.tagName} ${one.id} ${one.textContent}`),
      ),
      [],
    );
  });

  test(`under reduced motion ${scene} stands still until the switch is flipped`, async (t) => {
    const page = await site.lab(t, `#/${scene}`, { reducedMotion: "reduce", init: countResources });
    await page.evaluate(() => window.nextFrame());
    const moving = () => [window.live().requests, document.getAnimations().length, window.player.time];
    assert.deepEqual(await page.evaluate(moving), [0, 0, 0]);
    await page.getByRole("switch").press("Space");
    await until(page, () => window.player.time > 0);
  });
}
