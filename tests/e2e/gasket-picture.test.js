// What the gasket draws, read from the pixels of a bare player.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./harness.js";
import { countResources } from "./probes.js";

const site = useSite();
const MAPPINGS = ["open", "grow", "centre", "twist", "opposite", "swirl", "custom"];

/** Adds `show(settings, time)` to the page. It measures the coloured pixels, which are the figure's. */
function addRig() {
  const [width, height] = [240, 180];
  const canvas = window.newCanvas(width, height);
  const player = new window.Player(canvas, "gasket");
  const { parameters } = window.Player.scenes()[0];
  window.player = player;
  window.show = (settings, time) => {
    for (const parameter of parameters)
      player.set(parameter.name, settings[parameter.name] ?? parameter.default);
    player.theme = "light";
    player.seek(time);
    const pixels = window.pixelsOf(player, canvas);
    const box = { left: width, right: 0, top: height, bottom: 0 };
    let [coloured, grey] = [0, 0];
    const inked = [];
    for (let at = 0; at < width * height; at++) {
      const rgb = pixels.subarray(4 * at, 4 * at + 3);
      const [most, least] = [Math.max(...rgb), Math.min(...rgb)];
      inked.push(most - least > 40);
      grey += most - least < 25 && most < 215;
      if (!inked[at]) continue;
      const [x, y] = [at % width, Math.floor(at / width)];
      coloured++;
      [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x + 1)];
      [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y + 1)];
    }
    const fill = Math.max((box.right - box.left) / width, (box.bottom - box.top) / height);
    const cropped = box.left === 0 || box.top === 0 || box.right === width || box.bottom === height;
    /** Whether there is ink at a share of the figure's width and of its height from the top. */
    const covers = (across, down) =>
      inked[
        Math.round(box.top + down * (box.bottom - box.top)) * width +
          Math.round(box.left + across * (box.right - box.left))
      ];
    return { pixels, fill, cropped, covers, ink: coloured / inked.length, grey: grey / inked.length };
  };
}

test("the gasket's pictures", async (t) => {
  const page = await site.blank(t, { init: countResources });
  await page.evaluate(addRig);

  await t.test("fill the stage without leaving it, in every combination", async () => {
    const misfits = await page.evaluate((mappings) => {
      const misfits = [];
      for (const dimensions of [2, 3])
        for (const mapping of mappings)
          for (const [depth, cascade] of [
            [1, false],
            [4, false],
            [4, true],
          ])
            for (const time of [0, 2.2, 5.75]) {
              const settings = { dimensions, mapping, depth, cascade };
              const { fill, cropped } = window.show(settings, time);
              if (fill < 0.65 || cropped) misfits.push({ ...settings, time, fill, cropped });
            }
      return misfits;
    }, MAPPINGS);
    assert.deepEqual(misfits, []);
  });

  await t.test("show the deepest level from its start", async () => {
    const [start, end] = await page.evaluate(() =>
      [0, 5.75].map((time) => window.show({ mapping: "grow", depth: 10 }, time).ink),
    );
    assert.ok(start > 0.03 && end > start, `${start}, ${end}`);
  });

  await t.test("lose a quarter of their area at each level", async () => {
    const inks = await page.evaluate(() =>
      [0, 1, 2].map((depth) => window.show({ mapping: "open", depth }, 5.75).ink),
    );
    inks.forEach((ink, level) => assert.ok(Math.abs(ink / inks[0] - 0.75 ** level) < 0.04, String(inks)));
  });

  await t.test("carry their labels, and in three dimensions a shadow", async () => {
    const greys = await page.evaluate(() =>
      [{}, { labels: true }, { dimensions: 3 }].map(
        (settings) => window.show({ depth: 1, ...settings }, 5.75).grey,
      ),
    );
    assert.ok(greys[0] === 0 && greys[1] > 0.003 && greys[2] > 0.005, String(greys));
  });

  await t.test("of the chaos game become the gasket, and are the same on the way back", async () => {
    const game = await page.evaluate(() => {
      const { covers } = window.show({ method: "chaos" }, 20);
      const holes = [covers(0.5, 0.67), covers(0.5, 0.34), covers(0.26, 0.83)];
      const edges = [0.2, 0.4, 0.6, 0.8].filter((across) =>
        [0.97, 0.98].some((down) => covers(across, down)),
      );
      const retraced = [2, 3].map((dimensions) => {
        const at = (time, seed = 4) =>
          String(window.show({ method: "chaos", dimensions, seed }, time).pixels);
        const [first, later, again, other] = [at(11), at(13), at(11), at(11, 5)];
        return [first === again, first === later, first === other];
      });
      return { holes, edges: edges.length > 2, retraced };
    });
    const retraced = [true, false, false];
    assert.deepEqual(game, { holes: [false, false, false], edges: true, retraced: [retraced, retraced] });
  });

  await t.test("move in three dimensions with no upload", async () => {
    const uploads = await page.evaluate(() => {
      const settings = { dimensions: 3, depth: 3, mapping: "opposite", cascade: true };
      window.show(settings, 0);
      const before = window.calls.uploads;
      for (const time of [0.7, 2, 3, 5]) window.show({ ...settings, turn: 30 * time }, time);
      return [before > 0, window.calls.uploads - before];
    });
    assert.deepEqual(uploads, [true, 0]);
  });
});
