// Followers, checked in the saved document against the formulas that they follow.
import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { QUARTER_PIXEL, assertNear, timesOf } from "./close.js";
import { problemOf, recorded } from "./recorded.js";

const LINEAR = '{ duration: 1, ease: "linear" }';

/** `expected` is given the value `a` as it was saved, and the time. */
function assertFollows(scene, name, expected, tolerance = QUARTER_PIXEL / 2) {
  for (const time of timesOf(scene))
    assertNear(
      scene.shape(name, time),
      expected(scene.shape("a", time).value, time),
      tolerance,
      `at ${time} s,`,
    );
}

test("a follower stays on its function through any move", () => {
  const timing = fc.constantFrom(
    '{ ease: "linear" }',
    "{ duration: 2, delay: 0.3 }",
    "{ spring: { stiffness: 300, damping: 6 } }",
    '{ ease: "easeOutBounce", duration: 1.1 }',
    '{ ease: "steps(3)" }',
    "{ duration: 0.13, repeat: 5, pingPong: true }",
    "{ duration: 0.2, repeat: 2 }",
    "{ duration: 0, delay: 0.2 }",
  );
  const step = fc.tuple(fc.integer({ min: -6, max: 6 }), timing, fc.constantFrom(0.11, 0.7, 2));
  const shape = fc.constantFrom(
    "100 * Math.sin(3 * a)",
    "60 * Math.abs(a - 0.7)",
    "a * a * a",
    "40 * Math.floor(a / 1.7 + 0.3) + 9 * a",
  );
  const follows = fc.asyncProperty(
    fc.array(step, { minLength: 1, maxLength: 3 }),
    shape,
    async (steps, formula) => {
      const scene = await recorded(`const a = stage.value(0.5);
      const dot = stage.circle().follow(() => ({ x: ((a) => ${formula})(a.value) }));
      ${steps.map(([value, options, wait]) => `stage.to(a, { value: ${value} }, ${options}); await stage.wait(${wait});`).join("\n")}`);
      const x = new Function("a", `return ${formula}`);
      assertFollows(scene, "dot", (a) => ({ x: x(a) }));
    },
  );
  return fc.assert(follows, { seed: 21, numRuns: Number(process.env.PROPTEST_CASES ?? 25) });
});

test("digits are exact, and a text may read its own size", async () => {
  const scene = await recorded(`const a = stage.value(-2);
    const dot = stage.circle({ radius: 6 }).follow(() => ({ x: 400 + 100 * a.value }));
    const slope = stage.text({ text: 0, decimals: 2, prefix: "slope " });
    slope.follow(() => ({ text: 2 * a.value ** 3, ...slope.beside(dot, "right", 10) }));
    const words = stage.text().follow(() => ({ text: "a = " + a.value.toFixed(1) }));
    await stage.to(a, { value: 2 }, { duration: 4 });`);
  const digits = (a) => (2 * a ** 3).toFixed(2).replace(/^-(?=0\.00)/, "");
  assertFollows(scene, "slope", (a) => ({ text: `slope ${digits(a)}` }));
  assertFollows(scene, "words", (a) => ({ text: `a = ${a.toFixed(1)}` }));
  for (const time of timesOf(scene))
    assertNear(scene.bounds("slope", time).left, scene.bounds("dot", time).right + 10, QUARTER_PIXEL);
});

test("errors do not add up along a chain, nor grow with a group or the view", async () => {
  const scene = await recorded(`const a = stage.value(0), parent = stage.group({ scale: 4 });
    let last = stage.circle({ parent, x: 0 });
    for (let i = 0; i < 30; i++) {
      const before = last;
      last = stage.circle({ parent }).follow(() => ({ x: before.x + Math.sin(5 * a.value) }));
    }
    const tip = last;
    stage.view.follow(() => ({ x: tip.bounds.x, zoom: 1 + 9 * a.value }));
    const view = stage.view;
    stage.spawn((stage) => stage.to(a, { value: 1 }, { duration: 2 }));`);
  for (const time of timesOf(scene)) {
    const [{ value }, { zoom, x }] = ["a", "view"].map((name) => scene.shape(name, time));
    assertNear(
      [zoom * scene.bounds("tip", time).x, zoom * x],
      Array(2).fill(zoom * 120 * Math.sin(5 * value)),
      QUARTER_PIXEL / 2,
    );
  }
});

test("a turn that follows is right far from its centre, where the view has come close", async () => {
  const scene = await recorded(`const a = stage.value(0);
    const parent = stage.group().follow(() => ({ rotate: 40 * Math.sin(3 * a.value) }));
    const tip = stage.circle({ parent, x: 400, radius: 1 });
    stage.view.zoom = 30;
    await stage.to(a, { value: 2 }, { duration: 2 });`);
  for (const time of timesOf(scene)) {
    const angle = (40 * Math.sin(3 * scene.shape("a", time).value) * Math.PI) / 180;
    assertNear(scene.bounds("tip", time).y, 400 * Math.sin(angle), QUARTER_PIXEL / 30);
  }
});

test("a chain of hundreds of followers is worked out", async () => {
  const scene = await recorded(`const a = stage.value(0);
    let last = stage.circle().follow(() => ({ x: a.value }));
    for (let i = 0; i < 300; i++) {
      const before = last;
      last = stage.circle().follow(() => ({ x: before.x + 1 }));
    }
    const tip = last;
    console.log(tip.x);
    await stage.to(a, { value: 100 }, { duration: 0.2, ease: "linear" });`);
  assertNear([scene.log, scene.shape("tip", 0.1).x], [["300"], 350], 1e-3);
});

test("what changes and changes back is right in every frame", async () => {
  const scene = await recorded(`const a = stage.value(0);
    const blink = stage.text().follow(() => ({ text: Math.floor(32 * stage.now + 0.1) % 2 ? "on" : "off" }));
    const words = stage.text().follow(() => ({ text: a.value.toFixed(1) }));
    const stair = stage.rect().follow(() => ({ x: 9 * Math.round(10 * a.value) }));
    await stage.to(a, { value: 1 }, { spring: { stiffness: 900, damping: 4 } });`);
  for (let frame = 0; frame < 60 * scene.duration; frame++) {
    const [{ value }, ...shapes] = scene.shapes(frame / 60);
    const blink = Math.floor((32 * frame) / 60 + 0.1) % 2 ? "on" : "off";
    const expected = [{ text: blink }, { text: value.toFixed(1) }, { x: 9 * Math.round(10 * value) }];
    assertNear(shapes, expected, 1e-3, `in frame ${frame},`);
  }
});

test("a follower stays with a shape that a later move shows at its start from the beginning", async () => {
  const scene = await recorded(`const ring = stage.circle({ x: 100, radius: 30 }), a = stage.value(5);
    const edge = stage.connect(ring, [500, 225]);
    const bar = stage.rect().follow(() => ({ width: a.value }));
    await stage.wait(1);
    console.log(ring.x, edge.x1, bar.width);
    stage.to(a, { value: [50, 60] }, ${LINEAR});
    await stage.to(ring, { x: [200, 300] }, ${LINEAR});`);
  assert.deepEqual(scene.log, ["100 130 5"]);
  for (const time of [0.5, 1.5]) {
    const [ring, a, edge, bar] = scene.shapes(time);
    assertNear([edge.x1, bar.width], [ring.x + 30, a.value], 1e-3);
  }
  assertNear(scene.shape("ring", 0.5).x, 200);
});

test("a polygon may follow shapes as its corners", async () => {
  const scene =
    await recorded(`const corners = [[0, 0], [100, 0], [0, 100]].map(([x, y]) => stage.circle({ x, y }));
    const triangle = stage.polygon(corners).follow(() => ({ points: corners, stroke: undefined }));
    await stage.to(corners[1], { x: 300 }, ${LINEAR});`);
  assertNear(scene.bounds("triangle", 0.5), { left: 0, right: 200 }, QUARTER_PIXEL);
});

test("a follower sees the script's variables and its clock, also at each pause", async () => {
  const scene = await recorded(`let k = 1;
    const a = stage.value(0);
    const dot = stage.circle().follow(() => ({ x: 100 * k + a.value, y: 10 * stage.now }));
    await stage.wait(1);
    k = 2;
    console.log(dot.x, (k = 3, dot.x));
    stage.pause();
    a.value = 5;
    stage.pause();
    await stage.to(a, { value: 15 }, ${LINEAR});`);
  assert.deepEqual(scene.log, ["200 300"]);
  const seen = [0.5, { pause: 0 }, { pause: 1 }, 1.5].map((time) => scene.shape("dot", time));
  assertNear(seen, [{ x: 100, y: 5 }, { x: 300, y: 10 }, { x: 305 }, { x: 310, y: 15 }], 1e-3);
});

test("following takes over from moves, and ends at null, at a move or at another follower", async () => {
  const scene = await recorded(`const a = stage.value(0);
    const [freed, moved, replaced] = [0, 1, 2].map(() => stage.circle({ x: 0 }));
    const early = stage.to(freed, { x: 999 }, { duration: 9 });
    stage.to(moved, { x: 999 }, { delay: 0.5 });
    for (const dot of [freed, moved, replaced]) dot.follow(() => ({ x: a.value, y: a.value }));
    replaced.follow(() => ({ radius: a.value }));
    stage.to(a, { value: 300 }, { duration: 3, ease: "linear" });
    await early;
    await stage.wait(1);
    freed.follow(null);
    replaced.follow(() => ({ x: -a.value }));
    await stage.to(moved, { x: 0 }, ${LINEAR});`);
  assertNear(scene.shapes(0.75).slice(1), Array(3).fill({ x: 75, y: 75 }), 1e-3);
  assertNear(
    scene.shapes(1.5).slice(1),
    [
      { x: 100, y: 100 },
      { x: 50, y: 100 },
      { x: -150, y: 100, radius: 150 },
    ],
    1e-3,
  );
  assert.equal(scene.duration, 3);
});

test("outlines and colours glide, and what is left out rests", async () => {
  const scene = await recorded(`const a = stage.value(0);
    const wave = stage.path("M0 0").follow(() => ({ d: \`M0 0L100 \${50 * Math.sin(a.value)}\${a.value > 4 ? "h50" : ""}\` }));
    const dot = stage.circle({ fill: "sky" }).follow(() => (a.value > 1 ? { fill: \`rgb(\${40 * a.value} 0 0)\` } : {}));
    await stage.to(a, { value: 6 }, { duration: 3, ease: "linear" });`);
  for (const time of timesOf(scene)) {
    const a = 2 * time;
    assertNear(
      scene.pointAt("wave", 1, time),
      { x: a > 4 ? 150 : 100, y: 50 * Math.sin(a) },
      QUARTER_PIXEL / 2,
    );
    const red = parseInt(scene.shape("dot", time).fill.slice(1, 3), 16);
    assertNear(red, a > 1 ? 40 * a : 0x2b, 1.01);
  }
});

test("a follower that cannot be worked out says why, on its line", async () => {
  const START = "const a = stage.circle(), b = stage.rect(), v = stage.value(0);\n";
  const LATER = "\nawait stage.to(v, { value: 2 });";
  for (const [source, line, message] of [
    [
      "a.follow(() => ({ x: b.x }));\nb.follow(() => ({ x: a.x }));",
      2,
      /a rect \(line 3\) and a circle \(line 2\) follow each other/,
    ],
    ["a.follow(() => ({ x: a.x + 1 }));", 2, /a circle follows itself/],
    [
      `a.follow(() => ({ x: Math.sqrt(1 - v.value) }));${LATER}`,
      2,
      /x must be a finite number, not NaN \(at 0\.\d+ s\)/,
    ],
    [`a.follow(() => {\nif (v.value > 1) nope();\n});${LATER}`, 3, /'nope' is not defined/],
    ["a.follow(() => ({ width: 3 }));", 2, /a circle has no property "width"/],
    ["a.follow(() => b);", 2, /must give properties/],
    ["a.follow(async () => ({ x: 1 }));", 2, /must give properties/],
    ["a.follow(() => { x: b.x });", 2, /need round brackets/],
    ["a.follow(b);", 2, /must be a function/],
    ["a.follow(() => ({ x: Math.random() }));", 2, /cannot be random/],
    [`a.follow(() => void stage.circle());${LATER}`, 2, /can only read shapes/],
  ]) {
    const problem = await problemOf(START + source);
    assert.match(problem?.message ?? "it ran", message, source);
    assert.equal(problem.line, line, source);
  }
  const crossed = "a.follow(() => ({ fill: b.x > 0 ? 'red' : 'blue' }));\nb.follow(() => b.beside(a));";
  assert.equal(await problemOf(START + crossed + LATER), undefined);
});

test("a connection runs from edge to edge, with its label clear of it", async () => {
  const scene = await recorded(`const ring = stage.circle({ x: 100, y: 100, radius: 30 });
    const parent = stage.group({ x: 400, y: 200 });
    const box = stage.rect({ parent, width: 100, height: 60 });
    const edge = stage.connect(ring, box, { arrow: true, label: "12" });
    const label = edge.label;
    stage.to(ring, { y: 400 }, { spring: true });
    await stage.to(parent, { x: 600, scale: 2 }, ${LINEAR});
    await stage.wait(3);
    edge.remove();`);
  for (const time of timesOf(scene).slice(0, -1)) {
    const [ring, box, label] = ["ring", "box", "label"].map((name) => scene.bounds(name, time));
    const [dx, dy] = [box.x - ring.x, box.y - ring.y];
    const length = Math.hypot(dx, dy);
    const [start, end] = [
      30 / length,
      1 - Math.min(box.width / 2 / Math.abs(dx), box.height / 2 / Math.abs(dy)),
    ];
    const expected = {
      x1: ring.x + start * dx,
      y1: ring.y + start * dy,
      x2: ring.x + end * dx,
      y2: ring.y + end * dy,
    };
    assertNear(scene.shape("edge", time), { kind: "arrow", ...expected }, QUARTER_PIXEL / 2);
    const away = (x, y) => ((x - ring.x) * dy - (y - ring.y) * dx) / length;
    const nearest = Math.min(away(label.left, label.bottom), away(label.right, label.bottom));
    assertNear(nearest, 4, QUARTER_PIXEL);
  }
  assert.equal(scene.shape("label", scene.duration).visible, false);
});

test("a graph whose edges follow its nodes saves small, and a wait adds nothing", async () => {
  const graph = `const at = (i, turn, r) => ({ x: 400 + r * Math.cos(i * turn), y: 225 + r * Math.sin(i * turn) });
    const nodes = Array.from({ length: 8 }, (_, i) => stage.circle({ ...at(i, Math.PI / 4, 180), radius: 18 }));
    for (let i = 0; i < 12; i++) stage.connect(nodes[i % 8], nodes[(i + 1 + 2 * (i >> 3)) % 8]);
    for (const turn of [0.9, 0.7])
      await stage.to(nodes, { x: (i) => at(i, turn, 100 + 15 * i).x, y: (i) => at(i, turn, 200 - 9 * i).y }, { duration: 1.5 });
    await stage.to(nodes[0], { x: 700 }, { spring: true });`;
  const [short, long] = [await recorded(graph), await recorded(`${graph} await stage.wait(60);`)];
  assert.ok(long.text.length < 50_000, `it has ${long.text.length} bytes`);
  assert.ok(long.text.length - short.text.length < 500);
});

test("a trace ends at its shape's centre, and joins up jumps", async () => {
  const scene = await recorded(`const a = stage.value(0);
    const dot = stage.circle().follow(() => ({ x: 400 + 100 * Math.cos(a.value), y: 200 + 100 * Math.sin(a.value) }));
    const trail = stage.trace(dot);
    await stage.to(a, { value: Math.PI }, { duration: 2 });
    console.log(trail.bounds);
    await stage.wait(1);
    a.value = 0;
    await stage.to(a, { value: -1 }, { spring: true });`);
  assertNear(JSON.parse(scene.log[0]), { left: 300, right: 500, top: 200, bottom: 300 }, QUARTER_PIXEL);
  for (const time of timesOf(scene)) {
    const { value } = scene.shape("a", time);
    const tip = scene.pointAt("trail", scene.shape("trail", time).draw, time);
    assertNear(
      tip,
      { x: 400 + 100 * Math.cos(value), y: 200 + 100 * Math.sin(value) },
      QUARTER_PIXEL / 2,
      `at ${time} s,`,
    );
  }
  const [before, after] = [2.9, 3].map((time) => scene.shape("trail", time).draw);
  assertNear(after / before, (Math.PI + 2) / Math.PI, 1e-3);
});
