// The gallery's landing page, as a visitor goes through it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { frames, until, useSite, violations } from "../e2e/harness.js";
import { close } from "./close.js";

const site = useSite();

async function open(t, options) {
  const page = await site.newPage(t, options);
  await page.goto(`${site.url}dist/examples/landing.html`);
  await page.locator("pre").waitFor();
  return page;
}

const opacities = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((it) => Number(getComputedStyle(it).opacity)));

const untilOpaque = (page, selector) =>
  until(
    page,
    (selector) =>
      [...document.querySelectorAll(selector)].every((it) => getComputedStyle(it).opacity > 0.999),
    selector,
  );

const patterns = async (page) => (await page.locator(".patterns li:visible").allInnerTexts()).join();

/** The cosine of the card's turn. */
const facing = (page) =>
  page.locator(".faces").evaluate((faces) => {
    const { rotate } = getComputedStyle(faces);
    return Math.cos(((parseFloat(rotate.split(" ").at(-1)) || 0) * Math.PI) / 180);
  });

test("the headline enters, cards wait to be seen, the grid filters and the card flips", async (t) => {
  const page = await open(t);
  assert.equal(await page.locator("h1 gasket-word").count(), 9);
  await untilOpaque(page, "h1 gasket-word");
  assert.deepEqual(await opacities(page, ".perks li"), [0, 0, 0]);
  await page.locator(".perks").scrollIntoViewIfNeeded();
  await untilOpaque(page, ".perks li");

  const moves = await page.getByRole("button", { name: "Toys" }).evaluate((button) => {
    const boat = document.querySelector('[data-kind="toy"]');
    const before = boat.getBoundingClientRect().x;
    button.click();
    return [boat.getBoundingClientRect().x - before, boat.offsetLeft - boat.parentNode.offsetLeft];
  });
  close(moves, [0, 0], 0.5);
  await until(page, () => document.getAnimations().length === 0);
  assert.equal(await patterns(page), "Boat,Pinwheel");

  await page.locator(".flip").click();
  while ((await facing(page)) > -0.999) await frames(page);
  assert.deepEqual(await violations(page), []);
});

test("the pinned section spans its show, also after the window is resized", async (t) => {
  const page = await open(t);
  /** The meter's share, and the share of its pinned way that the section has come. */
  const shares = async () => {
    await frames(page, 4);
    return page.evaluate(() => {
      const [meter, bar, section] = [".meter", ".meter div", ".pinned"].map((selector) =>
        document.querySelector(selector).getBoundingClientRect(),
      );
      return [bar.width / meter.width, -section.top / (section.height - innerHeight)];
    });
  };
  await page.locator(".pinned").evaluate((it) => scrollBy(0, it.getBoundingClientRect().top + innerHeight));
  close(await shares(), [0.5, 0.5], 0.005);
  // Without anchoring, nothing scrolls as the window changes.
  await page.evaluate(() => (document.documentElement.style.overflowAnchor = "none"));
  await page.setViewportSize({ width: 800, height: 520 });
  const [shown, come] = await shares();
  assert.ok(Math.abs(come - 0.5) > 0.05 && come < 1);
  close(shown, come, 0.005);
});

test("with reduced motion on a phone, everything is there at once", async (t) => {
  const page = await open(t, { reducedMotion: "reduce", viewport: { width: 360, height: 640 } });
  assert.deepEqual(await opacities(page, "h1 gasket-word, .perks li"), Array(12).fill(1));
  const left = await page.getByRole("button", { name: "Gifts" }).evaluate(async (button) => {
    button.click();
    document.querySelector(".flip").click();
    await new Promise(requestAnimationFrame);
    return [document.getAnimations().length, document.documentElement.scrollWidth];
  });
  assert.deepEqual([left, await patterns(page), await facing(page)], [[0, 360], "Heart,Box,Tulip", -1]);
});
