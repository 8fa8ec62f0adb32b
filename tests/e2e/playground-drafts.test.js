// A visitor's work is never lost, overwritten, or shown with another script's picture.
import assert from "node:assert/strict";
import test from "node:test";
import { shown, until, useSite } from "./harness.js";
import {
  coloursAt,
  fixture,
  lines,
  linkTo,
  openPlayground,
  run,
  saved,
  settled,
  type,
} from "./playground/desk.js";

const site = useSite();
const GOAL = 'stage.circle({ radius: stage.param("goal", 80, { min: 1, max: 100, step: 1 }) });';

const menu = (page) => page.getByLabel("Examples and drafts");
const drafts = async (page) =>
  (await menu(page).locator("[label='Your drafts'] option").allTextContents()).sort();
const choose = async (page, option) => (await menu(page).selectOption(option), settled(page));
const status = (page) => page.locator("#script-status").textContent();
const reload = async (page) => (await page.reload(), settled(page));
const radiusIs = (page, radius) =>
  until(page, (radius) => window.player?.state().shapes[0]?.radius === radius, radius);
const stored = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .sort()
      .map((key) => JSON.parse(localStorage[key]))
      .map(({ name, values }) => [name, values]),
  );

async function anotherTab(page) {
  const other = await page.context().newPage();
  await other.goto(`${site.url}dist/#/play`);
  await settled(other);
  return other;
}

/** A script for the page that stores a pinned draft, as an earlier visit would have. */
const keepDraft = (name) => `localStorage["gasket-motion-draft:1-2"] ??= ${JSON.stringify(fixture(name))}`;

test("the pinned draft with a picture opens whole", async (t) => {
  const page = await site.blank(t, { init: keepDraft("draft-2.json") });
  await page.evaluate(
    (kept) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("gasket-motion-drafts");
        opening.onupgradeneeded = () => opening.result.createObjectStore("images").put(kept, "1-2");
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    JSON.parse(fixture("draft-images-1.json")),
  );
  await page.goto(`${site.url}dist/#/play`);
  await settled(page);
  assert.deepEqual(await coloursAt(page, 0, [[400 + 55, 225]]), [[255, 0, 0]]);
  await run(page, "// Edited");
  assert.deepEqual(await stored(page), [["Logo", [["size", "120"]]]], "it is still the one draft");
});

test("drafts outlast two tabs, a link and a closed tab, and the first version of them opens", async (t) => {
  const first = await openPlayground(site, t, "#/play", { init: keepDraft("draft-1.json") });
  assert.deepEqual(await lines(first), ["// Old"]);
  await type(first, "// A");
  const second = await anotherTab(first);
  assert.deepEqual(await lines(second), ["// A"]);
  await type(second, "// B");
  await Promise.all([first, second].map(reload));
  assert.deepEqual([await lines(first), await lines(second)], [["// A"], ["// B"]]);

  second.on("dialog", (dialog) => dialog.accept());
  await choose(second, { label: "A" });
  await choose(second, "delete");
  await first.getByText("The draft is not stored").waitFor();
  await second.close();

  await first.evaluate((link) => (location.hash = link), linkTo("// C"));
  await first.getByText("// C").waitFor();
  assert.deepEqual(await drafts(first), ["A", "B"]);
  await choose(first, { label: "A" });
  assert.deepEqual(await lines(first), ["// A"]);
});

test("one visitor's drafts", async (t) => {
  const page = await openPlayground(site, t, linkTo(GOAL), { permissions: ["clipboard-write"] });
  const slider = page.getByLabel("Goal slider");

  await t.test("a slider moves in the steps that its script gives", async () => {
    await page.getByLabel("Name").fill("Mine");
    for (const key of ["End", "ArrowLeft", "ArrowLeft"]) await slider.press(key);
    await radiusIs(page, 98);
  });

  await t.test("a link to the same source becomes a second draft", async () => {
    await page.evaluate((link) => (location.hash = link), linkTo(GOAL, "&name=Theirs&p.goal=10"));
    await radiusIs(page, 10);
    await slider.press("ArrowRight");
    assert.deepEqual(await stored(page), [
      ["Mine", [["goal", "98"]]],
      ["Theirs", [["goal", "11"]]],
    ]);
  });

  await t.test("a moved control outlasts an edit, but not a new starting value or a reset", async () => {
    await run(page, `${GOAL} // Still 11`);
    await radiusIs(page, 11);
    await run(page, GOAL.replace("80", ""));
    await run(page, GOAL.replace("80", "30"));
    await radiusIs(page, 30);
    await slider.press("ArrowRight");
    await radiusIs(page, 31);
    await page.getByRole("button", { name: "Reset the controls" }).click();
    await radiusIs(page, 30);
    assert.ok(await page.isDisabled("#reset-controls"));
  });

  await t.test("a drag goes on as a slider leaves its starting value", async () => {
    await slider.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await slider.boundingBox();
    await page.mouse.move(x + 0.3 * width, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + 0.5 * width, y + height / 2);
    await until(page, () => window.player.state().shapes[0].radius > 40);
    await page.mouse.move(x + width, y + height / 2, { steps: 3 });
    await page.mouse.up();
    assert.equal(await slider.inputValue(), await slider.getAttribute("max"));
  });

  await t.test("an edit takes back the news of a copied link", async () => {
    await page.click("#copy-link");
    await page.getByText("Copied the link.").waitFor();
    await type(page, "// Typo\nstage.circle(;");
    await until(page, () => document.querySelector("#share-status").textContent === "");
  });

  await t.test("a script that does not run has no picture to save, embed or export", async () => {
    const assertNoPicture = async () => {
      const { source, shapes } = JSON.parse((await saved(page)).text);
      assert.deepEqual([source, shapes], ["// Typo\nstage.circle(;", []]);
      await page.locator("#notice", { hasText: "saved, but it does not run" }).waitFor();
      for (const [button, words] of Object.entries({ "#copy-embed": "embed code", "#export": "export" })) {
        await page.click(button);
        await page.locator("#notice", { hasText: new RegExp(`${words} could not.*does not run`) }).waitFor();
      }
    };
    await assertNoPicture();
    await choose(page, "hanoi");
    await choose(page, { label: "Theirs" });
    assert.deepEqual(await page.evaluate(() => window.player.state().shapes), []);
    await assertNoPicture();
    await run(page, "// Mended");
    assert.ok(await page.isHidden("#notice"));
  });

  await t.test("Back returns to the script before, and drafts of one example are told apart", async () => {
    for (const word of ["one", "two"]) {
      await choose(page, "new");
      await type(page, `// Twin\n// ${word}`);
    }
    const twins = (await drafts(page)).filter((label) => label.startsWith("Twin"));
    assert.equal(new Set(twins).size, 2);
    for (const text of ["// one", "// Mended"]) {
      await page.goBack();
      await page.getByText(text).waitFor();
    }
  });
});

test("with storage full the status is true, the text stays, and the tab asks before it goes", async (t) => {
  const page = await openPlayground(site, t, linkTo(""));
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.ballast = (localStorage.ballast ?? "") + "x".repeat(size);
      } catch {
        // Half as much may still fit.
      }
    }
  });
  const asked = [];
  page.on("dialog", (dialog) => (asked.push(dialog.type()), dialog.accept()));
  await run(page, "// Precious");
  await reload(page);
  assert.deepEqual([asked, await lines(page)], [["beforeunload"], ["// Precious"]]);
  await choose(page, "new");
  await choose(page, { label: "Precious" });
  assert.match(await status(page), /not stored/);

  await page.evaluate(() => localStorage.clear());
  await run(page, "// Precious still");
  assert.match(await status(page), /is kept/);
  await page.reload();
  await shown(page);
  assert.deepEqual([asked.length, await drafts(page)], [1, ["Precious still"]]);
});

test("a slow script shows how far it has come, leaves the page usable, and can be stopped", async (t) => {
  const slow =
    "const dot = stage.circle();\nfor (;;) {\n  await stage.to(dot, { x: 1 });\n  for (let i = 0; i < 1e5; i++);\n}";
  const page = await openPlayground(site, t, linkTo(""));
  await type(page, slow);
  await page.getByText(/Recording… [\d,]+ moves? and 1 shape so far/).waitFor();
  await page.click("#theme");
  await page.getByRole("button", { name: "Stop" }).click();
  await page.getByText("The script was stopped.").waitFor();
  await page.getByRole("button", { name: "Run again" }).click();
  await page.getByRole("button", { name: "Stop" }).waitFor();
  assert.equal(await run(page, "await stage.wait(2);"), "");
  assert.ok(await page.isHidden("#script-stop"));
});

test("a draft is named by its first comment, not by a line for an editor", async (t) => {
  const page = await openPlayground(site, t);
  await run(page, '/// <reference types="gasket-motion/stage" />\nexport {};\n// Optics\nstage.circle();');
  assert.deepEqual(await drafts(page), ["Optics"]);
});
