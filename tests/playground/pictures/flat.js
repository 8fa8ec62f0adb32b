// The pictures of Manim's example gallery that need no axes and no solids.
import assert from "node:assert/strict";
import { near, showing } from "./checks.js";

export default {
  "a logo of three shapes and a letter": {
    source: String.raw`
      const triangle = stage.polygon({ sides: 3, radius: 70, x: 490, y: 285, fill: "accent" });
      const square = stage.rect({ width: 120, height: 120, x: 430, y: 200, fill: "iris" });
      const circle = stage.circle({ radius: 60, x: 370, y: 260, fill: "jade" });
      const letter = stage.math("\\mathbb{M}", { size: 200, x: 300, y: 170 });`,
    check(scene) {
      near(scene.bounds("letter", 0), { x: 300, y: 170 });
      // A capital is 0.68 em high.
      near(scene.bounds("letter", 0).height, 0.68 * 200, 4);
      near(scene.bounds("triangle", 0), { top: 215, bottom: 320 });
    },
  },
  "a dot that travels round a circle": {
    source: `
      const ring = stage.circle({ radius: 80, stroke: "sky", scale: 0 });
      const dot = stage.circle({ radius: 6, fill: "ink" });
      await stage.to(ring, { scale: 1 });
      await stage.to(dot, ring.pointAt(0));
      await stage.to(dot, {}, { path: ring, duration: 2, ease: "linear" });`,
    at: 1.3,
    check(scene) {
      for (const time of [1, 1.3, 2, 2.9]) {
        const { x, y } = scene.shape("dot", time);
        near(Math.hypot(x - 400, y - 225), 80);
      }
      near(scene.shape("dot", 1.5), { x: 480, y: 225 });
    },
  },
  "a square that shifts, tints, grows and turns": {
    source: `
      const square = stage.rect({ width: 100, height: 100, fill: "sky" });
      await stage.to(square, { x: "-=100" });
      await stage.to(square, { fill: "amber" });
      await stage.to(square, { scale: 1.5 });
      await stage.to(square, { rotate: 45 });`,
    check: (scene) => near(scene.bounds("square", 2), { x: 300, width: 150 * Math.SQRT2 }),
  },
  "two dots joined by a line": {
    source: `
      const a = stage.circle({ x: 300, radius: 8, fill: "sky" });
      const b = stage.circle({ x: 400, radius: 8, fill: "jade" });
      const line = stage.connect(a, b, { stroke: "rose" });
      await stage.to(a, { x: 560 });
      await stage.to(b, { y: 105 });`,
    check: (scene) => near(scene.bounds("line", 1), { left: 406.4, right: 553.6, top: 109.8, bottom: 220.2 }),
  },
  "a row of dots moved so that one lands on a mark": {
    source: `
      const dots = ["ink", "ink", "rose", "ink"].map((fill) => stage.circle({ radius: 8, fill }));
      const row = stage.group(dots).arrange({ gap: 50 });
      const mark = stage.circle({ x: 620, y: 80, radius: 14, stroke: "amber" });
      await stage.to(row, { x: mark.x - dots[2].x, y: mark.y - dots[2].y });`,
    check: (scene) => near(scene.bounds("row", 0.5), { left: 620 - 2 * 66 - 8, right: 620 + 66 + 8, y: 80 }),
  },
  "a line that swings about its end": {
    source: `
      stage.line({ x1: 400, x2: 250 });
      const arm = stage.group({ x: 400, y: 225 });
      stage.path("M0 0H-150", { parent: arm, stroke: "amber" });
      await stage.to(arm, { rotate: -120 }, { duration: 2, ease: "linear", repeat: 1, pingPong: true });`,
    at: 1,
    check(scene) {
      near(scene.bounds("arm", 1.5), { left: 400, width: 0, bottom: 375 });
      near(scene.bounds("arm", 4), { left: 250, height: 0 });
    },
  },
  "a segment with two labelled braces": {
    source: `
      const a = stage.circle({ x: 250, y: 300, radius: 6, fill: "ink" });
      const b = stage.circle({ x: 550, y: 150, radius: 6, fill: "ink" });
      const line = stage.connect(a, b, { stroke: "accent" });
      const level = stage.brace(line, "below", { label: "Horizontal distance" });
      const slanted = stage.brace(line, -90 - (Math.atan(0.5) * 180) / Math.PI, { label: "$x - x_1$" });
      const [tip, words] = [slanted.children[0], level.label];`,
    check(scene) {
      const line = scene.bounds("line", 0);
      near(scene.bounds("level", 0), { left: line.left, right: line.right, top: line.bottom + 8 });
      near(scene.bounds("words", 0), { x: 400, top: line.bottom + 8 + 14 + 6 });
      // Its ends are those of the line, moved 8 along the normal (−1, −2) / √5.
      near(scene.bounds("tip", 0), {
        right: line.right - 8 / Math.sqrt(5),
        bottom: line.bottom - 16 / Math.sqrt(5),
      });
    },
  },
  "a frame that moves from one term of the product rule to the next": {
    source: String.raw`
      const terms = ["f(x)\\frac{d}{dx}g(x)", "g(x)\\frac{d}{dx}f(x)"];
      const rule = stage.math("\\frac{d}{dx}f(x)g(x) =" + terms.join("+"), { draw: 0 });
      await stage.to(rule, { draw: 1 }, { duration: 2 });
      const [first, second] = terms.map((term) => stage.surround(rule.find(term)[0], { draw: 0 }));
      await stage.to(first, { draw: 1 });
      second.draw = 1;
      await stage.morph(first, second);
      const plus = rule.find("+")[0];`,
    check(scene) {
      const [first, second, plus, rule] = [
        scene.bounds("first", 2.4),
        ...["second", "plus", "rule"].map((name) => scene.bounds(name, 3)),
      ];
      near(second, { right: rule.right + 8, height: rule.height + 16 }, 0.5);
      assert.ok(first.x < plus.left && plus.right < second.x);
      near(first.width, second.width, 2);
      assert.deepEqual([scene.shape("first", 3).visible, scene.shape("second", 3).visible], [false, true]);
    },
  },
  "the four boolean operations on two ellipses": {
    source: `
      const oval = (x, fill) => stage.circle({ x, radius: 100, scaleY: 1.25, fill, stroke: fill, fillOpacity: 0.4 });
      const [a, b] = [oval(160, "sky"), oval(260, "rose")];
      const results = [];
      for (const [i, name] of ["intersection", "union", "exclusion", "difference"].entries()) {
        const result = stage.combine(name, a, b, { fill: stage.palette[i] });
        await stage.to(result, { x: 520 + 170 * (i % 2), y: 130 + 200 * (i >> 1), scale: 0.4 });
        stage.text(name, { size: 18 }).nextTo(result, "above");
        results.push(result);
      }
      const [both, either, one, first] = results;`,
    check(scene) {
      const lens = 2 * 125 * Math.sin(Math.PI / 3);
      near(scene.bounds("both", 2), { x: 520, y: 130, width: 0.4 * 100, height: 0.4 * lens });
      for (const name of ["either", "one"])
        near(scene.bounds(name, 2), { width: 0.4 * 300, height: 0.4 * 250 });
      near(scene.bounds("first", 2), { width: 0.4 * 150, height: 0.4 * 250 });
    },
  },
  "an angle whose arc and label follow its arm": {
    source: String.raw`
      const corner = { x: 350, y: 250 };
      stage.line({ x1: 350, y1: 250, x2: 500, y2: 250 });
      const arm = stage.group({ ...corner, rotate: -110 });
      stage.path("M0 0H150", { parent: arm });
      const arc = stage.arc({ ...corner, radius: 40 }).follow(() => ({ endAngle: arm.rotate }));
      const guide = stage.arc({ ...corner, radius: 62, opacity: 0 }).follow(() => ({ endAngle: arm.rotate }));
      const theta = stage.math("\\theta").follow(() => guide.pointAt(0.5));
      for (const rotate of [-40, -180, -350]) await stage.to(arm, { rotate }, { duration: 1 });`,
    at: 0,
    check(scene) {
      for (const time of [0, 0.4, 1.7, 2.5, 3]) {
        const { rotate } = scene.shape("arm", time);
        const half = (rotate * Math.PI) / 360;
        near(scene.shape("arc", time).endAngle, rotate);
        near(scene.bounds("theta", time), { x: 350 + 62 * Math.cos(half), y: 250 + 62 * Math.sin(half) });
      }
    },
  },
  "a dot that leaves a trail": {
    source: `
      const dot = stage.circle({ x: 300, radius: 6, fill: "ink" });
      const trail = stage.trace(dot);
      await stage.to(dot, {}, { path: "M300 225a100 100 0 0 0 200 0", duration: 2 });
      await stage.to(dot, { y: "-=100" });
      await stage.to(dot, { x: "-=100" });`,
    check: (scene) => near(scene.bounds("trail", 3), { left: 300, right: 500, top: 125, bottom: 325 }),
  },
  "a point on the unit circle that draws the sine curve": {
    source: `
      const axes = stage.axes({ xRange: [0, 4 * Math.PI, Math.PI], yRange: [-1, 1, 1], x: 480, width: 520, height: 120 });
      const ring = stage.circle({ x: 110, radius: 60, stroke: "rose" });
      const t = stage.value(0);
      const dot = stage.circle({ radius: 5 }).follow(() => ring.pointAt(0.25 - t.value / (2 * Math.PI)));
      const pen = stage.circle({ radius: 0 }).follow(() => axes.point(t.value, Math.sin(t.value)));
      stage.connect({ x: 110, y: 225 }, dot, { stroke: "sky" });
      stage.connect(dot, pen, { stroke: "muted", strokeWidth: 1 });
      const wave = stage.trace(pen);
      await stage.to(t, { value: 4 * Math.PI }, { duration: 8, ease: "linear" });`,
    at: 6.5,
    check(scene) {
      for (const time of [0.3, 2.2, 5.1])
        for (const name of ["dot", "pen"])
          near(scene.shape(name, time).y, 225 - 60 * Math.sin((Math.PI * time) / 2));
      near(scene.bounds("wave", 8), { left: 220, right: 740, top: 165, bottom: 285 });
    },
  },
  "a grey ramp from an array": {
    source: `
      const row = Array.from({ length: 256 }, (_, grey) => "rgb(" + [grey, grey, grey] + ")");
      const ramp = stage.image([row], { width: 300, height: 300 });
      const frame = stage.surround(ramp, { stroke: "jade" });`,
    check(scene) {
      near(scene.bounds("ramp", 0), { left: 250, top: 75, width: 300 });
      near(scene.bounds("frame", 0), { left: 242, bottom: 383 });
    },
  },
  "a moving, stretching lens over a small image": {
    source: `
      const greys = [[0, 100, 30, 200], [255, 0, 5, 33]].map((row) => row.map((grey) => "rgb(" + [grey, grey, grey] + ")"));
      stage.image(greys, { width: 760, height: 380 });
      const dot = stage.circle({ x: 280, y: 110, radius: 5 });
      const frame = stage.rect({ x: 280, y: 110, width: 100, height: 20, stroke: "iris" });
      const lens = stage.lens(frame, { x: 580, y: 140, width: 330, height: 66, stroke: "rose" });
      await stage.to([frame, lens], { scaleX: 0.5, scaleY: 1.5 });
      await stage.to(lens, { scale: 2 });
      await stage.to(frame, { y: "+=120" });`,
    at: 1,
    check(scene) {
      near(scene.bounds("lens", 1), { width: 330, height: 198 });
      near(scene.bounds("frame", 1.5), { y: 230, width: 50, height: 30 });
    },
  },
  "a title and a sum are written in, the title becomes another, and a grid is bent by sines": {
    source: String.raw`
      const title = stage.math("\\text{This is some } \\TeX", { draw: 0 });
      const sum = stage.math("\\sum_{n=1}^\\infty \\frac{1}{n^2} = \\frac{\\pi^2}{6}", { draw: 0 });
      stage.group([title, sum]).arrange({ columns: 1 });
      await stage.to([title, sum], { draw: 1 }, { duration: 2 });
      stage.to(sum.letters, { y: "+=40", opacity: 0 }, { stagger: 0.02 });
      const next = stage.math("\\text{That was a morph}", { x: 160, y: 40, order: 1 });
      await stage.morph(title, next, { duration: 1 });
      const grid = stage.axes({ xRange: [-8, 8], yRange: [-4, 4], width: 800, height: 400, grid: "sky", numbers: false, draw: 0 });
      await stage.to(grid, { draw: 1 }, { duration: 2 });
      await stage.warp(grid, ({ x, y }) => ({ x: x + 50 * Math.sin((225 - y) / 50), y: y - 50 * Math.sin((x - 400) / 50) }));
      const lines = grid.children[0];`,
    check(scene) {
      near(scene.bounds("next", 3), { x: 160, y: 40 });
      near(scene.bounds("lines", 5), { left: 0, right: 800, top: 25, bottom: 425 });
      near(scene.bounds("lines", 5.5), { left: -50, right: 850, top: -25, bottom: 475 });
      assert.equal(showing(scene, "group").filter(({ label }) => label?.startsWith("Th")).length, 1);
    },
  },
};
