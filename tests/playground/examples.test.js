// The examples that explain something end by showing what they claim.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { formulas, near, showing } from "./pictures/checks.js";
import { recorded } from "./recorded.js";

const example = (key, values) =>
  recorded(readFileSync(new URL(`../../www/playground/examples/${key}.js`, import.meta.url), "utf8"), {
    values,
  });
const texts = (scene) => showing(scene, "text").map(({ text }) => text);

test("the secant's slope becomes the derivative", async () => {
  const scene = await example("derivative", { a: 1.5 });
  assert.deepEqual(texts(scene).slice(-2), ["h = 0.00", "slope 1.50"]);
  assert.match(formulas(scene).join(), /^f′\(a\) = lim/);
});

test("the pen draws the partial sum of the square wave's series", async () => {
  const scene = await example("fourier", { terms: 3 });
  for (const time of [0.4, 1, 2.7, 7.3]) {
    const t = (Math.PI * time) / 2;
    const sum = [1, 3, 5].reduce((sum, k) => sum + Math.sin(k * t) / k, 0);
    near(scene.shape("pen", time).y, 270 - (60 * 4 * sum) / Math.PI);
  }
});

test("the triangles leave the squares on the two short sides uncovered", async () => {
  const scene = await example("pythagoras", { a: 100 });
  near(scene.bounds("first", scene.duration), { left: 290, right: 390, top: 190, bottom: 390 });
  for (const name of ["second", "fourth"])
    near(scene.bounds(name, scene.duration), { left: 90, right: 290, top: 90, bottom: 190 });
  assert.ok(formulas(scene).includes("c^2 = a^2 + b^2"));
});

test("the arrows land on the matrix's columns", async () => {
  const scene = await example("matrix", { a: 1.5, b: -2 });
  const [i, j] = scene
    .shapes(0)
    .flatMap(({ kind }, index) => (kind === "arrow" ? scene.bounds(index, scene.duration) : []));
  near(
    [i, j],
    [
      { left: 400, right: 490, top: 195 },
      { left: 280, right: 400, top: 135 },
    ],
  );
});

test("binary search stops on the line that returns", async () => {
  for (const [goal, line, left] of [
    [58, 10, 1],
    [3, 10, 2],
    [50, 11, 0],
  ]) {
    const scene = await example("search", { goal });
    near(showing(scene, "rect")[0].y, (line - 6) * 30);
    assert.equal(
      showing(scene, "group").filter(({ x, opacity }) => x === 620 && opacity === 1).length,
      left,
      `${goal}`,
    );
  }
});

test("Dijkstra's algorithm finds the distances", async () => {
  const distances = async (start) =>
    texts(await example("dijkstra", { start }))
      .filter((_, i) => i < 12 && i % 2 === 0)
      .join(" ");
  assert.deepEqual([await distances("A"), await distances("F")], ["0 3 2 8 10 13", "13 10 11 5 3 0"]);
});

test("the ball comes to rest where the surface is level", async () => {
  const scene = await example("descent");
  const { x, z } = scene.shape("ball", scene.duration);
  const slopes = [
    0.24 * x + 0.56 * Math.cos(1.6 * x) * Math.cos(1.3 * z),
    0.24 * z - 0.455 * Math.sin(1.6 * x) * Math.sin(1.3 * z),
  ];
  near(slopes, [0, 0], 0.01);
});

test("two, four and three copies double a line, a square and the gasket", async () => {
  const scene = await example("dimension");
  assert.deepEqual(formulas(scene).slice(0, 3), ["2 = 2^1", "4 = 2^2", "3 = 2^d"]);
  assert.match(formulas(scene)[3], /log 3.*log 2.* 1\.585/);
  const figures = scene
    .shapes(0)
    .flatMap(({ kind, y }, index) =>
      kind === "group" && y === 265 ? scene.bounds(index, scene.duration) : [],
    );
  near(
    figures.map(({ width }) => width),
    [180, 180, 180],
  );
});
