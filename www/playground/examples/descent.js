// Gradient descent on a surface
const rate = stage.param("rate", 0.24, { min: 0.05, max: 1.2 });
const bumps = (x, z) => Math.sin(1.6 * x) * Math.cos(1.3 * z);
const f = (x, z) => 0.12 * (x * x + z * z) + 0.35 * bumps(x, z);

const fill = stage.gradient(["iris", "sky", "jade", "amber"]);
const range = [-2.6, 2.6];
const look = { uRange: range, vRange: range, fill, grid: 13 };
stage.surface((x, z) => [x, f(x, z), z], look);
const step = String.raw`p \leftarrow p - \eta\,\nabla f(p)`;
stage.math(step, { x: 130, y: 40, size: 26 });

// Each step goes against the slope.
let [x, z] = [-1.9, -2.4];
const way = [[x, f(x, z) + 0.04, z]];
for (let i = 0; i < 40; i++) {
  const dx = (f(x + 0.001, z) - f(x - 0.001, z)) / 0.002;
  const dz = (f(x, z + 0.001) - f(x, z - 0.001)) / 0.002;
  [x, z] = [x - rate * dx, z - rate * dz];
  way.push([x, f(x, z) + 0.04, z]);
}

const place = (p) => ({ x: p[0], y: p[1] + 0.08, z: p[2] });
const ball = stage.sphere({ ...place(way[0]), radius: 0.12 });
const trail = stage.tube(way, { radius: 0.03, draw: 0 });
const steady = (duration) => ({ duration, ease: "linear" });
stage.camera({ turn: -25, tilt: 38 });
stage.to(stage.camera, { turn: 15 }, { duration: 7 });
stage.to(trail, { draw: 1 }, steady(6));
for (const point of way.slice(1))
  await stage.to(ball, place(point), steady(6 / 40));
