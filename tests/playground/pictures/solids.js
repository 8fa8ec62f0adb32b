// The pictures of Manim's example gallery that have three dimensions.
import assert from "node:assert/strict";
import { near, showing } from "./checks.js";

const RING = `
      stage.axes3d();
      const ring = stage.tube((t) => [Math.cos(t), 0, Math.sin(t)], { range: [0, 2 * Math.PI] });
      const camera = stage.camera({ turn: 30, tilt: 15 });`;

/** The points of the last mesh, as the file has them. */
function verticesOf(scene) {
  const numbers = scene.json.shapes.findLast(({ kind }) => kind === "mesh").points.flat();
  return Array.from({ length: numbers.length / 3 }, (_, i) => numbers.slice(3 * i, 3 * i + 3));
}

export default {
  "3D axes under a fixed caption": {
    source: `
      stage.axes3d();
      stage.camera({ turn: -45, tilt: 15 });
      const caption = stage.text("This is a 3D scene", { x: 30, y: 40, align: "left" });`,
    check(scene) {
      const tips = showing(scene, "mesh");
      near([tips[0].x, tips[1].y, tips[2].z], [3.21, 2.21, 3.21], 1e-6);
      assert.deepEqual(
        showing(scene, "text")
          .slice(0, 7)
          .map(({ text }) => text),
        ["−3", "−2", "−1", "1", "2", "3", "x"],
      );
      near(scene.bounds("caption", 0).left, 30);
    },
  },
  "a checkered sphere lit from below": {
    source: `
      const { sin, cos, PI } = Math;
      stage.axes3d();
      const ranges = { uRange: [0, 2 * PI], vRange: [-PI / 2, PI / 2] };
      stage.surface((u, v) => [cos(u) * cos(v), sin(v), sin(u) * cos(v)], { ...ranges, grid: [24, 12], fill: "accent", checker: "rose", scale: 1.5 });
      const light = stage.light({ x: 0, y: -3, z: 0.5 });
      stage.camera({ turn: 30, tilt: 15 });`,
    check(scene) {
      for (const point of verticesOf(scene)) near(Math.hypot(...point), 1, 1e-4);
      assert.equal(scene.shape("light", 0).y, -3);
    },
  },
  "a camera that turns round axes and a circle, and comes back": {
    source: `${RING}
      await stage.to(camera, { turn: "+=20" }, { duration: 1, ease: "linear" });
      await stage.to(camera, { turn: 30 });`,
    check(scene) {
      near(
        [0.5, 1, 1.5].map((time) => scene.shape("camera", time).turn),
        [40, 50, 30],
        1e-6,
      );
      for (const [x, y, z] of verticesOf(scene).slice(11, -11))
        near(Math.hypot(Math.hypot(x, z) - 1, y), 0.04, 1e-3);
    },
  },
  "a camera that sways round axes and a circle": {
    source: `${RING}
      camera.follow(() => ({ turn: 30 + 12 * Math.sin(2 * stage.now), tilt: 15 + 6 * Math.cos(2 * stage.now) }));
      await stage.wait(Math.PI / 2);`,
    at: 0.8,
    check: (scene) =>
      near(scene.shape("camera", 0.6), { turn: 30 + 12 * Math.sin(1.2), tilt: 15 + 6 * Math.cos(1.2) }),
  },
  "a translucent Gaussian surface": {
    source: `
      stage.axes3d({ yRange: [0, 2.5] });
      const look = { uRange: [-3, 3], vRange: [-3, 3], grid: 24, fill: "amber", checker: "sky", stroke: "jade", opacity: 0.6 };
      const bell = stage.surface((x, z) => [x, 2 * Math.exp(-(x * x + z * z) / 1.28), z], look);
      stage.camera({ turn: -30, tilt: 20 });`,
    check(scene) {
      for (const [x, y, z] of verticesOf(scene)) near(y, 2 * Math.exp(-(x * x + z * z) / 1.28), 1e-3);
      near(scene.shape("bell", 0).opacity, 0.6, 1e-6);
    },
  },
};
