// The playground as it follows a file. A server of the test's own stands in for the command.
import assert from "node:assert/strict";
import test from "node:test";
import { PNG } from "pngjs";
import { until, useSite } from "./harness.js";
import { coloursAt, lines, openPlayground, problem, run, settled } from "./playground/desk.js";

const moving = (x) =>
  `const dot = stage.circle({ x: 0, radius: stage.param("r", 10) });\r\nawait stage.to(dot, { x: ${x} }, { duration: 400, ease: "linear" });`;
const messageOf = (text, pictures = []) => `data: ${JSON.stringify({ name: "<i>.js", text, pictures })}\n\n`;

let [latest, listener, isRunning] = [messageOf(moving(400)), undefined, true];
const saves = (_, response) => {
  if (!isRunning) return response.destroy();
  listener = response.writeHead(200, { "content-type": "text/event-stream" });
  response.write(`retry: 50\n${latest}`);
};
const save = (...file) => listener.write((latest = messageOf(...file)));
const site = useSite({ files: { "/saves": saves } });

test("a followed file", async (t) => {
  const page = await openPlayground(site, t, "?preview#/play", { allowErrors: true });
  const draftCount = () => page.evaluate(() => localStorage.length);
  const dotIs = (x, radius) =>
    until(
      page,
      ([x, radius]) =>
        window.player?.state().shapes.some((dot) => Math.round(dot.x) === x && dot.radius === radius),
      [x, radius],
    );

  await t.test("shows at each save, with the playhead and the controls as they were", async () => {
    await page.getByText("Following <i>.js").waitFor();
    await page.evaluate(() => window.player.seek(100));
    await page.getByLabel("R slider").press("End");
    await dotIs(100, 20);
    save(moving(800));
    await dotIs(200, 20);
    assert.deepEqual(await lines(page), moving(800).split("\r\n"));
    await page.reload();
    await dotIs(200, 20);
    assert.equal(await draftCount(), 0);
  });

  await t.test("plays on through a mistake and its mending", async () => {
    await page.evaluate(() => window.player.play());
    save("\nnothing();");
    await page.getByText("The picture is the last that worked").waitFor();
    assert.match(await problem(page), /line 2/);
    save(moving(400));
    await page.getByText("Following <i>.js").waitFor();
    assert.ok(await page.evaluate(() => window.player.playing && window.player.time >= 100));
  });

  await t.test("brings its pictures, and names one that is damaged", async () => {
    const red = PNG.sync.write(
      Object.assign(new PNG({ width: 1, height: 1 }), { data: Buffer.from([255, 0, 0, 255]) }),
    );
    save('stage.image("art/a.PNG", { width: 50 });', [
      ["art/a.PNG", red.toString("base64")],
      ["b.jpg", "AAAA"],
    ]);
    await page.locator("#notice", { hasText: "b.jpg could not be read" }).waitFor();
    await settled(page);
    assert.deepEqual(await coloursAt(page, 0, [[400, 225]]), [[255, 0, 0]]);
  });

  await t.test("leaves what was typed in the page as a draft", async () => {
    await run(page, "// Typed here");
    save("// Saved there");
    await page.getByText("// Saved there").waitFor();
    assert.deepEqual(await page.locator("[label='Your drafts'] option").allTextContents(), ["<i>"]);
    assert.match(await page.evaluate(() => Object.values(localStorage).join()), /Typed here/);
  });

  await t.test("says that the connection is lost, until it is back", async () => {
    isRunning = false;
    listener.destroy();
    await page.locator("#notice", { hasText: "connection" }).waitFor();
    assert.doesNotMatch(await page.textContent("#script-status"), /Following/);
    isRunning = true;
    await page.getByText("Following <i>.js").waitFor();
    assert.ok(await page.isHidden("#notice"));
  });
});
