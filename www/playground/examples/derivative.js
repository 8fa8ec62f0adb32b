// The derivative as a limit
const a = stage.param("a", 1, { min: 0.5, max: 2, step: 0.1 });
const f = (x) => (x * x) / 2;
const h = stage.value(2);
const slope = () => (f(a + h.value) - f(a)) / h.value;

const size = { x: 250, y: 230, width: 360, height: 340 };
const axes = stage.axes({ xRange: [0, 4], yRange: [0, 8], ...size });
const curve = axes.plot(f, { stroke: "sky", draw: 0 });
await stage.to(curve, { draw: 1 }, { duration: 1 });

// The secant joins two points of the curve.
const at = (x) => axes.point(x, f(x));
const along = (dx) => axes.point(a + dx, f(a) + slope() * dx);
stage.line({ stroke: "accent" }).follow(() => {
  const [from, to] = [along(-0.4), along(2)];
  return { x1: from.x, y1: from.y, x2: to.x, y2: to.y };
});
stage.circle({ ...at(a), radius: 6, fill: "ink" });
stage.circle({ radius: 6 }).follow(() => at(a + h.value));

const ratio = String.raw`\frac{f(a+h) - f(a)}{h}`;
const limit = String.raw`f'(a) = \lim_{h \to 0} ${ratio}`;
const place = { x: 615, y: 150, size: 22 };
const rule = stage.math(ratio, place);
const count = (prefix, y, fill) =>
  stage.text(0, { prefix, decimals: 2, x: 615, y, size: 24, fill });
count("h = ", 250, "muted").follow(() => ({ text: h.value }));
count("slope ", 295, "accent").follow(() => ({ text: slope() }));

await stage.wait(0.5);
await stage.to(h, { value: 0.001 }, { duration: 3 });
await stage.morph(rule, stage.math(limit, place), { duration: 1 });
await stage.wait(1);
