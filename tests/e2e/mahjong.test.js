// The Mah-Jongg scene and its timeline, as a visitor and a caller meet them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose, difference, frames, picture, follow, until, useSite, violations } from "./harness.js";

const site = useSite();
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const SEATS = ["East", "South", "West", "North"];
const CHART = ".swimlanes svg";

const timeOf = (page) => page.evaluate(() => window.player.time);
const stepsOf = (page) => page.evaluate(() => window.player.state().steps);
const viewOf = (page) => page.evaluate(() => ["turn", "tilt", "zoom"].map((name) => window.player.get(name)));

async function open(t, settings = "", options = {}) {
  const page = await site.lab(t, `#/mahjong${settings}`, options);
  await until(page, () => document.querySelector(".swimlanes .span"));
  return page;
}

async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("the last frame's state has 144 tiles, four complete hands and every step", async (t) => {
  const page = await site.blank(t);
  const { tiles, hands, steps, duration } = await page.evaluate(() => {
    const player = new window.Player(window.newCanvas(), "mahjong");
    player.seek(player.duration);
    return { ...player.state(), duration: player.duration };
  });
  assert.deepEqual(
    tiles.map(({ id }) => id),
    [...Array(144).keys()],
  );
  assert.equal(new Set(tiles.map(({ face }) => face)).size, 34 + 8);
  for (const { position, rotation } of tiles) {
    assert.equal(position.length, 3);
    assertClose(Math.hypot(...rotation), 1, 1e-5);
  }
  assert.deepEqual(
    hands.map(({ seat }) => seat),
    SEATS,
  );
  for (const { concealed, bonus, kongs } of hands) {
    assert.equal(concealed.length + 3 * kongs.length, 13);
    for (const id of bonus) assert.match(tiles[id].face, /^(flower|season)/);
    for (const kong of kongs) assert.equal(new Set(kong.map((id) => tiles[id].face)).size, 1);
  }
  assert.deepEqual(steps[0], { name: "Set up the board", seat: null, start: 0, end: 12.15 });
  assert.deepEqual([...new Set(steps.map(({ seat }) => seat))], [null, ...SEATS]);
  assert.equal(Math.max(...steps.map(({ end }) => end)), duration);
});

test("a time has one picture, whether it is sought or reached backwards", async (t) => {
  const page = await site.blank(t);
  const [sought, end, reversed] = await page.evaluate(() => {
    const canvas = window.newCanvas(160, 120);
    const player = new window.Player(canvas, "mahjong");
    const after = (move) => (move(), [...window.pixelsOf(player, canvas)]);
    return [
      after(() => player.seek(6)),
      after(() => player.seek(30)),
      after(() => Array.from({ length: 24 * 30 }, () => player.advance(-1 / 30))),
    ];
  });
  assert.ok(difference(sought, end) > 0.1);
  assert.equal(difference(sought, reversed, 0), 0);
});

test("in the lab", async (t) => {
  const page = await open(t, "?t=1");

  await t.test("playback pauses on the last frame, and starts over from there", async () => {
    await follow(page, "#/mahjong?flight=0.1&stagger=0");
    await page.click("#animate");
    await until(page, () => !window.player.playing);
    assert.ok(await page.evaluate(() => window.player.time === window.player.duration));
    assert.equal(await page.evaluate(() => (window.player.play(), window.player.time)), 0);
  });

  await t.test("the mouse, the keys and the buttons orbit and zoom", async () => {
    await follow(page, "#/mahjong");
    const [start, before] = [await viewOf(page), await picture(page)];
    const { x, y } = await middleOf(page.locator("#scene"));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 60, y + 20);
    await page.mouse.up();
    await page.mouse.wheel(0, -300);
    await until(page, () => window.player.get("zoom") > 1);
    assert.ok((await viewOf(page)).every((value, index) => value > start[index]));
    assert.ok(difference(before.data, (await picture(page)).data) > 0.2);

    await page.getByRole("button", { name: "West" }).click();
    assert.equal((await viewOf(page))[0], 180);
    await page.getByRole("button", { name: "All", exact: true }).click();
    assert.deepEqual(await viewOf(page), start);

    await page.focus("#scene");
    for (const key of ["ArrowLeft", "ArrowDown", "+"]) await page.keyboard.press(key);
    assert.deepEqual(await viewOf(page), [start[0] + 5, start[1] + 5, 1.15]);
    for (let count = 0; count < 8; count++) await page.keyboard.press("ArrowDown");
    assert.equal((await viewOf(page))[1], 90);
    assert.equal(await timeOf(page), 0);
    assert.ok(await page.locator("#notice").isHidden());
  });

  await t.test("the timeline shows each step, each loop and the counts, and follows the deal", async () => {
    await follow(page, "#/mahjong?t=6");
    const assertDrawn = async () => {
      const steps = await stepsOf(page);
      const loops = steps.filter(({ name }) => name === "Replace").length;
      assert.equal(await page.locator(".swimlanes .span").count(), steps.length);
      assert.equal(await page.locator(".swimlanes .loop").count(), loops);
      return loops;
    };
    assert.equal(await assertDrawn(), 5);
    assert.deepEqual(await page.locator(".swimlanes tbody th").allTextContents(), ["Table", ...SEATS]);
    // By 6 s, 121 tiles have left, 50 ms apart, and the 21 that left by 1 s have landed.
    const counts = page.locator(".swimlanes tbody tr").first().locator("td");
    assert.deepEqual(await counts.allTextContents(), ["Set up the board", "23", "100", "21"]);

    await page.getByRole("button", { name: "No replacements" }).click();
    assert.equal(await assertDrawn(), 0);
  });

  await t.test("a click on the timeline seeks, and its keys go from step to step", async () => {
    await follow(page, "#/mahjong");
    const steps = await stepsOf(page);
    const { x, y } = await middleOf(page.locator(".swimlanes .span rect").nth(1));
    await page.mouse.click(x, y);
    assertClose(await timeOf(page), (steps[1].start + steps[1].end) / 2, 0.2);

    const passed = await middleOf(page.locator(".swimlanes .passed rect").first());
    await page.mouse.click(passed.x, passed.y);
    assertClose(
      await timeOf(page),
      steps.find(({ seat, name }) => seat === "East" && name === "Kongs").start,
    );
    await page.mouse.click(x, y);

    const end = await page.evaluate(() => window.player.duration);
    for (const [key, time] of [
      ["ArrowRight", steps[2].start],
      ["ArrowLeft", steps[1].start],
      ["End", end],
      ["Home", 0],
      ["ArrowRight", steps[1].start],
    ]) {
      await page.locator(CHART).press(key);
      assertClose(await timeOf(page), time);
    }
    assert.match(await page.locator(CHART).getAttribute("aria-valuetext"), /Table: Form the box$/);
  });
});

test("on a phone, fingers orbit, pinch and seek, and the page fits", async (t) => {
  const page = await open(t, "", PHONE);
  const { x, y } = await middleOf(page.locator("#scene"));
  const browser = await page.context().newCDPSession(page);
  const swipe = async (from, to) => {
    for (const [type, offsets] of Object.entries({ touchStart: from, touchMove: to, touchEnd: [] })) {
      const touchPoints = offsets.map((offset, id) => ({ x: x + offset, y, id }));
      await browser.send("Input.dispatchTouchEvent", { type, touchPoints });
      await frames(page);
    }
  };
  await swipe([0], [-60]);
  assert.ok((await viewOf(page))[0] > 20);
  await swipe([-40, 40], [-80, 80]);
  assertClose((await viewOf(page))[2], 2, 0.01);

  const [board] = await stepsOf(page);
  const bars = page.locator(".swimlanes .span rect");
  const bar = await middleOf(bars.first());
  await page.touchscreen.tap(bar.x, bar.y);
  await until(page, () => window.player.time > 0);
  assertClose(await timeOf(page), board.end / 2, 0.3);

  const steps = await stepsOf(page);
  const east = steps.filter(({ seat }) => seat === "East");
  for (const { name, start } of east.filter(({ start, end }) => end > start && end - start < 1.5)) {
    const short = page.locator(".swimlanes .span", { hasText: `${name}: ${start.toFixed(2)}` }).first();
    const { x, y } = await middleOf(short.locator("rect"));
    // Fingers are not exact.
    await page.touchscreen.tap(x + 6, y - 18);
    await until(page, (start) => Math.abs(window.player.time - start) < 1e-6, start);
  }
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("at 1280 × 800 the table and the whole timeline are in view, and the timeline holds the time", async (t) => {
  const page = await open(t, "?t=33", { viewport: { width: 1280, height: 800 } });
  const [table, timeline] = await Promise.all(
    ["#scene", ".swimlanes"].map((part) => page.locator(part).boundingBox()),
  );
  assert.ok(table.height > 400 && timeline.y + timeline.height <= 800);
  const steps = await stepsOf(page);

  const word = await middleOf(page.locator(".swimlanes .span text", { hasText: "Kongs" }));
  await page.mouse.click(word.x, word.y);
  const kongs = steps.find(({ name, start, end }) => name === "Kongs" && end > start);
  assertClose(await timeOf(page), kongs.start);

  await page.click("#play");
  await page.mouse.move(word.x, word.y);
  await page.mouse.down();
  await frames(page, 3);
  assertClose(await timeOf(page), kongs.start);
  await page.mouse.up();
  await until(page, (start) => window.player.time > start, kongs.start);

  await page.getByRole("button", { name: "Previous step" }).click();
  const earlier = [...new Set(steps.map(({ start }) => start.toFixed(5)))].map(Number);
  const from = await timeOf(page);
  for (const start of earlier
    .filter((start) => start < from - 1e-4)
    .reverse()
    .slice(0, 4)) {
    await page.getByRole("button", { name: "Previous step" }).click();
    assertClose(await timeOf(page), start, 1e-4);
  }
});

test("on a phone the seat and deal buttons are by the table, and a finished deal gives way to a finished one", async (t) => {
  const page = await open(t, "?deal=93&t=1000", PHONE);
  for (const [viewport, place] of [
    [{ width: 740, height: 360 }, "#lead"],
    [PHONE.viewport, "#shelf"],
  ]) {
    await page.setViewportSize(viewport);
    for (const name of ["North", "A long loop"]) {
      const { y, height } = await page.locator(place).getByRole("button", { name }).boundingBox();
      assert.ok(y + height <= viewport.height, `${name} ends at ${y + height}`);
    }
  }
  const short = await timeOf(page);
  await page.getByRole("button", { name: "A long loop" }).tap();
  await until(
    page,
    (short) => window.player.time > short && window.player.time === window.player.duration,
    short,
  );
});

test("the listing marks the lines that run at the playhead, with the seats that are on each", async (t) => {
  const page = await open(t, "", { viewport: { width: 400, height: 300 } });
  const runningAt = async (time) => {
    await page.evaluate((time) => window.player.seek(time), time);
    return page.$$eval("#source .running", (lines) =>
      lines.map((line) =>
        `${/"(.*?)"|stage\.all/.exec(line.textContent)[0]} ${line.dataset.note ?? ""}`.trim(),
      ),
    );
  };
  assert.deepEqual(await runningAt(3), ['"Set up the board"']);
  assert.deepEqual(await runningAt(30), ["stage.all", '"Deal" South, West, North', '"Bonus" East']);
  for (const { name, start, end } of (await stepsOf(page)).filter(({ start, end }) => end > start)) {
    assert.ok(
      (await runningAt((start + end) / 2)).some((line) => line.startsWith(`"${name}"`)),
      name,
    );
  }
});

test("the timeline draws any score: nested spans, lanes of other names, and names as text", async (t) => {
  const page = await site.blank(t);
  const drawn = await page.evaluate(async () => {
    const { createTimeline } = await import("/package/shared/timeline/timeline.js");
    const timeline = createTimeline({ mainLane: "Kitchen", playback: { time: 3.5 } });
    document.body.attachShadow({ mode: "open" }).append(timeline.element);
    const spans = [
      { id: 0, name: "dinner", lane: null, start: 0, end: 4, parent: null, after: [] },
      { id: 1, name: "cook", lane: "<b>oven", start: 0, end: 3, parent: 0, after: [] },
      { id: 2, name: "cook", lane: "hob", start: 0, end: 2, parent: 0, after: [] },
      { id: 3, name: "serve", lane: null, start: 3, end: 4, parent: 0, after: [2, 1] },
    ];
    timeline.show({ duration: 4, spans, markers: [] });
    timeline.update(spans.map(({ id }) => [0, id, 7]));
    const all = (selector) => [...timeline.element.querySelectorAll(selector)];
    return {
      rows: all("tbody tr").map(({ cells }) => [...cells].map((cell) => cell.textContent).join(" ")),
      heights: new Set(all(".span rect").map((bar) => bar.getAttribute("y"))).size,
      counts: [".link", ".loop", ".span.under-way"].map((selector) => all(selector).length),
    };
  });
  assert.deepEqual(drawn, {
    rows: ["Kitchen serve 0 3 7", "<b>oven cook 0 1 7", "hob cook 0 2 7"],
    heights: 4,
    counts: [2, 0, 2],
  });
});

for (const colorScheme of ["light", "dark"]) {
  test(`the timeline passes axe in the ${colorScheme} theme while the seats are at work`, async (t) => {
    assert.deepEqual(await violations(await open(t, "?t=30", { colorScheme })), []);
  });
}
