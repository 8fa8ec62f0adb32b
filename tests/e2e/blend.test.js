// The blend scene: its weights and links, and the views in its panel.
/* global player */
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose, difference, frames, picture, follow, until, useSite, violations } from "./harness.js";

const site = useSite();

async function openLab(t, query = "", options = {}) {
  const page = await site.lab(t, `#/blend${query}`, options);
  await page.locator("#easing").waitFor();
  return page;
}

/** Runs `script(player, pixels)` on a small player, and gives back what it returns. */
async function withPlayer(t, script) {
  const page = await site.blank(t);
  return page.evaluate(`{
    const canvas = newCanvas(160, 160);
    const player = new Player(canvas, "blend");
    (${script})(player, () => [...pixelsOf(player, canvas)]);
  }`);
}

/** The plotted curve as `[progress, value]` pairs and the ball's value, read off the axes. */
function plotted(page) {
  return page.locator("#easing-plot").evaluate((plot) => {
    const [zero, one] = [...plot.querySelectorAll(".rule")].map((rule) => rule.y1.baseVal.value);
    const value = (y) => (y - zero) / (one - zero);
    const points = [...plot.querySelector(".curve").points];
    const [left, right] = [points[0].x, points.at(-1).x];
    return {
      curve: points.map(({ x, y }) => [(x - left) / (right - left), value(y)]),
      ball: value(plot.querySelector(".ball").cy.baseVal.value),
    };
  });
}

test("weights are normalised, and moving one keeps the phase", async (t) => {
  const [before, after, later] = await withPlayer(t, (player) => {
    player.set("walk", 1);
    player.set("run", 0);
    player.seek(1.25);
    const before = player.state();
    player.set("run", 3);
    const after = player.state();
    player.advance(0.35);
    return [before, after, player.state()];
  });
  assert.deepEqual(before, { weights: { idle: 0, walk: 1, run: 0 }, phase: 0.25 });
  assert.deepEqual(after, { weights: { idle: 0, walk: 0.25, run: 0.75 }, phase: 0.25 });
  assertClose(later.phase, 0.25 + 0.35 / (0.25 * 1 + 0.75 * 0.6));
});

test("a weight shows at once when paused, and glides in during playback", async (t) => {
  const [start, cut, gliding, arrived, unchanged] = await withPlayer(t, (player, pixels) => {
    const at = (time) => (player.seek(time), pixels());
    const [unchanged, start] = [at(1.5), at(1)];
    player.set("idle", 10);
    const cut = pixels();
    player.set("idle", 0);
    player.play();
    player.set("idle", 10);
    player.pause();
    return [start, cut, pixels(), at(1.5), unchanged];
  });
  assert.ok(difference(start, cut) > 0.01);
  assert.equal(difference(start, gliding), 0);
  assert.ok(difference(unchanged, arrived) > 0.01);
});

test("lean and look each change the picture, for the whole timeline", async (t) => {
  const [plain, leaning, looking, inputs] = await withPlayer(t, (player, pixels) => {
    const startWith = (lean, look) => {
      player.seek(3);
      player.set("lean", lean);
      player.set("look", look);
      player.seek(0);
      return pixels();
    };
    return [startWith(0, 0), startWith(25, 0), startWith(0, 60), player.inputs];
  });
  assert.ok(difference(plain, leaning) > 0.01);
  assert.ok(difference(plain, looking) > 0.01);
  assert.equal(inputs, "");
});

test("a link carries the moves of the sliders, and opens the same frame", async (t) => {
  const page = await openLab(t, "?t=0.5");
  await page.getByLabel("Run slider").fill("10");
  await page.evaluate(() => {
    player.seek(2);
    player.play();
    player.set("idle", 4);
    player.pause();
    player.advance(0.125);
  });
  await until(page, () => location.hash.includes("t=2.125"));
  assert.deepEqual(await page.locator("#mix li").allTextContents(), ["idle 20%", "walk 30%", "run 50%"]);

  const copy = await openLab(t, page.url().split("#/blend")[1]);
  const state = () => player.state();
  assert.deepEqual(await copy.evaluate(state), await page.evaluate(state));
  assert.equal(difference((await picture(copy)).data, (await picture(page)).data, 0), 0);
  await copy.evaluate(() => player.seek(0.25));
  await frames(copy);
  assert.equal(await copy.locator("#parameter-run").inputValue(), "2");
});

test("after a change of mix, an export offers whole strides of the new one", async (t) => {
  const page = await openLab(t, "?t=3");
  await page.getByLabel("Idle slider").fill("3");
  await page.click("#export");
  await page.getByRole("radio", { name: "GIF" }).check();
  const typed = (name) => page.locator(`dialog [name=${name}]`).inputValue().then(Number);
  const [from, to] = [await typed("from"), await typed("to")];
  const strides = (to - from) / ((3 * 2 + 6 * 1 + 2 * 0.6) / 11);
  assert.ok(from >= 3 && strides > 0.9, `${from} to ${to}`);
  assertClose(strides, Math.round(strides), 0.002);
});

test("the panel", async (t) => {
  const page = await openLab(t, "?t=9");

  await t.test("dragging the picture turns the camera", async () => {
    await follow(page, "#/blend?camera=0");
    const { x, y, height } = await page.locator("#scene").boundingBox();
    await page.mouse.move(x + 50, y + 50);
    await page.mouse.down();
    await page.mouse.move(x + 50 + height / 4, y + 50);
    await page.mouse.up();
    assertClose(await page.evaluate(() => player.get("camera")), -50, 1);
  });

  await t.test("the two orders start alike and end apart", async () => {
    await follow(page, "#/blend");
    const shownAt = async (time) => {
      await page.evaluate((time) => player.seek(time), time);
      await frames(page);
      return page.locator("#order").evaluate((order) => ({
        sides: [...order.querySelectorAll("div:has(var) .head")].map((head) =>
          [...head.querySelectorAll("g:not([display])")].map(
            (side) => side.getAttribute("transform") + side.childElementCount,
          ),
        ),
        turning: [...order.querySelectorAll(".turning")].map((turn) => turn.textContent),
      }));
    };
    const [ended, started] = [await shownAt(0), await shownAt(1.5)];
    assert.notDeepEqual(...ended.sides);
    assert.deepEqual(...started.sides);
    assert.deepEqual((await shownAt(2)).turning, ["a", "b"]);
    assert.deepEqual((await shownAt(3)).turning, ["b", "a"]);
  });

  await t.test("the editor plots what is typed, and its ball follows the scene's time", async () => {
    await follow(page, "#/blend?t=0.5");
    assertClose((await plotted(page)).ball, 1.07459, 1e-4);

    await page.getByLabel("Try an easing").fill("EaseInCubic");
    const { curve, ball } = await plotted(page);
    for (const [progress, value] of curve) assertClose(value, progress ** 3, 1e-4);
    assertClose(ball, (0.5 / 1.5) ** 3, 1e-4);

    for (const example of await page.getByRole("group", { name: "Examples" }).getByRole("button").all()) {
      await example.press("Enter");
      assert.equal(await example.getAttribute("aria-pressed"), "true");
      assert.equal(await page.locator("#easing-error").textContent(), "");
    }
  });

  await t.test("a mistake is named and marked, stays text, and keeps the last curve", async () => {
    await follow(page, "#/blend");
    const field = page.getByLabel("Try an easing");
    const valid = await plotted(page);
    for (const [text, message, marked] of [
      ["cubic-bezier(0, 0, 2, 1)", /character 20: .*0 to 1/, "2"],
      ["spring(1, -5, 10)", /character 11: the stiffness/, "-"],
      ["/*🙂*/ <img src=x>", /character 7/, "<"],
      ["", /character 1/, " "],
    ]) {
      await field.fill(text);
      assert.match(await page.locator("#easing-error").textContent(), message);
      assert.equal(await page.locator(".fault mark").textContent(), marked);
      assert.equal(await field.getAttribute("aria-invalid"), "true");
      assert.equal(await page.locator(".easing img").count(), 0);
      assert.deepEqual(await plotted(page), valid);
    }
    await field.fill("linear");
    assert.equal(await field.getAttribute("aria-invalid"), null);
  });

  await t.test("extreme curves stay inside the plot", async () => {
    await follow(page, "#/blend?t=0.7");
    for (const text of [
      "cubic-bezier(0, 1e38, 1, -1e38)",
      "spring(1e-9, 1e9, 0)",
      "spring(1e9, 1e-9, 1e9)",
    ]) {
      await page.getByLabel("Try an easing").fill(text);
      assert.equal(await page.locator("#easing-error").textContent(), "");
      const { y, height } = await page.locator("#easing-plot").evaluate((plot) => {
        const { y, height } = plot.getBBox();
        return { y, height: height - plot.viewBox.baseVal.height };
      });
      assert.ok(y >= -1 && y + height <= 1, `${text} reaches outside`);
    }
  });

  await t.test("nothing moves unasked, and typing a space or an arrow does not drive the scene", async () => {
    await follow(page, "#/blend");
    await page.getByLabel("Try an easing").fill("");
    await page.keyboard.type("steps(2, end)");
    await page.keyboard.press("ArrowRight");
    await frames(page, 3);
    await page.evaluate(() => {
      window.changes = 0;
      const everything = { subtree: true, attributes: true, childList: true, characterData: true };
      new MutationObserver(() => window.changes++).observe(document.querySelector(".lab"), everything);
    });
    await frames(page, 10);
    assert.equal(await page.evaluate(() => window.changes), 0);
    assert.deepEqual(await page.evaluate(() => [player.playing, player.time]), [false, 0]);
  });
});

test("a stiff spring is plotted up to its true peak, and a number out of range is the only fault named", async (t) => {
  const page = await site.lab(t, "#/blend", { viewport: { width: 400, height: 300 } });
  await page.fill("#easing", "spring(1,10000,1)");
  assert.match(await page.getAttribute("#easing-plot", "aria-label"), /between 0 and 1.98 /);
  await page.fill("#easing", "cubic-bezier(2,0,0,1)");
  const message = await page.textContent("#easing-error");
  assert.match(message, /0 to 1|0 and 1/);
  assert.doesNotMatch(message, /decimal/);
});

for (const colorScheme of ["light", "dark"]) {
  test(`the panel fits a phone and passes axe with an error showing, ${colorScheme}`, async (t) => {
    const page = await openLab(t, "?t=2", { colorScheme, viewport: { width: 360, height: 740 } });
    await page.getByLabel("Try an easing").fill("w".repeat(300));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    const top = async (selector) => (await page.locator(selector).boundingBox()).y;
    assert.ok((await top("#controls")) < (await top("#easing")), "the sliders stay next to the figure");
    assert.deepEqual(await violations(page), []);
  });
}
