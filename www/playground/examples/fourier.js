// A Fourier series draws a square wave
const terms = stage.param("terms", 5, { min: 1, max: 12, step: 1 });
const steady = { duration: 8, ease: "linear" };
const TURNS = 2;

const sum = String.raw`\sum_{k=1,3,\dots}^{${2 * terms - 1}}`;
const tex = String.raw`\frac4\pi ${sum} \frac{\sin kt}{k}`;
stage.math(tex, { x: 560, y: 70, size: 24 });
const axes = stage.axes({
  xRange: [0, 2 * Math.PI * TURNS, Math.PI],
  yRange: [-1.5, 1.5, 1],
  xLabel: "t",
  ...{ x: 550, y: 270, width: 380, height: 180 },
});

// Each wheel rides on the rim of the one before it.
let rim = stage.group({ x: 170, y: 270 });
for (let i = 0; i < terms; i++) {
  const radius = (60 * 4) / Math.PI / (2 * i + 1);
  const parent = stage.group({ parent: rim });
  const stroke = stage.palette[(i + 3) % 6];
  stage.circle({ parent, radius, stroke, strokeWidth: 1.5 });
  stage.path(`M0 0H${radius}`, { parent, stroke, strokeWidth: 2 });
  stage.to(parent, { rotate: -360 * TURNS * (i ? 2 : 1) }, steady);
  rim = stage.group({ parent, x: radius });
}
const tip = stage.circle({ parent: rim, radius: 4, fill: "ink" });

const pen = stage.circle({ ...axes.point(0, 0), radius: 4 });
pen.follow(() => ({ y: tip.bounds.y }));
stage.line({ strokeWidth: 1, dash: [4, 4] }).follow(() => {
  const { x, y } = tip.bounds;
  return { x1: x, y1: y, x2: pen.x, y2: y };
});
stage.trace(pen);
await stage.to(pen, { x: "+=380" }, steady);
