// Writing and seeing: the editor, the stage's shapes, and the examples.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { PNG } from "pngjs";
import { assertClose, until, useSite, violations } from "./harness.js";
import {
  FLOOD_FILL,
  coloursAt,
  lines,
  linkTo,
  openPlayground,
  problem,
  run,
  settled,
  shapesAt,
} from "./playground/desk.js";

const site = useSite();
const PAPER = [255, 253, 248];
const HOPS = `const ball = stage.circle({ x: 100, y: 225, radius: 30, fill: "tomato" });
const hop = () => stage.to(ball, { x: ball.x + 200 }, { duration: 1, ease: "linear" });
while (ball.x < 700) await hop();
console.log("at", ball.x, { a: [1] });
await stage.to(ball, { y: 0 });`;

function assertColours(actual, expected, tolerance = 3) {
  const isNear = (colour, at) =>
    colour.every((part, channel) => Math.abs(part - expected[at][channel]) <= tolerance);
  assert.ok(actual.every(isNear), `${JSON.stringify(actual)} is not ${JSON.stringify(expected)}`);
}

test("writing", async (t) => {
  const page = await openPlayground(site, t, linkTo(HOPS, "&t=1.5"));
  const time = () => page.evaluate(() => window.player.time);

  await t.test("a link opens its frame, with the running lines lit", async () => {
    await until(page, () => window.player.time === 1.5);
    assertColours(
      await coloursAt(page, 1.5, [
        [400, 225],
        [440, 225],
      ]),
      [[255, 99, 71], PAPER],
    );
    assert.deepEqual(await lines(page, ".running"), HOPS.split("\n").slice(1, 3));
    assert.equal(await page.locator("#script-log").textContent(), '3.00 s at 700 {"a":[1]}');
  });

  await t.test("a click on a line's number goes to each of its moves in turn", async () => {
    for (const [line, start] of [
      [5, 3],
      [2, 0],
      [2, 1],
    ]) {
      await page.locator(".cm-lineNumbers").getByText(String(line), { exact: true }).click();
      assert.equal(await time(), start);
    }
  });

  await t.test("an error names its line, and the picture and the playhead stay", async () => {
    await shapesAt(page, 2.5);
    const mistakes = [
      ["for (let i = 0; i < 3; i++) await stage.wait(1);\n\nnope();", /line 3: 'nope' is not defined/],
      ["let a = 1;\nlet b = ;", /line 2: syntax error/],
      ['\n\nstage.rect({ fill: "reddish" });', /line 3:.*reddish/],
    ];
    for (const [source, message] of mistakes) assert.match(await run(page, source), message);
    assert.equal((await lines(page, ".failed")).length, 1);
    assert.equal(await page.evaluate(() => window.player.state().shapes[0].x), 600);
    // A script that is shorter for a moment does not lose the place.
    assert.equal(await run(page, "stage.circle();"), "");
    assert.equal(await run(page, HOPS), "");
    assert.equal(await time(), 2.5);
  });

  await t.test("completion offers the stage's names, and Tab leaves the editor", async () => {
    await page.keyboard.type("\nstage.cyl");
    await page.getByRole("option", { name: /cylinder/ }).waitFor();
    await page.keyboard.type("inder({ hei");
    await page.getByRole("option", { name: "height" }).waitFor();
    assert.equal(await page.evaluate(() => window.player.playing), false, "a typed space is not a shortcut");
    await page.keyboard.press("Tab");
    assert.notEqual(await page.evaluate(() => document.activeElement.id), "editor");
  });

  await t.test("a control records the script again, and travels in the link", async () => {
    await run(page, 'stage.circle({ radius: stage.param("size", 10, { min: 1, max: 90, step: 1 }) });');
    await page.getByLabel("Size", { exact: true }).fill("60");
    await page.keyboard.press("Enter");
    await until(
      page,
      () => window.player.state().shapes[0].radius === 60 && location.hash.includes("p.size=60"),
    );
  });

  await t.test("playback stops at a pause, and steps show on the timeline", async () => {
    await run(
      page,
      'await stage.span("First", (stage) => stage.wait(0.1));\nstage.pause("Look");\nawait stage.wait(0.1);',
    );
    await page.evaluate(() => (window.player.seek(0), window.player.play()));
    await until(page, () => !window.player.playing);
    assertClose(await time(), 0.1);
    assert.match(await page.getByRole("region", { name: "Timeline" }).textContent(), /First/);
  });

  await t.test("the page and its reference are accessible, and it can fill the screen", async () => {
    assert.deepEqual(await violations(page), []);
    await page.getByRole("button", { name: "Reference" }).click();
    assert.deepEqual(await violations(page), []);
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Present" }).click();
    await until(page, () => document.fullscreenElement?.contains(document.querySelector("#scene")));
  });
});

test("drawing", async (t) => {
  const page = await openPlayground(site, t, linkTo(""));
  const [RED, BLUE] = [
    [255, 0, 0],
    [0, 0, 255],
  ];
  const HALF_RED = [255, 126, 124];
  const draws = async (source, time, expected) => {
    assert.equal(await run(page, source), "");
    const points = expected.map(([point]) => point);
    assertColours(
      await coloursAt(page, time, points),
      expected.map(([, colour]) => colour),
    );
  };

  await t.test("fill, stroke, order, opacity and groups", () =>
    draws(
      `stage.rect({ x: 100, y: 100, width: 100, height: 100, fill: "red", stroke: "blue", strokeWidth: 20, order: 1 });
      stage.circle({ x: 100, y: 100, radius: 90, fill: "red", opacity: 0.5 });
      const arm = stage.group({ x: 400, y: 100, rotate: 90, scale: 2 });
      stage.rect({ parent: arm, x: 100, width: 60, height: 10, fill: "blue" });
      stage.circle({ x: 650, y: 300, radius: 20, scaleX: 4, fill: "red" });`,
      0,
      [
        [[100, 100], RED],
        [[155, 100], BLUE],
        [[175, 100], HALF_RED],
        [[400, 350], BLUE],
        [[420, 300], PAPER],
        [[720, 300], RED],
        [[650, 330], PAPER],
      ],
    ),
  );

  await t.test("a path has holes, and its stroke is traced without painting a joint twice", () =>
    draws(
      `stage.path({ d: "M0 0h200v200h-200zM50 50v100h100v-100z", x: 150, y: 150, fill: "blue" });
      const trail = stage.path({ d: "M400 100h200v200h-200", stroke: "red", strokeWidth: 30, opacity: 0.5 });
      await stage.to(trail, { draw: [0, 1] }, { duration: 1, ease: "linear" });`,
      0.5,
      [
        [[70, 70], BLUE],
        [[150, 150], PAPER],
        [[592, 105], HALF_RED],
        [[605, 97], HALF_RED],
        [[600, 190], HALF_RED],
        [[600, 230], PAPER],
      ],
    ),
  );

  await t.test("a rect's stroke is traced, a line takes its fill, and text has a stroke", () =>
    draws(
      `stage.rect({ x: 200, y: 100, width: 200, height: 100, stroke: "red", strokeWidth: 10, draw: 0.5 });
      stage.line({ x1: 0, y1: 300, x2: 200, y2: 300, fill: "blue", strokeWidth: 10 });
      stage.text("|", { x: 600, size: 200, fill: "blue", stroke: "red", strokeWidth: 40 });`,
      0,
      [
        [[300, 100], RED],
        [[220, 150], RED],
        [[180, 150], PAPER],
        [[180, 50], PAPER],
        [[100, 300], BLUE],
        [[600, 225], BLUE],
        [[619, 225], RED],
        [[640, 225], PAPER],
      ],
    ),
  );

  await t.test(
    "a subject may come first, a group takes more shapes, and the camera needs no call",
    async () => {
      const source = `const group = stage.group([stage.text("Hi", { size: 9 })]).add(stage.tile("dots-1"));
      stage.camera.tilt = 40;
      await stage.to(stage.camera, { turn: 90 });
      await stage.to(group.children, { x: group.children[1].parent === group ? 7 : 0 });`;
      assert.equal(await run(page, source), "");
      const [text, , tile, camera] = await shapesAt(page, 1);
      assert.deepEqual(
        [text.text, text.size, text.x, tile.x, camera.tilt, camera.turn],
        ["Hi", 9, 7, 7, 40, 90],
      );
      assert.match(await run(page, "const a = stage.group();\nstage.group({ parent: a }).add(a);"), /line 2/);
    },
  );

  await t.test("text keeps a sharp edge when it is huge, and an emoji keeps its colours", async () => {
    await run(
      page,
      'stage.text({ text: "I", size: 2000, fill: "black" }); stage.text({ text: "🟩", x: 100, size: 80 });',
    );
    const [square, ...row] = await coloursAt(page, 0, [
      [100, 215],
      ...Array.from({ length: 100 }, (_, x) => [400 + 2 * x, 225]),
    ]);
    const greys = row.filter(([red]) => red > 10 && red < 245);
    assert.deepEqual([row[0], row.at(-1), greys.length <= 1], [[0, 0, 0], PAPER, true]);
    // A machine may have no emoji font.
    const hasEmoji = await page.evaluate(() => {
      const context = new OffscreenCanvas(20, 20).getContext("2d");
      context.fillText("🟩", 0, 10);
      return context.getImageData(0, 0, 20, 20).data.some((part, at) => at % 4 === 1 && part > 100);
    });
    if (hasEmoji) assert.ok(square[1] > square[0] + 30, `${square} is not green`);
  });

  await t.test("a text is drawn as wide as it was measured", async () => {
    const source = `const word = stage.text("HAVE ЖΠH", { size: 100, fill: "red" });
      console.log(word.bounds);`;
    assert.equal(await run(page, source), "");
    const { left, right } = JSON.parse(
      (await page.locator("#script-log").textContent()).replace(/^[^{]*/, ""),
    );
    const row = await coloursAt(
      page,
      0,
      Array.from({ length: 800 }, (_, x) => [x, 225]),
    );
    const inked = row.flatMap(([, green], x) => (green < 128 ? x : []));
    // Noto Sans leaves 0.097 em on either side of an H.
    assertClose(inked[0], left + 9.7, 2.5);
    assertClose(inked.at(-1), right - 9.7, 2.5);
  });

  await t.test("named colours follow the theme, also after a move", async () => {
    await draws(
      'const a = stage.rect({ fill: "red" }); await stage.to(a, { fill: "ink" }); console.log(a.fill);',
      0.5,
      [
        [
          [400, 225],
          [0x1f, 0x22, 0x30],
        ],
      ],
    );
    assert.match(await page.locator("#script-log").textContent(), /ink$/);
    await page.locator("#theme").click();
    assertColours(await coloursAt(page, 0.5, [[400, 225]]), [[0xec, 0xee, 0xf5]]);
  });

  await t.test("an export shows the script's frame, under its name", async () => {
    await run(page, '// Red\nawait stage.to(stage.rect({ x: 0, fill: "red" }), { x: 400 });');
    await shapesAt(page, 0.5);
    await page.locator("#export").click();
    await page.locator("dialog[open] [value=png]").check({ force: true });
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.locator("dialog[open] .primary").click(),
    ]);
    await page.keyboard.press("Escape");
    const { width, height, data } = PNG.sync.read(readFileSync(await download.path()));
    const middle = 4 * ((height >> 1) * width + (width >> 1));
    assert.deepEqual(
      [download.suggestedFilename(), [...data.subarray(middle, middle + 3)]],
      ["Red.png", RED],
    );
  });

  await t.test("every script in the tutorial runs", async () => {
    const tutorial = readFileSync(new URL("../../docs/playground.md", import.meta.url), "utf8");
    const scripts = [...tutorial.matchAll(/```js\n(.*?)```/gs)];
    assert.ok(scripts.length > 0);
    for (const [, source] of scripts) assert.equal(await run(page, source), "", source);
  });
});

test("recording", async (t) => {
  const page = await site.newPage(t, { allowErrors: true });
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await page.goto(`${site.url}dist/${linkTo('stage.axes().plot(Math.sin); stage.text("Plain");')}`);
  await settled(page);
  const logged = async (source) => {
    assert.equal(await run(page, source), "");
    return (await page.locator("#script-log").textContent()).replace(/^\S+ s /, "");
  };

  await t.test("only a script with a formula or code downloads anything for them", async () => {
    const parts = () => requests.flatMap((url) => /gasket-scene-live\/(.*)\.js/.exec(url)?.[1] ?? []);
    assert.deepEqual([await problem(page), parts()], ["", []]);
    await logged('stage.math("x^2");');
    assert.deepEqual(parts(), ["typesetter"]);
    await logged('stage.code("x = 1", { language: "python" });');
    assert.deepEqual(parts(), ["typesetter", "grammar-python"]);
  });

  await t.test("a part that cannot be downloaded is named, and is tried again", async () => {
    const source = 'stage.code("let x = 1;", { language: "rust" });';
    await page.context().route("**/grammar-rust.js*", (route) => route.abort(), { times: 1 });
    assert.match(await run(page, source), /grammar-rust\.js could not be loaded/);
    assert.equal(await run(page, `${source} `), "");
  });

  await t.test("a script has no network, storage, page or clock", async () => {
    const names =
      `fetch XMLHttpRequest WebSocket importScripts postMessage self window document navigator location
      localStorage indexedDB caches Date performance setTimeout WebAssembly`.split(/\s+/);
    const source = `const outer = stage.to.constructor("return globalThis")();
      const loaded = await import("./secret.js").then(() => true, () => false);
      console.log(loaded, ${JSON.stringify(names)}.filter((name) => name in outer));`;
    assert.equal(await logged(source), "false []");
    assert.deepEqual(
      requests.filter((url) => url.includes("secret")),
      [],
    );
  });

  await t.test("20,000 awaited moves are recorded", async () => {
    await logged(
      "const dot = stage.circle(); for (let i = 1; i <= 20000; i++) await stage.to(dot, { x: i / 100 });",
    );
    assert.equal((await shapesAt(page, 10_000))[0].x, 200);
  });

  // By now the browser has optimised the interpreter, whose calls then take the most room.
  await t.test("a flood fill recurses through every cell, and an endless recursion is named", async () => {
    assert.equal(await logged(FLOOD_FILL), "1024");
    assert.match(await run(page, "const down = () =>\ndown() + 1;\ndown();"), /line 2: .*calls go too deep/);
    assert.match(await run(page, "const a = () => b() + 1, b = () => a() + 1; a();"), /calls go too deep/);
    assert.equal(await logged("console.log(6 * 7);"), "42");
  });
});

test("each example ends as it should", async (t) => {
  const page = await openPlayground(site, t);
  const ending = async (key) => {
    await page.getByLabel("Examples and drafts").selectOption(key);
    await settled(page);
    assert.equal(await problem(page), "", key);
    const shapes = await shapesAt(page, await page.evaluate(() => window.player.duration));
    return (kind) => shapes.filter((shape) => shape.visible && shape.kind === kind);
  };
  const texts = (all) => all("text").map(({ text }) => text);

  const [ball] = (await ending("ball"))("circle");
  assert.ok(ball.y === 356 && ball.x > 600 && ball.x < 770, "the ball rests on the floor");

  const cards = (await ending("title"))("group");
  assert.deepEqual(
    cards.map(({ y, rotate, scale }) => [y, rotate, scale]),
    Array(7).fill([200, 0, 1]),
  );

  const gasket = await ending("gasket");
  assert.deepEqual([gasket("polygon").length, texts(gasket)[0]], [3 ** 4, "81"]);

  const sorting = await ending("sorting");
  const heights = sorting("rect")
    .sort((a, b) => a.x - b.x)
    .map(({ height }) => height);
  const sorted = [...new Set(heights)].sort((a, b) => a - b);
  assert.deepEqual(heights, [...sorted, ...sorted]);
  assert.equal(texts(sorting)[1], `Comparisons: ${(10 * 9) / 2}`);

  assert.deepEqual(texts(await ending("maze")), ["The shortest way is 38 steps"]);

  const hanoi = await ending("hanoi");
  const discs = hanoi("cylinder").slice(3);
  assert.deepEqual(texts(hanoi), ["15 of 15 moves"]);
  assert.ok(
    discs.every(({ x, y }, at) => x > 3.7 && (at === 0 || y > discs[at - 1].y)),
    "the tower has moved",
  );

  const tiles = (await ending("mahjong"))("tile");
  const hands = [0, 90, 180, 270].map(
    (facing) =>
      tiles.filter(({ x, z, rotate }) => rotate === facing && Math.max(Math.abs(x), Math.abs(z)) > 11).length,
  );
  assert.deepEqual([tiles.length, ...hands], [144, 14 - 3, 13, 13, 13], "East's kong counts for three");
});

test("the gasket links to its example, and downloads none of the playground before that", async (t) => {
  const page = await site.newPage(t);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`${site.url}dist/#/gasket`);
  const link = page.getByRole("link", { name: /in the playground/ });
  await link.waitFor();
  const playgrounds = () => requests.filter((url) => /documents|worker|emscripten|playground/.test(url));
  assert.deepEqual(playgrounds(), []);
  await link.click();
  await settled(page);
  assert.equal((await lines(page))[0], "// A gasket that builds itself");
  assert.notDeepEqual(playgrounds(), []);
});
