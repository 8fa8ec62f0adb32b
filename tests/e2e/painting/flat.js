// Flat shapes, on the screen, in an export and as SVG.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { ROOT } from "../../../scripts/lib/server.js";
import { assertClose, difference } from "../harness.js";
import { BLUE, PAPER, RED, documentOf, over, strongest } from "./easel.js";

const PINNED = readFileSync(`${ROOT}crates/document/tests/document/format-2.gasket.json`, "utf8");
const centre = { x: 400, y: 225 };

export async function flatShapes(t, { requests, call, frame, paint, expectSvg }) {
  await t.test("whatever fades is one even tint", async () => {
    const thick = { stroke: "red", strokeWidth: 20, opacity: 0.5 };
    for (const shapes of [
      [
        { kind: "group", opacity: 0.5, fill: "red", ...centre },
        { kind: "circle", parent: 0 },
        { kind: "rect", x: 30, parent: 0 },
      ],
      [{ kind: "path", d: "M100 300Q150 0 200 300", ...thick }],
      [{ kind: "arrow", ...thick }],
      [{ kind: "arrow", dash: [30, 10], ...thick }],
      [{ kind: "circle", fill: "red", ...centre, ...thick }],
      [{ kind: "text", text: "WWW", size: 80, fill: "red", ...centre, ...thick }],
      [
        {
          kind: "text",
          text: "WWW",
          size: 80,
          fill: "none",
          ...centre,
          stroke: "#ff000080",
          strokeWidth: 20,
        },
      ],
    ])
      assertClose(strongest(await paint(shapes)), 126.5, 2);
  });

  await t.test("many traced rings are drawn, and so is a polygon of many points", async () => {
    const ring = { kind: "circle", radius: 5, stroke: "red", draw: 0.9 };
    const rings = Array.from({ length: 3000 }, (_, i) => ({
      ...ring,
      x: 10 + (i % 60) * 13,
      y: 10 + Math.floor(i / 60) * 8,
    }));
    (await paint(rings)).expect(777, 407, RED);
    const turn = (i) => (2 * Math.PI * i) / 50_000;
    const points = Array.from({ length: 50_000 }, (_, i) => [
      200 * Math.cos(turn(i)),
      200 * Math.sin(turn(i)),
    ]);
    const disc = await paint([{ kind: "polygon", points, fill: "blue", ...centre }]);
    disc.expect(598, 225, BLUE);
    disc.expect(601, 225, PAPER);
  });

  await t.test("gradients, dashes, clips, cells and a lens", async () => {
    const { expect } = await paint([
      { kind: "rect", x: 100, y: 50, width: 200, height: 60, fill: "gradient(0, red, blue)" },
      {
        kind: "line",
        x1: 0,
        y1: 120,
        x2: 200,
        y2: 120,
        stroke: "blue",
        strokeWidth: 10,
        dash: [30, 10],
        draw: 0.5,
      },
      { kind: "group", x: 400, y: 100, clip: 3 },
      { kind: "circle", radius: 30, parent: 2 },
      { kind: "rect", width: 200, height: 20, fill: "red", parent: 2 },
      { kind: "image", x: 100, y: 300, width: 20, height: 10, source: [["red", "blue"]] },
      { kind: "lens", frame: 5, x: 600, y: 300, width: 200, height: 100 },
    ]);
    for (const x of [0, 100, 199]) expect(x, 50, over(BLUE, (x + 0.5) / 200, RED));
    for (const [x, colour] of [
      [29, BLUE],
      [31, PAPER],
      [41, BLUE],
      [98, BLUE],
      [102, PAPER],
    ])
      expect(x, 120, colour);
    for (const [x, y, colour] of [
      [428, 100, RED],
      [432, 100, PAPER],
      [400, 120, PAPER],
    ])
      expect(x, y, colour);
    for (const [x, colour] of [
      [99, RED],
      [100, BLUE],
      [599, RED],
      [600, BLUE],
    ])
      expect(x, 300, colour);
  });

  await t.test("an edge is one pixel wide at any zoom", async () => {
    const { at, expect } = await paint([
      { kind: "view", x: 140, y: 100, zoom: 1000 },
      { kind: "circle", x: 100, y: 100, fill: "blue" },
    ]);
    expect(398, 225, BLUE);
    assert.deepEqual(at(401, 225), [...PAPER, 255]);
    // A circle that is made of four curves strays furthest at about this angle.
    const [x, y] = [Math.cos(0.34), Math.sin(0.34)].map((part) => 100 + 40 * part);
    const slanted = await paint([
      { kind: "view", x, y, zoom: 1000 },
      { kind: "circle", x: 100, y: 100, fill: "blue" },
    ]);
    slanted.expect(398, 225, BLUE);
    slanted.expect(401, 225, PAPER);
  });

  await t.test("an export may be transparent, and skips a frame that is unchanged", async () => {
    const { at } = await paint(
      [{ kind: "rect", fill: "blue", opacity: 0.5, ...centre }],
      {},
      { transparent: true },
    );
    assert.deepEqual([at(0, 0)[3], Math.round(at(400, 225)[3] / 2)], [0, 64]);
    await call("show", PINNED);
    assert.deepEqual(await call("drawnAt", [1, 2, 2, 4, 9, 2]), [true, true, false, true, false, true]);
  });

  await t.test("the SVG of a frame looks like its picture, in both themes", async () => {
    for (const [theme, time] of [
      ["light", 1.5],
      ["dark", 3.2],
    ]) {
      await call("theme", theme);
      await expectSvg(time, 120, 0.0003);
    }
    await call("theme", "light");
  });

  await t.test("a screen reader is given the labels and the texts that show", async () => {
    assert.equal(await call("reading", 1.5), "Two balls\n50 </script><b>é😀");
  });

  await t.test("a damaged document, or picture, replaces nothing", async () => {
    const before = await frame(1);
    await assert.rejects(call("show", PINNED.slice(0, -9)), /the document is damaged/);
    const images = { "a.svg": `data:image/svg+xml;base64,${btoa("<svg")}` };
    await assert.rejects(
      call("show", documentOf([{ kind: "image", source: "a.svg" }], { images })),
      /"a.svg" is damaged/,
    );
    assert.equal(difference(before.data, (await frame(1)).data, 0), 0);
  });

  await t.test("none of that has needed WebGL, the solids, or a font that it does not use", async () => {
    assert.deepEqual(await call("contexts"), ["2d"]);
    const parts = requests.flatMap((path) => /gasket-scene-(.*)\.js/.exec(path)?.[1] ?? []);
    const faces = ["sans-400-normal", "sans-700-normal", "serif-400-italic"];
    assert.deepEqual(parts.sort(), ["documents", ...faces.map((face) => `fonts/${face}-latin`)]);
  });
}
