// The interface through which the lab and the element drive a player.
/* global Player, heard, loser, newCanvas, openHost, pixelsOf, player */
import assert from "node:assert/strict";
import { test } from "node:test";
import { until, useSite } from "./harness.js";

const site = useSite();

/** A blank page where `openHost(scene)` gives a player and its host, and `heard` lists their events. */
async function hostPage(t, options) {
  const page = await site.blank(t, options);
  await page.evaluate(async () => {
    const { hostOf, openPlayer } = await import("/package/shared/host.js");
    const events = ["content", "setting", "play", "pause", "ended", "contextlost", "contextrestored"];
    window.heard = [];
    window.openHost = (scene, options) => {
      const canvas = newCanvas(80, 60);
      const player = openPlayer(Player, canvas, scene, options);
      const host = hostOf(player);
      for (const type of events) host.on(type, () => heard.push(type));
      return Object.assign(window, { canvas, player, host });
    };
  });
  return page;
}

test("a host", async (t) => {
  const page = await hostPage(t);

  await t.test("tells any number of listeners, and leaves onchange to the page", async () => {
    const calls = await page.evaluate(() => {
      const { player, host } = openHost("gasket");
      const [calls, leaving] = [[], new AbortController()];
      player.onchange = () => calls.push("page");
      host.on("change", () => calls.push("first"), leaving.signal);
      host.on("change", () => calls.push("second"));
      player.seek(1);
      leaving.abort();
      player.seek(2);
      player.destroy();
      return calls;
    });
    assert.deepEqual(calls, ["first", "second", "page", "second", "page"]);
  });

  await t.test("tells of settings, playback and the end, each once", async () => {
    const steps = await page.evaluate(() => {
      const { player, host } = openHost("mahjong");
      const steps = [
        () => player.set("deal", 7),
        () => player.set("deal", 7),
        () => player.seek(3),
        () => (player.rate = 2),
        () => player.play(),
        () => player.advance(1000),
        () => host.replace("ball"),
        () => host.sendAndPlay("throw"),
      ].map((step) => (step(), heard.splice(0).join()));
      player.destroy();
      return steps;
    });
    assert.deepEqual(steps, ["setting", "", "", "setting", "play", "pause,ended", "content", "setting,play"]);
  });

  await t.test("tells of a lost context and of its return", async () => {
    await page.evaluate(() => {
      window.loser = openHost("gasket").canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      loser.loseContext();
    });
    await until(page, () => heard.length === 1);
    await page.evaluate(() => loser.restoreContext());
    await until(page, () => heard.length === 2);
    const events = await page.evaluate(() => (player.destroy(), heard.splice(0)));
    assert.deepEqual(events, ["contextlost", "contextrestored"]);
  });

  await t.test("reads typed numbers for the rest of the page", async () => {
    const read = await page.evaluate(() => {
      const { player, host } = openHost("gasket");
      player.destroy();
      const [pixels, seconds] = [{ unit: "px", whole: true }, { unit: "s" }];
      const typed = [["1,080 PX", pixels], ["1.5", pixels], ["٥٠ms", seconds], ["0:05", seconds], ["inf"]];
      return typed.map(([text, field]) => host.readNumber(text, field));
    });
    assert.deepEqual(read, [1080, 1.5, 0.05, 5, NaN]);
  });

  await t.test("opens a canvas of a frame from the same origin", async () => {
    const inked = await page.evaluate(() => {
      const { contentDocument } = document.body.appendChild(document.createElement("iframe"));
      const canvas = contentDocument.body.appendChild(contentDocument.createElement("canvas"));
      const player = new Player(canvas, "wave");
      const pixels = pixelsOf(player, canvas);
      player.destroy();
      return new Set(pixels).size;
    });
    assert.ok(inked > 20);
  });

  await t.test("plays no more time than has passed since a busy task called play", async () => {
    const { played, passed } = await page.evaluate(async () => {
      const { player, host } = openHost("gasket");
      await new Promise(requestAnimationFrame);
      // The next frame falls due while this task is busy.
      requestAnimationFrame(() => {});
      await new Promise((resolve) => setTimeout(resolve));
      for (const end = performance.now() + 150; performance.now() < end;);
      const began = performance.now();
      player.play();
      await new Promise((resolve) => host.on("change", () => player.time > 0 && resolve()));
      const times = { played: 1000 * player.time, passed: performance.now() - began };
      player.destroy();
      return times;
    });
    assert.ok(played <= passed + 1, `${played} ms played in ${passed} ms`);
  });

  await t.test("leaves fingers to the page until it is told to take them", async () => {
    const seen = await page.evaluate(() => {
      const { player, host, canvas } = openHost("ball");
      const tap = () => {
        for (const type of ["pointerdown", "pointerup"])
          canvas.dispatchEvent(new PointerEvent(type, { pointerType: "touch", clientX: 40, clientY: 30 }));
        return [canvas.style.touchAction, player.inputs.includes("throw")];
      };
      const seen = [false, true].map((takesTouch) => (host.configure({ takesTouch }), tap()));
      host.replace("wave");
      seen.push(canvas.style.touchAction);
      player.destroy();
      return seen;
    });
    assert.deepEqual(seen, [["manipulation", false], ["none", true], ""]);
  });
});
