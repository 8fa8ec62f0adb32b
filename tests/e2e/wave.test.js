/* global Player, newCanvas, player, wasm */
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose, difference, picture, follow, until, useSite, violations } from "./harness.js";

const site = useSite();
/** Software rendering is slow, and these tests need no more. */
const SMALL = { viewport: { width: 400, height: 420 } };

async function open(t, route, options) {
  const page = await site.lab(t, route, { ...SMALL, ...options });
  await page.locator(".machine").waitFor();
  return page;
}

const stateAt = (page, time) => page.evaluate((time) => (player.seek(time), player.state()), time);

async function assertAt(page, time, state, angle) {
  const found = await stateAt(page, time);
  assert.equal(found.state, state, `at ${time} s`);
  assertClose(found.angle, angle);
}

/** The state, the arrows' labels and the rows that the panel highlights. */
async function highlighted(page) {
  const texts = (selector) => page.locator(`.machine ${selector}`).allTextContents();
  return [await texts(".node.current"), await texts(".arrow.taken"), await texts("tr[aria-current] th")].join(
    " | ",
  );
}

test("in the lab", async (t) => {
  const page = await open(t, "#/wave?t=1");

  await t.test(
    "the arm follows its table, and the panel shows each state and the row that led to it",
    async () => {
      await follow(page, "#/wave");
      for (const [time, state, angle, marks] of [
        [0, "START", 30, " | "],
        [0.5, "UP", 90, "1 | 1"],
        [1.25, "DOWN", 120, "2 | 2"],
        [2.25, "UP", 60, "3,6 | 3"],
        [6, "STOP", 30, "4,5 | 4"],
        [1e9, "STOP", 30, "4,5 | 4"],
        [0, "START", 30, " | "],
      ]) {
        await assertAt(page, time, state, angle);
        assert.equal(await highlighted(page), `${state} | ${marks}`);
      }
      const rows = await page
        .locator(".machine tbody tr")
        .evaluateAll((rows) =>
          rows.map((row) => [...row.querySelectorAll("td")].map((cell) => cell.textContent).join(" | ")),
        );
      assert.deepEqual(rows, [
        "START | reset / refill | UP",
        "UP | angle ≥ maxAngle | DOWN",
        "DOWN | angle ≤ minAngle, waves left | UP",
        "DOWN | angle ≤ minAngle, none left | STOP",
        "UP, DOWN | stop | STOP",
        "UP, DOWN, STOP | reset / refill | UP",
      ]);

      await page.getByRole("button", { name: "Greeting" }).press("Enter");
      await stateAt(page, 1.5);
      assert.equal(await highlighted(page), "REST | 2,4 | 2");
      assert.deepEqual(await violations(page), []);
    },
  );

  await t.test("playback pauses in STOP, and the switch starts another wave", async () => {
    await follow(page, "#/wave?t=5.9");
    await page.click("#animate");
    await until(page, () => !player.playing);
    assert.equal(await page.isChecked("#animate"), false);
    const paused = await page.evaluate(() => ({ time: player.time, ...player.state() }));
    assert.equal(paused.state, "STOP");

    await page.click("#animate");
    await page.evaluate(() => player.pause());
    await assertAt(page, paused.time + 0.5, "UP", 90);
    await assertAt(page, paused.time + 5.5, "DOWN", 90);
    await assertAt(page, paused.time + 6, "STOP", 30);
  });

  await t.test("the buttons send events, which scrubbing shows and new ones replace", async () => {
    await follow(page, "#/wave?t=2.5");
    await page.getByRole("button", { name: "Stop", exact: true }).click();
    await until(page, () => !player.playing);
    assert.equal(await highlighted(page), "STOP | 5 | 5");
    await assertAt(page, 4, "STOP", 90);

    await page.locator("#scrubber").fill("1.25");
    assert.equal(await highlighted(page), "DOWN | 2 | 2");
    await page.getByRole("button", { name: "Reset", exact: true }).click();
    await page.evaluate(() => player.pause());
    await assertAt(page, 4, "UP", 120);
    await assertAt(page, 1, "DOWN", 150);
  });

  await t.test("an unknown event is an error that lists the known ones", async () => {
    await follow(page, "#/wave?t=0.5");
    await assert.rejects(
      page.evaluate(() => player.send("dance")),
      /unknown event "dance".*reset, stop/,
    );
    assert.equal(await page.evaluate(() => player.state().angle), 90);
  });
});

test("a link with events opens the same picture, and the same past", async (t) => {
  const page = await open(t, "#/wave?speed=60");
  const before = await picture(page);
  await page.evaluate(() => {
    player.seek(1);
    player.send("stop");
    player.seek(3);
    player.send("reset");
    player.seek(4.5);
  });
  await until(page, () => location.hash.includes("t=4.5"));
  const opened = await open(t, new URL(page.url()).hash);
  const shared = await picture(page);
  assert.ok(difference(shared.data, before.data) > 0.005);
  assert.equal(difference((await picture(opened)).data, shared.data), 0);
  await assertAt(opened, 4.5, "UP", 120);
  await assertAt(opened, 2, "STOP", 90);
});

test("an hour of waving takes no more memory than the first minute", async (t) => {
  const page = await site.blank(t);
  const [early, late] = await page.evaluate(() => {
    const player = new Player(newCanvas(64, 64), "wave");
    const play = (seconds) => {
      for (let frame = 1; frame <= seconds * 10; frame++) {
        player.advance(0.1);
        if (frame % 70 === 0) player.play();
      }
      player.draw();
      player.pause();
      return wasm.memory.buffer.byteLength;
    };
    return [play(60), play(3600)];
  });
  // The log itself may take one more page.
  assert.ok(late - early <= 65_536, `${early} bytes, then ${late}`);
});
