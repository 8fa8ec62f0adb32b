// The arithmetic under plots, axes, morphs, warps and tubes, against formulas.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { bent } from "../../www/playground/inside/figures/bending.js";
import { contoursOf, flattened, pointOn } from "../../www/playground/inside/figures/cubics.js";
import { matchLike, replacements, startsOf } from "../../www/playground/inside/figures/matching.js";
import { RING, curvePoints, surfacePoints, tubePoints } from "../../www/playground/inside/figures/meshes.js";
import { strokesOf } from "../../www/playground/inside/figures/sampling.js";
import { checkedRange, ticksOf } from "../../www/playground/inside/figures/ticks.js";

const SEEDED = { seed: 1, numRuns: 40 };
/** Of the field, for each unit of a plot from −3 to 3 each way. */
const UNITS = 100;
const BOX = { left: -300, right: 300, top: -300, bottom: 300 };
const QUARTER_PIXEL = 0.1;

const plotted = (f) => strokesOf((x) => ({ x: x * UNITS, y: f(x) * UNITS }), [-3, 3], BOX);
const pointsOf = (cubics) =>
  cubics.flatMap((cubic) => [0, 0.1, 0.3, 0.5, 0.75, 0.9, 1].map((t) => pointOn(cubic, t)));
const endsOf = (f) =>
  plotted(f).map(({ cubics }) =>
    [cubics[0][0], cubics.at(-1)[3]]
      .flatMap(({ x, y }) => [x, y])
      .map((n) => Number((n / UNITS).toFixed(3)) + 0),
  );

test("a plot keeps within a quarter of a pixel of any wave, and inside its box", () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  fc.assert(
    fc.property(between(0.1, 5), between(0.2, 40), between(0, 6), (height, rate, phase) => {
      const f = (x) => height * Math.sin(rate * x + phase);
      const points = plotted(f).flatMap(({ cubics }) => pointsOf(cubics));
      for (const { x, y } of points) {
        const slope = height * rate * Math.cos((rate * x) / UNITS + phase);
        assert.ok(Math.abs(y - f(x / UNITS) * UNITS) / Math.hypot(1, slope) < QUARTER_PIXEL);
        assert.ok(Math.abs(y) < 300 + QUARTER_PIXEL);
      }
    }),
    SEEDED,
  );
});

test("a plot is only as fine as its bends need", () => {
  const count = (f) => plotted(f)[0].cubics.length;
  assert.equal(
    count((x) => (x * x) / 3),
    1,
  );
  assert.ok(count(Math.sin) <= 8);
  assert.ok(count((x) => Math.sin(20 * x)) >= 64);
});

test("a wave whose period divides the range is not taken for a straight line", () => {
  for (const waves of [32, 96, 192]) {
    const [{ cubics }] = plotted((x) => Math.sin((waves * Math.PI * x) / 3));
    const heights = pointsOf(cubics).map(({ y }) => y);
    const crossings = heights.filter((y, i) => i > 0 && heights[i - 1] < 50 && y >= 50).length;
    assert.equal(crossings, waves);
  }
});

test("a plot is cut at the edge, and broken at poles, jumps and gaps", () => {
  const root = Number(Math.sqrt(3).toFixed(3));
  assert.deepEqual(
    endsOf((x) => x * x),
    [[-root, 3, root, 3]],
  );
  assert.deepEqual(
    endsOf((x) => 1 / x),
    [
      [-3, -0.333, -0.333, -3],
      [0.333, 3, 3, 0.333],
    ],
  );
  assert.deepEqual(
    endsOf(Math.floor),
    [-3, -2, -1, 0, 1, 2].map((n) => [n, n, n + 1, n]),
  );
  assert.deepEqual(endsOf(Math.sign), [
    [-3, -1, 0, -1],
    [0, 1, 3, 1],
  ]);
  assert.deepEqual(
    endsOf((x) => Math.sqrt(4 - x * x)),
    [[-2, 0, 2, 0]],
  );
  assert.deepEqual(
    endsOf((x) => 1e6 * (x - 1)),
    [[1, -3, 1, 3]],
  );
  assert.deepEqual(endsOf(Math.log), [[0.05, -3, 3, 1.099]]);
  assert.equal(plotted(Math.tan).length, 3);
  assert.equal(plotted((x) => x / 2 + (x > 1 ? 0.01 : 0)).length, 2);
  assert.deepEqual(
    plotted(() => NaN),
    [],
  );
  assert.deepEqual(
    plotted(() => 4),
    [],
  );
});

test("a steep or sharp plot that is continuous stays whole", () => {
  for (const f of [Math.cbrt, Math.abs, (x) => Math.tanh(5000 * x), (x) => 3 * Math.sin(4 * x)])
    assert.equal(plotted(f).length, 1, String(f));
});

test("a function that breaks without end takes a bounded number of calls", () => {
  for (const f of [(x) => Math.sin(1 / x), (x) => Math.tan(1 / x), (x) => Math.sin(x * 1e9)]) {
    let calls = 0;
    assert.ok(plotted((x) => (calls++, f(x))).length > 0);
    assert.ok(calls < 300_000, `${f}: ${calls}`);
  }
});

test("ticks are round, with no noise and no minus zero", () => {
  const texts = (range, most = 10) =>
    ticksOf("xRange", range, most)
      .map(({ text }) => text)
      .join(" ");
  assert.equal(texts([-3, 3]), "−3 −2 −1 0 1 2 3");
  assert.equal(texts([-0.3, 0.3, 0.1]), "−0.3 −0.2 −0.1 0 0.1 0.2 0.3");
  assert.equal(texts([-0.01, 1], 5), "0 0.5 1.0");
  assert.equal(texts([0, 1, 0.25]), "0 0.25 0.50 0.75 1.00");
  assert.equal(texts([0, 1, 1 / 3]), "0 0.33 0.67 1.00");
  assert.equal(texts([1987, 2024], 4), "1990 2000 2010 2020");
  assert.equal(texts([-Math.PI, 2 * Math.PI, Math.PI / 2]), "−π −π/2 0 π/2 π 3π/2 2π");
  assert.equal(texts([0, 3e-9], 3), "0 1e−9 2e−9 3e−9");
  assert.equal(texts([0, 1.2e9], 3), "0 5e8 1e9");
  fc.assert(
    fc.property(
      fc.integer({ min: -999, max: 999 }),
      fc.integer({ min: 1, max: 999 }),
      fc.integer({ min: -9, max: 9 }),
      (low, span, power) => {
        const [min, max] = [low * 10 ** power, (low + span) * 10 ** power];
        const ticks = ticksOf("xRange", [min, max], 10);
        assert.ok(ticks.length >= 3 && ticks.length <= 11);
        for (const { value, text } of ticks) {
          assert.ok(Math.abs(Number(text.replaceAll("−", "-")) - value) < (max - min) * 1e-9, text);
          assert.ok(text.length <= 11, text);
        }
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test("a bad range is named", () => {
  assert.throws(() => checkedRange("xRange", [3, 3]), /xRange must go from a smaller number to a larger/);
  assert.throws(() => checkedRange("yRange", [0, NaN]), /yRange must be \[min, max\]/);
  assert.throws(() => checkedRange("yRange", [0, 1, 0]), /the step of yRange must be more than 0/);
  assert.throws(() => ticksOf("xRange", [0, 1000, 1], 10), /1000 steps, and an axis has at most 200/);
});

const letters = (text) => [...text].map((key) => ({ key }));

test("like characters are matched, in their order where they can be", () => {
  assert.deepEqual(
    matchLike(letters("xax"), letters("ax")),
    new Map([
      [1, 0],
      [2, 1],
    ]),
  );
  assert.deepEqual(
    matchLike(letters("a+b"), letters("b+a")),
    new Map([
      [0, 2],
      [1, 1],
      [2, 0],
    ]),
  );
  assert.equal(matchLike([{}], [{}]).size, 0);
  const word = fc.string({ unit: fc.constantFrom(..."abcd") });
  fc.assert(
    fc.property(word, word, (from, to) => {
      const pairs = matchLike(letters(from), letters(to));
      const shared = [..."abcd"].map((c) => Math.min(from.split(c).length, to.split(c).length) - 1);
      assert.equal(
        new Set(pairs.values()).size,
        shared.reduce((a, b) => a + b),
      );
      for (const [source, goal] of pairs) assert.equal(from[source], to[goal]);
      const runs = replacements(pairs, from.length, to.length);
      assert.equal(runs.flatMap(([sources]) => sources).length + pairs.size, from.length);
      assert.equal(runs.flatMap(([, goals]) => goals).length + pairs.size, to.length);
    }),
    SEEDED,
  );
});

test("an unchanged line keeps all its tokens when a like one is put before it", () => {
  const tokens = (...lines) =>
    lines.flatMap((context) => context.split(" ").map((key) => ({ key, context })));
  assert.deepEqual(
    matchLike(tokens("x = 2"), tokens("x = 1", "x = 2")),
    new Map([
      [0, 3],
      [1, 4],
      [2, 5],
    ]),
  );
});

test("matches of a run do not overlap", () => {
  assert.deepEqual(startsOf([..."aaaaba"], [..."aa"]), [0, 2]);
});

test("a bent outline lies on the function's image, with as many cubics as before", () => {
  const bend = ({ x, y }) => ({ x: x + 20 * Math.sin(y / 30), y: y + 20 * Math.sin(x / 30) });
  const [[before], [after]] = bent(contoursOf("M0 0L400 0C500 100 100 300 0 200Z"), bend);
  assert.equal(before.cubics.length, after.cubics.length);
  assert.ok(after.isClosed);
  const image = pointsOf(after.cubics);
  pointsOf(before.cubics)
    .map(bend)
    .forEach(({ x, y }, i) => assert.ok(Math.hypot(x - image[i].x, y - image[i].y) < QUARTER_PIXEL));
});

test("a flattened curve keeps within its tolerance", () => {
  // The parabola y = x² / 100.
  const [contour] = contoursOf(`M0 0C${100 / 3} 0 ${200 / 3} ${100 / 3} 100 100`);
  const points = flattened(contour, 0.01);
  for (let i = 1; i < points.length; i++) assert.ok((points[i].x - points[i - 1].x) ** 2 / 400 <= 0.0101);
});

test("a surface's rows run along u, and a tube keeps its radius round a knot", () => {
  assert.deepEqual(
    surfacePoints((u, v) => (u + v === 3 ? null : [u, u * v, v]), [0, 1], [1, 2], 1),
    [[0, 0, 1], [1, 1, 1], [0, 0, 2], null],
  );
  for (const at of [
    (t) => [Math.sin(t) + 2 * Math.sin(2 * t), Math.cos(t) - 2 * Math.cos(2 * t), -Math.sin(3 * t)],
    (t) => [t, 0, 0],
  ]) {
    const spine = curvePoints(at, [0, 2 * Math.PI], 200);
    const rings = tubePoints(spine, 0.25).slice(RING, -RING);
    rings.forEach((point, i) => {
      const centre = spine[Math.floor(i / RING)];
      assert.ok(Math.abs(Math.hypot(...point.map((n, axis) => n - centre[axis])) - 0.25) < 1e-3);
      // A twist would take a point far from its like in the ring before.
      if (i >= RING) assert.ok(Math.hypot(...point.map((n, axis) => n - rings[i - RING][axis])) < 0.25);
    });
  }
});
