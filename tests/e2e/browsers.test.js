// Every scene in every engine. Firefox and WebKit need a display: scripts/test gives them one.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { GifReader } from "omggif";
import { ROOT, serve } from "../../scripts/lib/server.js";
import { recorded } from "../playground/recorded.js";
import { SCENES, STRICT_POLICY, until } from "./harness.js";
import { DRIVEN, drive } from "./webdriver.js";

const EMBEDDED = `<!doctype html><script type="module" src="dist/gasket-scene.js"></script>
  ${"<gasket-scene t=1 controls></gasket-scene>".repeat(8)}`;

const { text: TALK } = await recorded(`stage.text("Ask", { y: 80 });
  stage.pause("Ask");
  stage.text("Answer", { y: 160 }).bounds;
  if (stage.param("formula", false)) stage.math("x^2", { y: 300, size: 90 });`);

/** Draws the lab's scene or the last element's, and compares it with the picture before. */
function look() {
  const element = [...document.querySelectorAll("gasket-scene")].at(-1);
  const canvas = (element?.shadowRoot ?? document).querySelector("canvas");
  const copy = Object.assign(document.createElement("canvas"), { width: 400, height: 300 }).getContext("2d");
  (element ?? window).player.draw();
  copy.drawImage(canvas, 0, 0, 400, 300);
  const pixels = new Uint32Array(copy.getImageData(0, 0, 400, 300).data.buffer);
  const changed = pixels.filter((pixel, at) => pixel !== window.earlier?.[at]).length;
  window.earlier = pixels;
  return { colours: new Set(pixels).size, changed };
}

for (const browser of DRIVEN) {
  describe(browser, () => {
    let server, page;
    before(async () => {
      const headers = { "content-security-policy": STRICT_POLICY };
      server = await serve(ROOT, { headers, files: { "/embedded.html": EMBEDDED } });
      page = await drive(browser);
    });
    after(async () => {
      server.close();
      await page?.close();
    });
    const isOpen = () => document.querySelector(".panel > *") !== null;

    for (const scene of SCENES) {
      test(`${scene} loads, draws and animates`, async () => {
        await page.goto(`${server.url}dist/?${scene}#/${scene}`);
        await until(page, isOpen);
        assert.ok((await page.evaluate(look)).colours > 20);
        await page.click("#animate");
        await until(page, () => window.player.time > 0.7);
        await page.click("#animate");
        assert.ok((await page.evaluate(look)).changed > 100);
        assert.equal((await page.evaluate(look)).changed, 0);
        const trouble = () =>
          [...document.querySelectorAll("#notice:not([hidden]), #curtain:not([hidden])")].map(
            (one) => one.textContent,
          );
        assert.deepEqual(await page.evaluate(trouble), []);
      });
    }

    test("after a reload with the switch on, the switch and the animation agree", async () => {
      await page.goto(`${server.url}dist/`);
      await until(page, isOpen);
      await page.click("#animate");
      await page.reload();
      await until(page, isOpen);
      const both = () => [document.getElementById("animate").checked, window.player.playing];
      assert.deepEqual(await page.evaluate(both), [false, false]);
    });

    async function exportTenthOfASecond(format) {
      await page.goto(`${server.url}dist/?${format}`);
      await until(page, isOpen);
      await page.click("#export");
      await until(page, () => document.querySelector("dialog[open]") !== null);
      await page.click(`dialog [value=${format}]`);
      await page.evaluate(() => {
        // The file stays in the page, and out of the downloads folder.
        URL.createObjectURL = (file) => ((window.file = file), "#");
        HTMLAnchorElement.prototype.click = () => {};
        document.querySelector("dialog [name=to]").value = "0.1";
      });
      await page.click("dialog .primary");
      await until(page, () => window.file !== undefined);
      return Buffer.from(
        await page.evaluate(async () => [...new Uint8Array(await window.file.arrayBuffer())]),
      );
    }

    test("the dialog exports a GIF and a WebM", async () => {
      assert.equal(new GifReader(await exportTenthOfASecond("gif")).numFrames(), 3);
      assert.match((await exportTenthOfASecond("webm")).toString("latin1"), /webm.*V_VP[89]/s);
    });

    test("a live talk from another origin presents, steps, and records a formula", async (t) => {
      const headers = {
        "content-security-policy": `${STRICT_POLICY} ${server.url}; worker-src 'self' blob:`,
      };
      const notes = `<!doctype html><script src="${server.url}dist/embed.js"></script>
        <gasket-scene src="talk.json" live controls></gasket-scene>`;
      const host = await serve("/nowhere", { headers, files: { "/index.html": notes, "/talk.json": TALK } });
      t.after(host.close);
      await page.goto(host.url);
      await until(
        page,
        () =>
          document.querySelector("gasket-scene").shadowRoot?.querySelector(".figure-controls")?.isConnected,
      );
      const before = await page.evaluate(() => {
        const { shadowRoot, player } = document.querySelector("gasket-scene");
        shadowRoot.querySelector("[aria-label=Present]").click();
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", bubbles: true }));
        shadowRoot.querySelector(".figure-controls").shadowRoot.querySelector("[type=checkbox]").click();
        window.player = player;
        return [player.step, player.state().shapes.length];
      });
      assert.deepEqual(before, [2, 2]);
      await page.evaluate(look);
      await until(page, () => window.player.state().shapes.length > 2);
      assert.ok((await page.evaluate(look)).changed > 100);
      const after = () => {
        const canvas = document.querySelector("gasket-scene").shadowRoot.querySelector("canvas");
        return [window.player.step, canvas.clientWidth === innerWidth];
      };
      assert.deepEqual(await page.evaluate(after), [2, true]);
    });

    test("an element draws through the shared context", async () => {
      await page.goto(`${server.url}embedded.html`);
      await until(page, () => [...document.querySelectorAll("gasket-scene")].every((one) => one.player));
      assert.ok((await page.evaluate(look)).colours > 100);
    });
  });
}
