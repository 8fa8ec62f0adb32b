// However many elements a call moves, the browser lays the page out only a few times. Chromium counts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launchChromium } from "../../scripts/lib/browser.js";
import { ROOT, serve } from "../../scripts/lib/server.js";

const COUNT = 60;
const CASES = [
  ["<div>a</div>", { x: "50%", scale: "150%", width: 10, color: "var(--ink, red)", filter: "blur(1px)" }],
  ['<div style="height: 0; transition: all 1s">a</div>', { height: "auto" }],
  ["<div hidden>a</div>", { height: [0, "auto"], marginTop: 4 }],
  ["<div>a</div>", { height: 0, opacity: 0 }, "detached"],
  ['<svg><path d="M0 0h9" transform="scale(2)"/></svg>', { draw: [0, 0.5], d: "M0 0h20", rotate: 9 }],
];

test("recording, seeking and reverting many elements do not lay the page out for each", async (t) => {
  const server = await serve(ROOT, { files: { "/page.html": "<!doctype html><body>" } });
  const browser = await launchChromium();
  t.after(() => (server.close(), browser.close()));
  const page = await browser.newPage();
  await page.goto(`${server.url}page.html`);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const layouts = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "LayoutCount").value;

  for (const [markup, values, isDetached] of CASES) {
    const before = await layouts();
    await page.evaluate(
      async ([markup, values, isDetached]) => {
        const { put, record } = await import("/tests/script/elements/page.js");
        put(markup);
        const targets = [...document.querySelectorAll(".parent div, path")];
        if (isDetached) for (const target of targets) target.remove();
        const show = await record((stage) => stage.to(targets, values));
        for (const time of [0.1, 0.2, 0.5, 0.3]) show.seek(time);
        show.revert();
      },
      [markup.repeat(COUNT), values, isDetached],
    );
    const count = (await layouts()) - before;
    assert.ok(count > 0 && count < COUNT / 4, `${count} layouts for ${JSON.stringify(values)} on ${markup}`);
  }
});
