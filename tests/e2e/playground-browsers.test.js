// The playground in the engines that Playwright cannot drive. scripts/test gives them a display.
import assert from "node:assert/strict";
import test from "node:test";
import { ROOT, serve } from "../../scripts/lib/server.js";
import { STRICT_POLICY, until } from "./harness.js";
import { coloursAt, linkTo, settled } from "./playground/desk.js";
import { DRIVEN, drive } from "./webdriver.js";

const SCRIPT = `const ball = stage.circle({ x: 100, radius: 60, fill: "red" });
stage.text("█", { x: 700, size: 100, fill: "blue" });
await stage.to(ball, { x: 500 }, { duration: 1, ease: "linear" });`;

for (const browser of DRIVEN.filter((name) => name !== "chromium")) {
  test(`${browser} records a link's script, draws it, and stops a runaway`, async (t) => {
    const server = await serve(ROOT, { headers: { "content-security-policy": STRICT_POLICY } });
    t.after(server.close);
    const page = await drive(browser);
    t.after(page.close);

    await page.goto(`${server.url}dist/${linkTo(SCRIPT)}`);
    await settled(page);
    const points = [300, 700].map((x) => [x, 225]);
    assert.deepEqual(await coloursAt(page, 0.5, points), [
      [255, 0, 0],
      [0, 0, 255],
    ]);
    await until(page, () => {
      const lit = document.querySelector("#editor").shadowRoot.querySelector(".cm-line.running");
      return lit?.textContent.startsWith("await stage.to");
    });

    for (const [source, words] of [
      ["for (;;) {}", "ran for too long"],
      ["const deeper = () => deeper() + 1; deeper();", "go too deep"],
    ]) {
      await page.evaluate((link) => (location.hash = link), linkTo(source));
      await until(
        page,
        (words) => document.querySelector("#script-problem")?.textContent.includes(words),
        words,
      );
    }
  });
}
