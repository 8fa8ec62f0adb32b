// The playground in the engines that Playwright cannot drive. scripts/test gives them a display.
import assert from "node:assert/strict";
import test from "node:test";
import { ROOT, serve } from "../../scripts/lib/server.js";
import { STRICT_POLICY, until } from "./harness.js";
import { FLOOD_FILL, coloursAt, linkTo, settled } from "./playground/desk.js";
import { DRIVEN, drive } from "./webdriver.js";

const SCRIPT = `const ball = stage.circle({ x: 100, radius: 60, fill: "red" });
const bar = stage.text("I", { size: 300, fill: "blue" });
bar.follow(() => bar.beside(ball, "right", 340 - bar.bounds.width / 2));
stage.math("x^2", { y: 50 });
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
      [`${FLOOD_FILL} throw new Error(seen.size + " cells");`, "1024 cells"],
      ["\nfor (;;) {}", "line 2: the script was stopped"],
      ["const a = () => b() + 1, b = () => a() + 1; a();", "go too deep"],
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
