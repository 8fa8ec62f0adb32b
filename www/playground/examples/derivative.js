// The derivative as a limit
const a = stage.param("a", 1, { min: 0.5, max: 1.5, step: 0.1 });
const f = (x) => (x * x) / 2;
const h = stage.value(1.4);
const slope = () => (f(a + h.value) - f(a)) / h.value;

const frame = { x: 235, y: 230, width: 350, height: 340 };
const ranges = { xRange: [0, 3, 1], yRange: [0, 4.5, 1] };
const axes = stage.axes({ ...ranges, ...frame });
axes.plot(f, { stroke: "sky" });

// The secant joins two points of the curve, h apart.
const at = (dx, rise) => axes.point(a + dx, f(a) + rise * dx);
stage.polygon({ x: 0, y: 0, fillOpacity: 0.15 }).follow(() => ({
  points: [at(0, 0), at(h.value, 0), at(h.value, slope())],
}));
stage.line({ stroke: "accent" }).follow(() => {
  const [from, to] = [at(-0.35, slope()), at(1.5, slope())];
  return { x1: from.x, y1: from.y, x2: to.x, y2: to.y };
});
stage.circle({ ...at(0, 0), radius: 6, fill: "ink" });
stage.circle({ radius: 6 }).follow(() => at(h.value, slope()));

const ratio = String.raw`\frac{f(a+h) - f(a)}{h}`;
const limit = String.raw`f'(a) = \lim_{h \to 0} ${ratio}`;
const place = { x: 610, y: 160, size: 24 };
const rule = stage.math(ratio, place);
const count = (prefix, y, fill) =>
  stage.text(0, { ...place, prefix, decimals: 2, y, fill });
count("h = ", 255, "muted").follow(() => ({ text: h.value }));
count("slope ", 300, "accent").follow(() => ({ text: slope() }));

await stage.wait(1);
await stage.to(h, { value: 0.001 }, { duration: 3 });
await stage.morph(rule, stage.math(limit, place), {
  duration: 1,
});
await stage.wait(1);
