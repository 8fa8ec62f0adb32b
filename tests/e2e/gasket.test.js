// The gasket in the lab: its landing, presets and cards.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose, difference, picture, shown, until, useSite, violations } from "./harness.js";

const site = useSite();
const get = (page, ...names) => page.evaluate((names) => names.map((name) => window.player.get(name)), names);
const state = (page) => page.evaluate(() => window.player.state());
const handle = (page, number) => page.getByRole("slider", { name: `Start point ${number}` });

/** Chooses a preset, and waits for the player that can draw it. */
async function choose(page, title, member = "percent") {
  await page.getByRole("button", { name: title }).click();
  await page.getByRole("button", { name: title, pressed: true }).waitFor();
  await shown(page);
  await until(page, (member) => window.player?.state()[member] !== undefined, member);
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("the lab opens on the finished gasket, and its presets lead through every mode", async (t) => {
  const page = await site.lab(t, "", { reducedMotion: "reduce" });
  const visible = async () => {
    const fields = await page.locator("#controls [name]:visible").all();
    return (await Promise.all(fields.map((field) => field.getAttribute("name")))).join(" ");
  };
  assertClose((await state(page)).percent, 1);
  const landing = await picture(page);
  await page.evaluate(() => window.player.advance(1));
  assert.ok(difference(landing.data, (await picture(page)).data) > 0.1, "a second changes much of it");
  assert.deepEqual(await violations(page), []);

  await choose(page, "How it is made");
  assert.equal((await state(page)).triangles, 1);
  await page.getByRole("button", { name: "Level 3" }).click();
  await page.getByText("= 42.2% of the area").waitFor();
  assert.equal((await state(page)).triangles, 27);
  await page.getByLabel("Cascade").uncheck();
  await page.getByRole("button", { name: "Level 6" }).click();
  await page.getByText("= 729 triangles").waitFor();
  assert.deepEqual(await violations(page), []);

  await choose(page, "The chaos game", "points");
  assert.equal(await visible(), "dimensions method palette seed");
  const [seed] = await get(page, "seed");
  await page.getByRole("button", { name: "Play another game" }).click();
  await until(page, (seed) => window.player.playing && window.player.get("seed") !== seed, seed);
  await page.evaluate(() => window.player.pause());
  assert.deepEqual(await violations(page), []);

  await choose(page, "Three dimensions", "tetrahedra");
  assert.equal(await visible(), "dimensions method depth mapping palette cascade labels");
  const [before, from] = [await get(page, "turn", "tilt"), await centreOf(page.locator("#scene"))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 60, from.y + 30);
  await page.mouse.up();
  const after = await get(page, "turn", "tilt");
  assert.ok(after[0] < before[0] && after[1] > before[1], `${before} became ${after}`);

  await page.goBack();
  await until(page, () => window.player?.get("method") === "chaos");
});

test("a start point follows the mouse and the keys, and travels in the link", async (t) => {
  const page = await site.lab(t, "#/gasket?depth=3&mapping=open&t=5.75");
  const finished = await picture(page);
  const from = await centreOf(handle(page, 1));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x - 50, from.y - 60, { steps: 2 });
  const to = await centreOf(handle(page, 1));
  await page.mouse.up();
  assertClose(to.x, from.x - 50, 1.5);
  assertClose(to.y, from.y - 60, 1.5);
  // The other stays two thirds along the right edge, where `open` has it.
  assert.deepEqual(await get(page, "mapping", "x2", "y2"), ["custom", 0.58, 0]);
  assert.ok(difference(finished.data, (await picture(page)).data) > 0.03, "the gasket follows");

  const time = await page.evaluate(() => window.player.time);
  await handle(page, 2).focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Shift+ArrowDown");
  assert.deepEqual(await get(page, "x2", "y2"), [0.63, -0.25]);
  assert.equal(await page.evaluate(() => window.player.time), time);

  const made = await picture(page);
  await until(page, () => location.hash.includes("y2=-0.25"));
  await page.reload();
  await handle(page, 2).waitFor();
  assert.equal(difference(made.data, (await picture(page)).data), 0);
});

test("the visitor's start points outlast the presets, and the level bars their own use", async (t) => {
  const page = await site.lab(t, "#/gasket?depth=3&mapping=custom&x1=2&y2=-1", { reducedMotion: "reduce" });
  for (const title of ["Your own mapping", "The gasket", "Your own mapping"]) await choose(page, title);
  assert.deepEqual(await get(page, "mapping", "x1", "y2"), ["custom", 2, -1]);

  for (const cascade of [false, true]) {
    await page.evaluate(
      (cascade) => ["depth", "cascade"].forEach((name, at) => window.player.set(name, [0, cascade][at])),
      cascade,
    );
    await page.getByRole("button", { name: "Level 2" }).click();
    await page.getByText("= 9 triangles").waitFor();
    assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Level 2");
  }
  await page.selectOption("#parameter-mapping", "grow");
  await handle(page, 1).waitFor();
});

test("after a click Space pauses, after Tab it presses, and a double click is one step of the history", async (t) => {
  const page = await site.lab(t, "#/gasket?depth=2");
  const playback = () => page.evaluate(() => [window.player.playing, window.player.rate]);
  const entries = await page.evaluate(() => history.length);
  await page.getByRole("button", { name: "The gasket" }).dblclick();
  await page.keyboard.press("Space");
  assert.deepEqual([await playback(), await page.evaluate(() => history.length)], [[false, 1], entries + 1]);
  await page.click("#reverse");
  await page.keyboard.press("Space");
  assert.deepEqual(await playback(), [true, -1]);
  for (const key of ["Tab", "Shift+Tab", "Space"]) await page.keyboard.press(key);
  assert.deepEqual(await playback(), [true, 1]);
});

test("a setting that could not be downloaded is not exported, and shows once the connection is back", async (t) => {
  const page = await site.lab(t, "#/gasket?depth=2", { allowErrors: true, reducedMotion: "reduce" });
  const notice = (words) => page.locator("#notice", { hasText: words }).waitFor();
  await page.context().setOffline(true);
  await page.selectOption("#parameter-method", "chaos");
  await notice("cannot be shown");
  await page.selectOption("#parameter-method", "subdivide");
  assert.ok(await page.isHidden("#notice"));
  await page.getByRole("button", { name: "Three dimensions" }).click();
  await notice("cannot be shown");
  await page.click("#export");
  await notice("The export could not be opened");
  await page.context().setOffline(false);
  await until(page, () => window.player?.state().tetrahedra && document.querySelector("#notice").hidden);
  await page.getByText("Drag to orbit").waitFor();
  assert.match(await page.locator("#scene").evaluate(({ style }) => style.touchAction), /pan-y/);
});

test("on a phone a finger drags a start point, in sight of the gasket, without scrolling", async (t) => {
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
  const page = await site.lab(t, "#/gasket?depth=2&mapping=custom&t=1", phone);
  await page.locator("#scene").evaluate((canvas) => canvas.scrollIntoView());
  const [[y1], from] = [await get(page, "y1"), await centreOf(handle(page, 1))];
  const scrolled = await page.evaluate(() => scrollY);
  assert.ok(from.y < 740 - 22);
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  for (const down of [20, 40, 60]) await touch("touchMove", { x: from.x, y: from.y + down });
  await touch("touchEnd");
  await until(page, (y1) => window.player.get("y1") < y1 - 0.5, y1);
  assert.deepEqual(await page.evaluate(() => [scrollY, document.body.scrollWidth]), [scrolled, 360]);
});
