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
  test(scene, async (t) => {
    const page = await site.lab(t, `#/${scene}?t=1&nonsense=1`, {
      reducedMotion: "reduce",
      init: countResources,
    });
    await openSettings(page);

    await t.test("axe finds nothing, light or dark", async () => {
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        await until(page, (theme) => window.player.theme === theme, colorScheme);
        assert.deepEqual(await violations(page), []);
      }
      assert.ok((await page.locator("#scene").getAttribute("aria-label")).length > 40);
    });

    await t.test("the keyboard reaches every control, and shows where it is", async () => {
      await page.setViewportSize({ width: 400, height: 300 });
      await frames(page);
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
      const unreached = () =>
        [...window.unreached].map((one) => `${one.tagName} ${one.id} ${one.textContent}`);
      assert.deepEqual(await page.evaluate(unreached), []);
    });

    await t.test("under reduced motion it stands still until the switch is flipped", async () => {
      await page.evaluate(() => window.nextFrame());
      const moving = () => [window.live().requests, document.getAnimations().length, window.player.time];
      assert.deepEqual(await page.evaluate(moving), [0, 0, 1]);
      await page.getByRole("switch").press("Space");
      await until(page, () => window.player.time > 1);
    });
  });
}
