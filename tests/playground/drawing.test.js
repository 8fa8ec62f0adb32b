// The words for drawing and placing, checked against their geometry.
import assert from "node:assert/strict";
import test from "node:test";
import { assertNear } from "./close.js";
import { problemOf, recorded } from "./recorded.js";

const LINEAR = '{ duration: 1, ease: "linear" }';
const logged = async (source, options) =>
  (await recorded(source, options)).log.map((line) => JSON.parse(line));

test("bounds are those of the outline, in the field, at the script's time", async () => {
  const [turned, inner, quarter, curve, later, group, clipped] = await logged(`
    console.log(stage.rect({ x: 0, y: 0, width: 100, height: 100, rotate: 45, stroke: "red", strokeWidth: 30 }).bounds);
    const group = stage.group({ x: 100, y: 50, scale: 2 });
    const dot = stage.circle({ parent: group, x: 10, radius: 5 });
    console.log(dot.bounds);
    console.log(stage.arc({ x: 0, y: 0, radius: 10, startAngle: -45, endAngle: 90 }).bounds);
    console.log(stage.path("M0 0Q50 100 100 0").bounds);
    stage.to(dot, { x: 30 }, ${LINEAR});
    await stage.wait(0.5);
    console.log(dot.bounds);
    stage.circle({ parent: group, x: -20, radius: 5 });
    stage.circle({ parent: group, x: 500 }).remove();
    console.log(group.bounds);
    console.log(stage.group([stage.rect({ x: 0, y: 0 })], { clip: stage.circle({ x: 60, y: 0, radius: 10 }) }).bounds);`);
  assertNear(turned, { left: -50 * Math.SQRT2, height: 100 * Math.SQRT2, x: 0 });
  assert.deepEqual(inner, {
    left: 110,
    right: 130,
    top: 40,
    bottom: 60,
    width: 20,
    height: 20,
    x: 120,
    y: 50,
  });
  assertNear(quarter, { left: 0, right: 10, top: -10 * Math.SQRT1_2, bottom: 10 }, 1e-5);
  assertNear(
    [curve, later, group, clipped],
    [{ bottom: 50 }, { x: 140 }, { left: 50, right: 150 }, { left: 50, right: 60, height: 20 }],
  );
  assert.match((await problemOf("stage.box().bounds;")).message, /a box is not a flat shape/);
});

test("text is measured in the bundled fonts, and wraps at its width", async () => {
  const scene = await recorded(`const style = { font: "mono", size: 10, align: "left", x: 0 };
    console.log(stage.text("Hello", style).bounds);
    console.log(stage.text(-1.25, { ...style, decimals: 3, suffix: " m" }).bounds);
    const note = stage.text("one two three well-known abcdefghijklmnop", { ...style, width: 61 });
    console.log(note.bounds);
    console.log(JSON.stringify(note.text));
    await stage.wait(1);
    note.text = "first\\nsecond line wraps";`);
  const [word, count, block, words] = scene.log.map((line) => JSON.parse(line));
  // Every letter of the mono font is 0.6 em wide.
  assertNear(
    [word, count, block],
    [{ left: 0, width: 30, height: 10 }, { width: 48 }, { width: 60, height: 60 }],
    0.02,
  );
  assert.equal(words, "one two three well-known abcdefghijklmnop");
  assert.deepEqual(scene.shape("note").text.split("\u2028"), [
    "one two",
    "three",
    "well-known",
    "abcdefghij",
    "klmnop",
  ]);
  assert.equal(scene.shape("note", 1).text, "first\nsecond\u2028line wraps");
  assert.deepEqual(scene.outcome.loaded, ["live/font-reader", "fonts/mono-400-normal-latin"]);
  assert.deepEqual((await recorded('stage.text("Not measured");')).outcome.loaded, []);
});

test("a text is wrapped again for a new size", async () => {
  const scene = await recorded(`const note = stage.text("aa bb cc", { font: "mono", size: 10, width: 50 });
    await stage.wait(1);
    await stage.to(note, { size: 20 });`);
  assert.deepEqual(
    [scene.shape("note").text, scene.shape("note", 2).text],
    ["aa bb cc", "aa\u2028bb\u2028cc"],
  );
});

test("a clip lies in its group's coordinates", async () => {
  const [bounds] = await logged(`const clip = stage.circle({ x: 10, y: 0, radius: 5 });
    stage.group({ x: 100, y: 50, scale: 2, clip });
    console.log(clip.bounds);`);
  assertNear(bounds, { x: 120, y: 50, width: 20 });
});

test("a rect that springs to no width stays hidden while it overshoots", async () => {
  const scene = await recorded(`const bar = stage.rect({ width: 200, fill: "red", stroke: "red" });
    await stage.to(bar, { width: 0 }, { spring: true });`);
  assert.ok(scene.shape("bar", 0.36).width < -30);
  assert.deepEqual(
    [0.1, 0.36].map((time) => scene.svg(time).includes("#ff0000")),
    [true, false],
  );
});

test("text counts and changes, and a shape lasts from its making to its removal", async () => {
  const scene = await recorded(`const label = stage.text({ text: "Ready" });
    await stage.wait(1);
    const dot = stage.circle();
    await stage.to(label, { text: [0, 10] }, ${LINEAR});
    await stage.to(label, { text: "+=10" }, ${LINEAR});
    dot.remove();
    label.text = "Got " + label.text + "😀"[0];`);
  const seen = [0.5, 1.3, 2.5, 3].map((time) => [
    scene.shape("label", time).text,
    scene.shape("dot", time).visible,
  ]);
  assert.deepEqual(seen, [
    ["Ready", false],
    ["3", true],
    ["15", true],
    ["Got 20\ufffd", false],
  ]);
});

test("outlines, corners and dashes move, and are taken over where they are", async () => {
  const scene = await recorded(`const bar = stage.path("M0 0H100V10H0Z");
    const shape = stage.polygon([[0, 0], [10, 0], [0, 10]], { dash: [4, 2] });
    stage.to(bar, { d: "M0 0H300V10H0Z" }, ${LINEAR});
    stage.to(shape, { points: [{ x: 0, y: 0 }, { x: 30, y: 0 }, { x: 0, y: 30 }], dash: [[0, 2], [8, 2]] }, ${LINEAR});
    await stage.wait(0.5);
    console.log(bar.bounds.width, shape.bounds.width, shape.dash);
    await stage.to(bar, { d: "M0 0H100V10H0Z" }, ${LINEAR});
    console.log(shape.points);`);
  assert.deepEqual(scene.log, ["200 20 [4,2]", "[[0,0],[30,0],[0,30]]"]);
  assertNear(
    [0.25, 1].map((time) => scene.bounds("bar", time).right),
    [150, 150],
    1e-3,
  );
});

test("a group's paint passes to its shapes, and a move of it to those with their own", async () => {
  const scene = await recorded(`const plain = stage.rect(), own = stage.rect({ fill: "blue" });
    const ring = stage.circle({ fill: "none", stroke: "blue" });
    const group = stage.group([plain, own, ring], { fill: "red" });
    const other = stage.group([stage.rect({ fill: "blue" })]);
    console.log(plain.fill);
    await stage.to([other, group], { fill: "lime" }, { ...${LINEAR}, stagger: 1 });`);
  const fills = (time) =>
    scene
      .shapes(time)
      .slice(0, 2)
      .map(({ fill }) => fill);
  assert.deepEqual(
    [scene.log, fills(1), fills(2)],
    [["red"], ["#ff0000", "#0000ff"], ["#00ff00", "#00ff00"]],
  );
  assert.deepEqual([scene.shape(4, 1).fill, scene.shape(2, 2).fill], ["#00ff00", "none"]);
});

test("a gradient is a paint, and a bad one is refused where it is made", async () => {
  const scene = await recorded(`stage.rect({ fill: stage.gradient(["sky", "rgb(1, 2, 3)"], { angle: 90 }) });
    stage.circle({ stroke: stage.gradient(["red", "blue"], { radial: true }) });`);
  assert.match(scene.svg(), /<linearGradient[^]*#010203[^]*<radialGradient/);
  assert.match((await problemOf('stage.gradient(["red", "reddish"]);')).message, /reddish/);
  assert.match((await problemOf('stage.gradient(["red"]);')).message, /two or more/);
});

test("an image keeps its proportions, and a missing one is named", async () => {
  const images = { "cat.png": { width: 1600, height: 400 }, "dog.png": { width: 1, height: 1 } };
  const source = `const sizes = [stage.image("cat.png"), stage.image("cat.png", { height: 50 }), stage.image([["red", "blue"]])];
    throw new Error(sizes.map(({ width, height }) => width + "x" + height).join());`;
  assert.equal((await problemOf(source, { images })).message, "640x160,200x50,240x120");
  const missing = await problemOf('\nstage.image("cow.png");', { images });
  assert.deepEqual(missing, {
    message: 'there is no picture "cow.png". The script has "cat.png", "dog.png"',
    line: 2,
  });
});

test("the view, the camera and a lens need no making", async () => {
  const scene = await recorded(`const lens = stage.lens(stage.rect({ width: 40, height: 20 }));
    stage.camera.tilt = 40;
    await stage.wait(1);
    await stage.to([stage.view, stage.camera], { zoom: 2 }, ${LINEAR});
    console.log(stage.view.x, stage.camera({ turn: 5 }).turn, lens.frame.width);`);
  assertNear(scene.shapes(1.5).slice(1), [
    { width: 200, height: 100, frame: 0 },
    { tilt: 40, zoom: 1.5 },
    { kind: "view", zoom: 1.5 },
  ]);
  assert.deepEqual(scene.log, ["400 5 40"]);
});

test("a shape goes beside another from any group, and as the view shows it if it is fixed", async () => {
  const scene = await recorded(`const box = stage.rect({ x: 300, y: 200, width: 100, height: 60 });
    const parent = stage.group({ x: 50, scale: 2 });
    const left = stage.path("M0 0h20v10z").nextTo(box, "left", 5);
    const below = stage.circle({ parent, radius: 5 }).nextTo(box, "below", 5);
    const above = stage.text("Top", { align: "right" }).nextTo({ x: 10, y: 100 }, "above", 0);
    stage.set(stage.view, { zoom: 2, x: 300, y: 200 });
    const tag = stage.circle({ radius: 10, fixed: true }).nextTo(box, "right", 0);`);
  const bounds = ["left", "below", "above", "tag"].map((name) => scene.bounds(name));
  assertNear(bounds, [
    { right: 245, y: 200 },
    { top: 240, x: 300 },
    { bottom: 100, x: 10 },
    { left: 500, y: 225 },
  ]);
  assert.match(
    (await problemOf('stage.rect().nextTo(stage.rect(), "top");')).message,
    /"above" or "below", not "top"/,
  );
});

test("a group is arranged about its centre, with its texts on one baseline", async () => {
  const scene = await recorded(`const sizes = [20, 40, 60, 10];
    const row = stage.group(sizes.map((width) => stage.rect({ width, height: width }))).arrange({ gap: 10 });
    const grid = stage.group(sizes.map((width) => stage.rect({ width, height: width }))).arrange({ columns: 2, gap: 0 });
    const [small, large] = [10, 50].map((size) => stage.text("x", { size }));
    stage.group([large, small]).arrange();`);
  assertNear(
    scene.shapes().slice(0, 4),
    [330, 370, 430, 475].map((x) => ({ x, y: 225 })),
  );
  assertNear(scene.shapes().slice(5, 9), [
    { x: 380, y: 195 },
    { x: 430, y: 195 },
    { x: 380, y: 245 },
    { x: 430, y: 245 },
  ]);
  const [small, large] = ["small", "large"].map((name) => scene.shape(name));
  assertNear(small.y + 0.35 * 10, large.y + 0.35 * 50);
  assert.ok(large.x < small.x, "they keep the order in which they were given");
});

test("a point lies a share of the way along an outline, and a shape can be a path", async () => {
  const scene = await recorded(`const ring = stage.circle({ x: 200, y: 200, radius: 100 });
    const dot = stage.circle({ parent: stage.group({ x: 70, scale: 2 }) });
    console.log([0.25, 1.125].map((share) => ring.pointAt(share)));
    await stage.to(dot, {}, { ...${LINEAR}, path: ring });`);
  const diagonal = 100 * Math.SQRT1_2;
  assertNear(
    JSON.parse(scene.log[0]),
    [
      { x: 300, y: 200 },
      { x: 200 + diagonal, y: 200 - diagonal },
    ],
    1e-4,
  );
  assertNear(scene.bounds("dot", 0.5), { x: 200, y: 300 }, 1e-3);
  assert.match((await problemOf('stage.text("a").pointAt(0);')).message, /stage\.math/);
});
