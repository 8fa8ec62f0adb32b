// A talk, stepped through in the playground and in the web page that it saves.
import assert from "node:assert/strict";
import { test } from "node:test";
import { copied, frameOf, saved, useEmbedDialog } from "./embed-dialog.js";
import { until, useSite, violations } from "./harness.js";
import { linkTo, openPlayground, settled } from "./playground/desk.js";

const site = useSite();
const { openDialog, fromDisk } = useEmbedDialog(site);

// No test waits for the long move: each finishes it with a second press.
const TALK = `stage.text("one", { size: stage.param("size", 30, { min: 10, max: 50, step: 1 }) });
stage.caption("The first caption");
stage.pause("First");
stage.caption(null);
stage.text("two");
stage.pause("<b>Second</b>");
await stage.wait(1000 / 3);
stage.pause("Third");
stage.text("three");`;

const stepOf = (page) => page.evaluate(() => window.player.step);
const isPresenting = (page) => page.getByRole("dialog", { name: "Presenting" }).isVisible();

/** Presses each key, and gives the step after each. */
async function stepsAfter(page, ...keys) {
  const steps = [];
  for (const key of keys) {
    await page.keyboard.press(key);
    steps.push(await stepOf(page));
  }
  return steps;
}

async function assertEveryKeySteps(page) {
  const forwards = ["PageDown", "ArrowRight", "ArrowDown", "Space", "Space"];
  assert.deepEqual(await stepsAfter(page, ...forwards), [2, null, 3, 4, 4]);
  assert.deepEqual(await stepsAfter(page, "PageUp", "ArrowLeft", "ArrowUp", "PageUp"), [3, 2, 1, 1]);
}

test("Present in the playground", async (t) => {
  const page = await openPlayground(site, t, linkTo(TALK), { hasTouch: true });
  await page.getByRole("button", { name: "Present" }).click();
  const dialog = page.getByRole("dialog", { name: "Presenting" });
  const scrubber = dialog.getByRole("slider", { name: "Time" });

  await t.test("fills the screen, and shows the transport only while the pointer moves", async () => {
    await until(page, () => document.fullscreenElement?.contains(document.querySelector("#scene")));
    assert.equal((await page.locator("#scene").boundingBox()).width, page.viewportSize().width);
    await scrubber.waitFor({ state: "hidden" });
    await page.mouse.move(300, 200, { steps: 2 });
    await scrubber.waitFor();
    assert.deepEqual(await violations(page), []);
  });

  await t.test("each step shows what came before it, and gives its caption to screen readers", async () => {
    const seen = [];
    for (const step of [4, 3, 2, 1]) {
      const texts = await page.evaluate((step) => {
        window.player.step = step;
        return window.player.state().shapes.flatMap(({ visible, text }) => (visible ? text : []));
      }, step);
      seen.push([texts.join(" "), await dialog.locator("[aria-live]").textContent()]);
    }
    const expected = [
      ["one two three", ""],
      ["one two", ""],
      ["one two", ""],
      ["one", "The first caption"],
    ];
    assert.deepEqual(seen, expected);
  });

  await t.test("every key steps, and the step's name shows as text", async () => {
    await assertEveryKeySteps(page);
    await page.keyboard.press("Space");
    assert.equal(await dialog.getByRole("status").textContent(), "2 / 4 <b>Second</b>");
  });

  await t.test("a control keeps the step, and leaves the keys to the clicker", async () => {
    const slider = page.getByRole("slider", { name: "Size" });
    await slider.click({ position: { x: 2, y: 8 } });
    await settled(page);
    assert.equal(await page.evaluate(() => window.player.state().shapes[0].size), 10);
    assert.equal(await stepOf(page), 2);
    await page.keyboard.press("ArrowLeft");
    await assertEveryKeySteps(page);
    assert.equal(await slider.inputValue(), "10");
  });

  await t.test("a control that is reached with Tab keeps its arrows", async () => {
    await page.keyboard.press("Tab");
    await page.keyboard.press("Shift+Tab");
    assert.deepEqual(await stepsAfter(page, "ArrowRight", "PageDown", "PageUp"), [1, 2, 1]);
    assert.equal(await page.getByRole("slider", { name: "Size" }).inputValue(), "11");
  });

  await t.test("a click, a tap and a swipe step", async () => {
    const touch = await page.context().newCDPSession(page);
    const swipe = async (...xs) => {
      for (const [index, x] of xs.entries()) {
        const type = index === 0 ? "touchStart" : "touchMove";
        await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y: 200 }] });
      }
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const gestures = [
      [() => page.mouse.click(300, 200), 2],
      [() => swipe(300, 400, 500), 1],
      [() => page.touchscreen.tap(300, 200), 2],
      [() => swipe(500, 400, 300), null],
      [() => swipe(500, 400, 300), 3],
    ];
    for (const [gesture, step] of gestures) {
      await gesture();
      await until(page, (step) => window.player.step === step, step);
    }
  });

  await t.test("Escape puts the page back, and its address names the step", async () => {
    await page.keyboard.press("Escape");
    assert.equal(await isPresenting(page), false);
    await until(page, () => !document.fullscreenElement && document.querySelector(".stage > #scene"));
    assert.equal(await page.locator(".sidebar > #controls").count(), 1);
    assert.deepEqual(await stepsAfter(page, "PageDown"), [3]);
    await until(page, () => location.hash.includes("step=3"));
    await page.reload();
    await until(page, () => window.player?.step === 3);
  });
});

test("a saved talk has its script's name, takes the keys, and presents offline", async (t) => {
  const lab = await openDialog(t, linkTo(TALK, "&name=Times%20%26%20tables&step=2"));
  const iframe = await fromDisk(t, await copied(lab, "Iframe"));
  assert.equal(await iframe.page.locator("iframe").getAttribute("title"), "Times & tables");
  await until(await frameOf(iframe.page), () => document.title === "Times & tables");

  const { page } = await fromDisk(t, await saved(lab), { offline: true, reducedMotion: "no-preference" });
  await page.evaluate(async () => (window.player = await document.querySelector("gasket-scene").ready));
  assert.equal(await page.title(), "Times & tables");
  await page.getByRole("button", { name: "Next step" }).click();
  await page.getByRole("button", { name: "Previous step" }).click();
  await assertEveryKeySteps(page);

  await page.getByRole("button", { name: "Present" }).click();
  await until(page, () => document.fullscreenElement);
  await assertEveryKeySteps(page);
  await page.mouse.move(300, 200, { steps: 2 });
  await page.getByRole("button", { name: "Stop presenting" }).click();
  assert.equal(await isPresenting(page), false);
  assert.ok(await page.locator("canvas").isVisible());
});
