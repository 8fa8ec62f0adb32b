// Morphs, warps, boolean operations and braces.
import assert from "node:assert/strict";
import { test } from "node:test";
import { near, showing } from "./pictures/checks.js";
import { problemOf, recorded } from "./recorded.js";

const LINEAR = `const linear = { duration: 1, ease: "linear" };`;

/** The bounds of each shape of a kind that shows at a time. */
const boxesOf = (scene, kind, time) =>
  scene
    .shapes(time)
    .flatMap((shape, index) =>
      shape.kind === kind && shape.visible ? [{ ...shape, ...scene.bounds(index, time) }] : [],
    );

test("a morph shows one shape on its way, and the goal only at the end", async () => {
  const scene = await recorded(`${LINEAR}
    const from = stage.circle({ x: 100, radius: 50, fill: "red" });
    const to = stage.rect({ x: 700, width: 200, height: 100, fill: "blue" });
    stage.morph(from, to, linear);`);
  const shown = (time) =>
    scene.shapes(time).flatMap(({ kind, visible }) => (visible && kind !== "group" ? kind : []));
  assert.deepEqual([scene.duration, shown(0.5), shown(1)], [1, ["path"], ["rect"]]);
  near(boxesOf(scene, "path", 0.001)[0], { x: 100, width: 100, height: 100 }, 1);
  near(boxesOf(scene, "path", 0.5)[0], { x: 400, width: 150, height: 100 }, 1);
});

test("a goal that was made earlier stays hidden, unless it has been put to use", async () => {
  const scene =
    await recorded(`const [from, to, used] = [stage.circle(), stage.rect(), stage.polygon({ sides: 3 })];
    await stage.to(used, { x: 100 }, { duration: 1 });
    await stage.morph(from, to, { duration: 1 });
    await stage.morph(to, used, { duration: 1 });`);
  const shown = (time) =>
    scene
      .shapes(time)
      .slice(0, 3)
      .map(({ visible }) => visible);
  assert.deepEqual([0.5, 1.5, 3].map(shown), [
    [true, false, true],
    [false, false, true],
    [false, false, true],
  ]);
});

test("like characters travel whole, also past each other", async () => {
  const scene = await recorded(`${LINEAR}
    const [from, to] = [stage.math("a + b", { y: 100 }), stage.math("b + a^2", { y: 300 })];
    const [a, a2] = [from.letters[0], to.letters[2]];
    console.log([a.bounds, a2.bounds]);
    await stage.morph(from, to, linear);`);
  const [start, end] = JSON.parse(scene.log[0]);
  const pieces = boxesOf(scene, "path", 0.5);
  assert.deepEqual(
    pieces.map(({ opacity }) => opacity),
    [1, 1, 1, 0.5],
  );
  near(pieces[2], {
    x: (start.x + end.x) / 2,
    y: (start.y + end.y) / 2,
    width: start.width,
    height: start.height,
  });
});

test("a shape that morphs stays under what was drawn over it", async () => {
  const scene = await recorded(`${LINEAR}
    const [card, disc] = [stage.rect(), stage.circle()];
    stage.text("label");
    await stage.morph(card, disc, linear);`);
  assert.match(scene.svg(0.5), /<path.*>label</s);
});

test("a term travels as a whole, though its symbols also occur before it", async () => {
  const scene = await recorded(`${LINEAR}
    await stage.morph(stage.text("f(a+h)"), stage.text("f(a) = f(a+h)"), linear);`);
  const kept = showing(scene, "text", 0.5).map(({ text, opacity }) => (opacity === 1 ? text : "_"));
  assert.equal(kept.join(""), "_____f(a+h)");
});

test("a plain shape becomes the whole of a formula, and a dashed line a solid one", async () => {
  const scene = await recorded(`${LINEAR}
    const sum = stage.math("1 + 8");
    await stage.morph(stage.circle({ stroke: "sky", dash: [4, 8] }), sum, linear);`);
  const pieces = boxesOf(scene, "path", 0.9999);
  assert.equal(pieces.length, 1);
  near(pieces[0], { ...scene.bounds("sum", 1), dash: [0, 0] });
});

test("a morph of listings keeps the unchanged tokens, and of texts the like letters", async () => {
  const scene = await recorded(`${LINEAR}
    const options = { language: "python", size: 20 };
    await stage.morph(stage.code("x = 2", options), stage.code("x = 1\\nx = 2", options), linear);
    await stage.morph(stage.text("cat", { y: 50 }), stage.text("acts", { y: 50 }), linear);`);
  const halfway = (time) =>
    showing(scene, "text", time).map(({ text, opacity, y }) => `${text} ${opacity} ${y}`);
  assert.deepEqual(halfway(0.5), [
    "x 0.5 210",
    "= 0.5 210",
    "1 0.5 210",
    "x 1 232.5",
    "= 1 232.5",
    "2 1 232.5",
  ]);
  assert.deepEqual(halfway(1.5).slice(-4), ["a 1 50", "c 1 50", "t 1 50", "s 0.5 50"]);
});

test("a morph can go back, be taken over halfway, and happen in a turned group", async () => {
  const scene = await recorded(`${LINEAR}
    const parent = stage.group({ x: 400, y: 100, rotate: 90, scale: 2 });
    const [a, b, c] = [0, 50, 100].map((x) => stage.rect({ parent, x, width: 10, height: 10 }));
    c.visible = false;
    await stage.morph(a, b, linear);
    stage.morph(b, a, linear);
    await stage.wait(0.5);
    await stage.morph(a, c, linear);`);
  near(
    [0.5, 1.25, 1.5, 2].map((time) => boxesOf(scene, "path", time)[0].y),
    [150, 175, 150, 225],
  );
  assert.equal(boxesOf(scene, "path", 1.75).length, 1);
  assert.deepEqual(
    ["a", "b", "c"].map((name) => [2.25, 2.5].map((time) => scene.shape(name, time).visible)),
    [
      [false, false],
      [false, false],
      [false, true],
    ],
  );
});

test("a warp takes every kind of outline to its image, point by point", async () => {
  const scene = await recorded(`${LINEAR}
    const ring = stage.circle({ x: 100, y: 100, radius: 25, scale: 2 });
    const arrow = stage.arrow({ x1: 0, y1: 0, x2: 200, y2: 0 });
    const square = stage.path("M-10 -10H10V10H-10Z");
    const tag = stage.text("tag", { x: 100, y: 0 });
    stage.warp(square, ({ x, y }) => ({ x: -y, y: x }), linear);
    await stage.warp(stage.group([ring, arrow, tag]), ({ x, y }) => ({ x: 2 * x, y: y + 50 * Math.sin((Math.PI * x) / 200) }), linear);
    await stage.to(ring, { x: "+=10" }, linear);`);
  near(scene.bounds("ring", 0), { x: 100, y: 100, width: 100 });
  near(scene.bounds("ring", 2), { left: 110, right: 310, top: 100, bottom: 200 });
  near(scene.bounds("arrow", 0.5), { left: 0, right: 300, top: 0, bottom: 25 });
  near(scene.shape("tag", 1), { x: 200, y: 50 });
  // Halfway through a quarter turn, each corner is at the middle of a side.
  near(boxesOf(scene, "path", 0.5)[0], { width: 20 });
  assert.match(scene.svg(0.5), /M0[ ,]-10/);
});

test("what cannot be reshaped is named", async () => {
  for (const [source, message] of [
    [`stage.warp(stage.text("a"), (p) => p)`, /stage\.math/],
    [`stage.combine("union", stage.text("a"), stage.circle())`, /stage\.math/],
    [`stage.warp(stage.circle(), ({ x }) => ({ x, y: NaN }))`, /must give finite .* y NaN/],
    [`stage.combine("sum", stage.circle(), stage.circle())`, /one of union, .*"sum"/],
    [`stage.morph(stage.box(), stage.circle())`, /flat shapes, and cannot change a box/],
    [`const a = stage.circle(); stage.morph(a, a)`, /into itself/],
    [`stage.morph(stage.circle(), "x^2")`, /what a morph ends as must be a shape/],
    [`stage.morph(stage.circle(), stage.rect(), { repeat: 1 })`, /no option "repeat"/],
    [`stage.surround(stage.text("x").find("x"))`, /one shape, such as find/],
    [`stage.brace(stage.circle(), "up")`, /a brace's side must be/],
  ])
    assert.match((await problemOf(source))?.message ?? "", message, source);
});

test("shapes that do not meet have an empty intersection, and a formula can be cut out", async () => {
  const scene = await recorded(`
    const none = stage.combine("intersection", stage.circle({ x: 0 }), stage.circle({ x: 200 }));
    const [card, eight] = [stage.rect(), stage.math("8")];
    console.log(stage.combine("difference", card, eight).d.match(/M/g).length);`);
  assert.deepEqual(scene.log, ["4"], "the card, the figure and its two holes");
});

test("a brace and its label follow a shape that grows", async () => {
  const scene = await recorded(`${LINEAR}
    const box = stage.rect({ width: 100, height: 100 });
    const brace = stage.brace(box, "left", { label: "$h$" });
    const [curl, label] = brace.children;
    await stage.to(box, { height: 300, x: 500 }, linear);`);
  near(scene.bounds("curl", 0.5), { top: 125, bottom: 325, right: 392, left: 378 });
  near(scene.bounds("label", 0.5), { y: 225, right: 372 });
});
