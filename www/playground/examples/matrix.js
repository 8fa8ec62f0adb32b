// A matrix acts on the plane
const entry = (name, start) =>
  stage.param(name, start, { min: -2, max: 2, step: 0.5 });
const [a, b] = [entry("a", 2), entry("b", -1)];
const [c, d] = [entry("c", 0.5), entry("d", 1.5)];

const range = [-8, 8, 1];
const square = { xRange: range, yRange: range, numbers: false };
const size = { width: 960, height: 960 };
stage.axes({ ...square, ...size, grid: true, stroke: "faint" });
const plane = stage.axes({ ...square, ...size, grid: "sky" });
plane.area(() => 1, { range: [0, 1], fill: "amber", fillOpacity: 0.6 });
const origin = plane.point(0, 0);
const vector = (x, y, stroke) => {
  const end = { x1: 0, y1: 0, x2: 60 * x, y2: -60 * y };
  stage.arrow({ parent: plane, ...end, stroke, strokeWidth: 4 });
};
vector(1, 0, "jade");
vector(0, 1, "rose");

// Its columns say where the two arrows land.
const rows = String.raw`\color{jade}${a} & \color{rose}${b} \\
  \color{jade}${c} & \color{rose}${d}`;
const tex = String.raw`\begin{bmatrix}${rows}\end{bmatrix}`;
const matrix = stage.math(tex, { x: 115, y: 80, size: 28, order: 1 });
stage.surround(matrix, { gap: 14, fill: "paper", stroke: "muted" });

await stage.wait(0.7);
const act = (point) => {
  const [x, y] = [point.x - origin.x, origin.y - point.y];
  return { x: origin.x + a * x + b * y, y: origin.y - c * x - d * y };
};
await stage.warp(plane, act, { duration: 2.5 });
await stage.wait(1.5);
