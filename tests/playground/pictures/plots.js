// The pictures of Manim's example gallery that are drawn on axes.
import assert from "node:assert/strict";
import { near, onAxes, showing } from "./checks.js";

export default {
  "a labelled vector on a grid": {
    source: `
      const plane = stage.axes({ grid: true, numbers: false });
      const [tail, tip] = [plane.point(0, 0), plane.point(2, 2)];
      const vector = stage.connect(tail, tip, { arrow: true });
      stage.text("(0, 0)").nextTo(stage.circle({ ...tail, radius: 5 }), "below");
      const label = stage.text("(2, 2)").nextTo(tip, "right");`,
    check(scene) {
      near(scene.bounds("vector", 0), { left: 400, bottom: 225, width: 280 / 3, height: 280 / 3 });
      near(scene.bounds("label", 0), { left: 400 + 280 / 3 + 12, y: 225 - 280 / 3 });
    },
  },
  "sine and cosine with labels and a marked line": {
    source: String.raw`
      const axes = stage.axes({ xRange: [-10, 10, 2], yRange: [-1.5, 1.5, 1], xLabel: "x", yLabel: "y" });
      const sine = axes.plot(Math.sin, { stroke: "sky" });
      axes.plot(Math.cos, { stroke: "rose" });
      stage.math("\\sin x", { fill: "sky", size: 24 }).nextTo(axes.point(-10, 0.6), "above");
      stage.math("\\cos x", { fill: "rose", size: 24 }).nextTo(axes.point(10, -1), "below");
      const mark = stage.connect(axes.point(2 * Math.PI, 0), axes.point(2 * Math.PI, 1), { stroke: "amber" });
      stage.math("x = 2\\pi", { size: 24 }).nextTo(mark, "above");`,
    check(scene) {
      near(scene.bounds("sine", 0), { left: 120, right: 680, y: 225, height: 280 / 1.5 });
      near(scene.bounds("mark", 0), { x: 400 + 56 * Math.PI, height: 280 / 3, bottom: 225 });
    },
  },
  "a dot sliding to a parabola's minimum": {
    source: `
      const axes = stage.axes({ xRange: [0, 10], yRange: [0, 100], xLabel: "x", yLabel: "$f(x)$" });
      const f = (x) => 2 * (x - 5) ** 2;
      const curve = axes.plot(f);
      const t = stage.value(0);
      const dot = stage.circle({ radius: 6, fill: "ink" }).follow(() => axes.point(t.value, f(t.value)));
      await stage.to(t, { value: 5 }, { duration: 1, ease: "linear" });`,
    at: 0.5,
    check(scene) {
      const place = onAxes([0, 10], [0, 100]);
      for (const time of [0, 0.37, 1]) near(scene.bounds("dot", time), place(5 * time, 50 * (1 - time) ** 2));
      near(scene.bounds("curve", 0), { top: 225, bottom: 365 });
    },
  },
  "two curves with Riemann rectangles and the area between them": {
    source: `
      const axes = stage.axes({ xRange: [0, 5], yRange: [0, 6], xLabel: "x", yLabel: "y" });
      const [f, g] = [(x) => 4 * x - x * x, (x) => 0.8 * x * x - 3 * x + 4];
      axes.plot(f, { range: [0, 4], stroke: "sky" });
      axes.plot(g, { range: [0, 4], stroke: "jade" });
      for (const x of [2, 3]) stage.connect(axes.point(x, 0), axes.point(x, f(x)), { stroke: "amber", dash: [6, 6] });
      const bars = axes.area(f, { range: [0.3, 0.6], step: 0.03, fill: "sky" });
      const between = axes.area(f, { range: [2, 3], baseline: g, fill: "muted" });`,
    check(scene) {
      const place = onAxes([0, 5], [0, 6]);
      const [first, last] = [place(0.3, 0), place(0.6, 4 * 0.57 - 0.57 ** 2)];
      near(scene.bounds("bars", 0), { left: first.x, bottom: first.y, right: last.x, top: last.y });
      near(scene.bounds("between", 0), {
        left: 344,
        right: 456,
        top: place(2, 4).y,
        bottom: place(2, 1.2).y,
      });
    },
  },
  "a rectangle of constant area under 25/x": {
    source: `
      const axes = stage.axes({ xRange: [0, 10], yRange: [0, 10], width: 340, height: 340 });
      axes.plot((x) => 25 / x, { stroke: "amber" });
      const t = stage.value(5);
      const box = axes.area(() => 25 / t.value, { range: () => [0, t.value], fill: "sky", stroke: "sky" });
      stage.circle({ radius: 6 }).follow(() => axes.point(t.value, 25 / t.value));
      for (const value of [10, 2.5, 5]) await stage.to(t, { value }, { duration: 1 });`,
    at: 1.3,
    check(scene) {
      for (const time of [0, 0.3, 1, 1.45, 2, 2.6]) {
        const { width, height, left, bottom } = scene.bounds("box", time);
        near((width * height) / 34 ** 2, 25, 0.05);
        near([left, bottom], [230, 395]);
      }
    },
  },
  "a line graph with units in TeX": {
    source: String.raw`
      const axes = stage.axes({ xRange: [0, 40, 5], yRange: [-8, 32, 5], xLabel: "$\\Delta Q$", yLabel: "T [$^\\circ C$]" });
      const points = [[0, 20], [8, 0], [38, 0], [39, -5]];
      const graph = axes.plot(points);
      for (const point of points) stage.circle({ ...axes.point(...point), radius: 5 });`,
    check(scene) {
      const place = onAxes([0, 40], [-8, 32]);
      near(scene.bounds("graph", 0), {
        left: 120,
        top: place(0, 20).y,
        right: place(39, 0).x,
        bottom: place(0, -5).y,
      });
      assert.deepEqual(
        showing(scene, "group").flatMap(({ label }) => label || []),
        ["ΔQ", "T [^∘C]"],
      );
    },
  },
  "a view that follows a dot along a curve": {
    source: `
      const axes = stage.axes({ xRange: [-1, 10], yRange: [-1, 10] });
      const curve = axes.plot(Math.sin, { range: [0, 3 * Math.PI], stroke: "sky" });
      const dot = stage.circle({ ...curve.pointAt(0), radius: 5 });
      const view = stage.view;
      await stage.to(view, { x: dot.x, y: dot.y, zoom: 2 });
      view.follow(() => ({ x: dot.x, y: dot.y }));
      await stage.to(dot, {}, { path: curve, duration: 2, ease: "linear" });
      await stage.to(view, { x: 400, y: 225, zoom: 1 });`,
    at: 1.2,
    check(scene) {
      for (const time of [0.5, 1.1, 2.2]) {
        const { x, y } = scene.shape("view", time);
        near(scene.shape("dot", time), { x, y });
        near(y, onAxes([-1, 10], [-1, 10])(0, Math.sin(((x - 120) * 11) / 560 - 1)).y);
      }
      near(scene.shape("view", 3), { x: 400, y: 225, zoom: 1 }, 0);
    },
  },
};
