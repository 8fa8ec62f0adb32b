// What documents look like, on the screen, in an export and as SVG.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { build } from "esbuild";
import { PNG } from "pngjs";
import { ROOT } from "../../scripts/lib/server.js";
import { assertClose, difference, until, useSite } from "./harness.js";

const PINNED = readFileSync(`${ROOT}crates/document/tests/document/format-2.gasket.json`, "utf8");
const [PAPER, RED, BLUE] = [
  [255, 253, 248],
  [255, 0, 0],
  [0, 0, 255],
];

const { outputFiles } = await build({
  entryPoints: [`${ROOT}tests/e2e/painting-page.js`],
  bundle: true,
  write: false,
});
const site = useSite({
  headers: {
    "content-security-policy":
      "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:",
  },
  files: {
    "/dist/painting.js": outputFiles[0].text,
    "/dist/painting.html": `<!doctype html><title>Painting</title><link rel="icon" href="/www/icon.svg">
      <body><script src="painting.js"></script>`,
  },
});

/** @param {object[]} shapes */
const documentOf = (shapes, rest) =>
  JSON.stringify({
    format: "gasket-motion-document",
    version: 2,
    shapes,
    score: { format: "gasket-motion-score", version: 2, end: "0", tracks: [], spans: [], markers: [] },
    ...rest,
  });

const over = (colour, alpha, under = PAPER) =>
  colour.map((part, at) => part * alpha + under[at] * (1 - alpha));

async function openEasel(t, options) {
  const page = await site.newPage(t, options);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`${site.url}dist/painting.html`);
  const call = (name, ...values) =>
    page.evaluate(([name, values]) => window.easel[name](...values), [name, values]);
  const read = (url) => {
    const { width, data } = PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
    const at = (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 4)];
    const expect = (x, y, colour) => {
      const isNear = colour.every((part, index) => Math.abs(part - at(x, y)[index]) <= 3);
      assert.ok(isNear, `(${x}, ${y}) is ${at(x, y)}, not ${colour}`);
    };
    return { data, at, expect };
  };
  const frame = async (...values) => read(await call("frame", ...values));
  const paint = async (shapes, rest, options) => (
    await call("show", documentOf(shapes, rest)),
    frame(0, options)
  );
  return { page, requests, call, read, frame, paint };
}

/** The least green anywhere, which is the strongest tint of red or blue. */
const strongest = ({ data }) =>
  data.reduce((least, part, at) => (at % 4 === 1 ? Math.min(least, part) : least), 255);

/** The first and the last column that have ink. */
function inkedColumns({ data }) {
  const columns = new Set();
  for (let at = 0; at < data.length; at += 4) if (data[at + 1] < 128) columns.add((at / 4) % 800);
  return [Math.min(...columns), Math.max(...columns)];
}

test("flat shapes", async (t) => {
  const { page, requests, call, read, frame, paint } = await openEasel(t);
  const centre = { x: 400, y: 225 };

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

  await t.test("a right-to-left sentence ends at the left", async () => {
    const [left, right] = inkedColumns(await paint([{ kind: "text", text: "שלום!", size: 100, ...centre }]));
    // The mark has a gap above its dot, and is otherwise as narrow as a stem.
    const alone = await paint([{ kind: "text", text: "!", size: 100, ...centre }]);
    const [from, to] = inkedColumns(alone);
    const whole = await paint([{ kind: "text", text: "שלום!", size: 100, ...centre }]);
    const column = (picture, x) =>
      Array.from({ length: 120 }, (_, y) => picture.at(Math.round(x), 165 + y)[1] < 128);
    const likeness = (x) =>
      column(whole, x).filter((ink, y) => ink === column(alone, (from + to) / 2)[y]).length;
    assert.ok(likeness(left + (to - from) / 2) >= 118 && likeness(right - (to - from) / 2) < 118);
  });

  await t.test("text that is being written lies where the whole will", async () => {
    for (const [text, side] of [
      ["Hello", 0],
      ["שלום", 1],
    ]) {
      const ends = async (draw) =>
        inkedColumns(await paint([{ kind: "text", text, size: 100, draw, ...centre }]));
      const [whole, part] = [await ends(1), await ends(0.5)];
      assertClose(part[side], whole[side], 1);
      assert.ok(Math.abs(part[1 - side] - whole[1 - side]) > 50);
    }
  });

  await t.test("text glides between pixels", async () => {
    const weight = async (y) => {
      const { at } = await paint([{ kind: "text", text: "T", size: 60, fill: "black", x: 400, y }]);
      const inks = Array.from({ length: 100 }, (_, row) => 255 - at(390, 180 + row)[0]);
      return inks.reduce((sum, ink, row) => sum + ink * row, 0) / inks.reduce((sum, ink) => sum + ink);
    };
    assertClose((await weight(225.5)) - (await weight(225)), 0.5, 0.2);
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
  });

  await t.test("an SVG picture is sharp, runs no script and makes no request", async () => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="2" height="1" onload="fetch('${site.url}ran')">
      <script>fetch("${site.url}ran")</script><image href="${site.url}asked.png" x="5" width="2" height="1"/>
      <rect width="1" height="1" fill="red"/></svg>`;
    const images = { a: `data:image/svg+xml;base64,${btoa(svg)}` };
    const { expect } = await paint([{ kind: "image", source: "a", width: 400, height: 200, ...centre }], {
      images,
    });
    expect(398, 225, RED);
    expect(401, 225, PAPER);
    assert.deepEqual(
      requests.filter((url) => /\/(ran|asked)/.test(url)),
      [],
    );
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
      const [picture, svg] = [await frame(time), read(await call("svg", time))];
      assert.ok(difference(picture.data, svg.data, 48) < 0.002, theme);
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
    assert.deepEqual(await page.evaluate(() => [...window.easel.contexts]), ["2d"]);
    const parts = requests.flatMap((url) => /gasket-scene-(.*)\.js/.exec(url)?.[1] ?? []);
    const faces = ["sans-400-normal", "sans-700-normal", "serif-400-italic"];
    assert.deepEqual(parts.sort(), ["documents", ...faces.map((face) => `fonts/${face}-latin`)]);
  });
});

test("solids", async (t) => {
  const { page, call, read, frame, paint } = await openEasel(t);
  const sheet = (y, rest) => ({
    kind: "mesh",
    points: [
      [-1, y, -1],
      [1, y, -1],
      [-1, y, 1],
      [1, y, 1],
    ],
    ...rest,
  });
  const middle = async (shapes, options) => (await paint(shapes, {}, options)).at(400, 225);

  await t.test("a solid fades evenly, under the flat shapes", async () => {
    for (const solid of [{ kind: "sphere", y: 0.5 }, { kind: "tile", y: 0.35 }, sheet(0)]) {
      // Without a ground, nothing lies behind it.
      const others = [{ kind: "mesh" }, { kind: "rect", x: 400, y: 260, width: 9, height: 9, fill: "blue" }];
      const [whole, half] = [
        await paint([solid, ...others]),
        await paint([{ ...solid, opacity: 0.5 }, ...others]),
      ];
      half.expect(400, 225, over(whole.at(400, 225).slice(0, 3), 0.5));
      half.expect(400, 260, BLUE);
    }
  });

  await t.test("a surface is lit on the side that faces the lamp, whichever that is", async () => {
    const brightness = async (tilt, y) =>
      (
        await middle([sheet(0, { fill: "grey" }), { kind: "camera", tilt }, { kind: "light", x: 0, y, z: 0 }])
      )[0];
    assert.ok((await brightness(60, 1)) > (await brightness(60, -1)) + 25);
    assert.ok((await brightness(-60, -1)) > (await brightness(-60, 1)) + 25);
  });

  await t.test("a pinned group lies where its point shows", async () => {
    const ball = { kind: "sphere", x: 2, y: 1, z: -1, radius: 0.1, fill: "red" };
    const scene = [ball, { kind: "box", y: 0.5, fill: "white" }, { kind: "camera", turn: 20 }];
    const { data } = await paint([
      ...scene,
      { kind: "group", pinned: true, x: 2, y: 1, z: -1 },
      { kind: "circle", radius: 2, fill: "blue", parent: 3 },
    ]);
    const pixels = Array.from({ length: data.length / 4 }, (_, at) => at);
    const dot = pixels.find((at) => data[4 * at] === 0 && data[4 * at + 2] === 255);
    const [red, green] = (await paint(scene)).at(dot % 800, Math.floor(dot / 800));
    assert.ok(red > 150 && green < 100);
  });

  await t.test("they are in a transparent export, and in an SVG", async () => {
    const { at } = await paint([{ kind: "box", y: 0.5 }], {}, { transparent: true });
    assert.deepEqual([at(400, 225)[3], at(0, 0)[3]], [255, 0]);
    assert.ok(difference((await frame(0)).data, read(await call("svg", 0)).data) < 0.001);
  });

  await t.test("a lost context is told, refused by an export, and got over", async () => {
    const before = await frame(0);
    await call("loseContext");
    await until(page, () => window.easel.events.includes("contextlost"));
    await assert.rejects(frame(0), /context was lost/);
    await call("restoreContext");
    await until(page, () => window.easel.events.includes("contextrestored"));
    assert.equal(difference(before.data, (await frame(0)).data, 0), 0);
  });
});
