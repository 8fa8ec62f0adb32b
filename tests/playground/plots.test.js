// Axes, plots, areas, surfaces and tubes on the stage.
import assert from "node:assert/strict";
import { test } from "node:test";
import { near, onAxes, showing } from "./pictures/checks.js";
import { problemOf, recorded } from "./recorded.js";

/** Of axes with no options. */
const UNIT = 560 / 12;
const LINEAR = `const linear = { duration: 1, ease: "linear" };`;

test("a range fills the width and height around x and y, also once the axes move", async () => {
  const scene = await recorded(`
    const axes = stage.axes({ xRange: [2, 4], yRange: [-1, 3], width: 200, height: 100, x: 300, y: 200 });
    const curve = axes.plot((x) => x - 2);
    console.log([axes.point(2, -1), axes.point(4, 3)]);
    await stage.to(axes, { x: 400, scale: 2 });
    console.log(axes.point(4, 2));`);
  assert.deepEqual(
    scene.log.map((line) => JSON.parse(line)),
    [
      [
        { x: 200, y: 250 },
        { x: 400, y: 150 },
      ],
      { x: 600, y: 150 },
    ],
  );
  near(scene.bounds("curve", 0.5), { right: 600, top: 150, left: 200, bottom: 250 });
});

test("no number is printed where the other axis runs", async () => {
  const numbers = async (options) =>
    showing(await recorded(`stage.axes(${options})`), "text")
      .map(({ text }) => text)
      .join(" ");
  assert.equal(await numbers("{ xRange: [-1, 1, 1], yRange: [-1, 1, 1] }"), "−1 1 −1 1");
  assert.equal(await numbers("{ xRange: [-1, 1, 1], yRange: [0, 0.2, 0.1] }"), "−1 0 1 0.1 0.2");
});

test("numbers that would run into each other are thinned out evenly", async () => {
  const scene = await recorded(`stage.axes({ xRange: [1998, 2021, 1], yRange: [0, 100, 1] })`);
  const numbers = showing(scene, "text").map(({ text }) => Number(text));
  const from = (first, step, count) => Array.from({ length: count }, (_, i) => first + i * step);
  assert.deepEqual(numbers, [...from(1998, 2, 12), ...from(0, 10, 11)]);
});

test("a plot follows the value that it reads, and a still one adds no track", async () => {
  const scene = await recorded(`${LINEAR}
    const k = stage.value(0.1);
    const axes = stage.axes();
    const [bowl, wave] = [axes.plot((x) => k.value * x * x), axes.plot((x) => k.value * Math.sin(x))];
    axes.plot(Math.cos);
    await stage.to(k, { value: 3 }, linear);`);
  for (const time of [0.13, 0.5, 0.77, 1]) {
    const k = 0.1 + 2.9 * time;
    near(scene.bounds("bowl", time), { top: 85, right: 400 + UNIT * Math.sqrt(3 / k) });
    near(scene.bounds("wave", time).top, 225 - UNIT * k);
  }
  assert.equal(scene.json.tracks.filter((track) => track?.[1] === "d").length, 2);
});

test("parametric curves and lists of points are cut at the edge, and broken at gaps", async () => {
  const scene = await recorded(`
    const axes = stage.axes();
    const ring = axes.plot((t) => [4 * Math.cos(t), 4 * Math.sin(t)], { range: [-Math.PI / 2, 1.5 * Math.PI] });
    const line = axes.plot([[-8, 0], [0, 6], { x: 1, y: 0 }, [2, null], [3, 0], [4, 1]]);
    const none = axes.plot(() => 9);
    const noise = axes.plot(() => Math.random() / 1000, { range: [0, 1] });
    console.log([ring, line].map(({ d }) => d.match(/M/g).length));`);
  assert.equal(scene.log.at(-1), "[2,3]");
  near(scene.bounds("ring", 0), { x: 400, width: 8 * UNIT, top: 85, bottom: 365 });
  near(scene.bounds("line", 0), { left: 120, right: 400 + 4 * UNIT, top: 85 });
});

test("an area is held within the axes, and ends where its function does", async () => {
  const scene = await recorded(`
    const axes = stage.axes();
    const [root, steep, listed] = [axes.area((x) => Math.sqrt(4 - x * x)), axes.area((x) => x ** 3, { range: [-1, 5] }), axes.area([[1, 1], [2, 2]])];`);
  const place = onAxes([-6, 6], [-3, 3]);
  const box = (left, top, right, bottom) => ({
    left: place(left, 0).x,
    right: place(right, 0).x,
    top: place(0, top).y,
    bottom: place(0, bottom).y,
  });
  near(
    ["root", "steep", "listed"].map((name) => scene.bounds(name, 0)),
    [box(-2, 2, 2, 0), box(-1, 3, 5, -1), box(1, 2, 2, 0)],
  );
});

test("a surface follows the value that it reads", async () => {
  const scene = await recorded(`${LINEAR}
    const k = stage.value(0);
    const sheet = stage.surface((u, v) => [u, k.value * u * v, v], { detail: 2 });
    stage.to(k, { value: 2 }, linear);
    await stage.wait(0.25);
    console.log(sheet.points.flat().slice(-3));`);
  assert.equal(scene.log[0], "[1,0.5,1]");
  assert.deepEqual(
    scene.json.tracks
      .filter(Boolean)
      .map(([, name]) => name)
      .filter((name) => name !== "value"),
    ["points"],
  );
});

test("what cannot be plotted is named, on its line", async () => {
  for (const [source, message] of [
    [`stage.axes({ xRange: [1, 0] })`, /xRange must go from a smaller number/],
    [`stage.axes({ width: 0 })`, /width must be a number more than 0/],
    [`stage.axes({ xrange: [0, 1] })`, /stage.axes has no option "xrange".* xRange/],
    [`stage.axes().plot("x * x")`, /a function or a list of points/],
    [`stage.axes().plot((x) => { x * x; })`, /must give a number or \[x, y\].* undefined/],
    [`stage.axes().plot([1, 2, 3])`, /point 0 of a plot/],
    [`stage.axes().point(1, 0 / 0)`, /a point's y must be a finite number/],
    [`stage.axes().area(Math.sin, { step: 0.001 })`, /12000 rectangles/],
    [`stage.surface((u, v) => u * v)`, /must give \[x, y, z\], but for -1, -1 it gave 1/],
    [`stage.surface((u, v) => [u, 0, v], { detail: 500 })`, /detail must be a whole number from 1 to 200/],
    [`stage.tube((t) => [t, t, t], { radius: -1 })`, /radius must be/],
  ]) {
    const problem = await problemOf(`\n${source}`);
    assert.match(problem?.message ?? "", message, source);
    assert.equal(problem.line, 2, source);
  }
});

test("a range may be open at either end, as a tail is", async () => {
  const scene = await recorded(`
    const [axes, f] = [stage.axes(), (x) => Math.exp(-x * x / 8)];
    const [upper, lower] = [axes.area(f, { range: [2, Infinity] }), axes.plot(f, { range: () => [-Infinity, -1] })];
    const beyond = axes.area(f, { range: [7, Infinity] });
    console.log(beyond.d.length);`);
  const ends = (name) => [scene.bounds(name).left, scene.bounds(name).right].map((x) => (x - 400) / UNIT);
  near(ends("upper"), [2, 6], 0.001);
  near(ends("lower"), [-6, -1], 0.001);
  assert.equal(scene.log.at(-1), "0");
});

test("the console says when a plot draws nothing, unless it may yet grow", async () => {
  const { log } =
    await recorded(`const [axes, slope, t] = [stage.axes(), stage.param("slope", 1), stage.value(0)];
    axes.plot((x) => slope.value * x);
    axes.plot((x) => 100 + x);
    axes.plot(Math.sin, { range: () => [0, t.value] });`);
  assert.deepEqual(
    log.map((line) => line.split(":")[0]),
    ["Line 2 draws nothing", "Line 3 draws nothing"],
  );
});
