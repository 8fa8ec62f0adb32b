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
const secant = (x) => f(a) + slope() * (x - a);
const step = () => [a, a + h.value];
const shade = { baseline: f(a), range: step, fillOpacity: 0.15 };
axes.area(secant, shade);
axes.plot(secant);
const at = (x) => axes.point(x, f(x));
stage.circle({ ...at(a), radius: 6, fill: "ink" });
stage.circle({ radius: 6 }).follow(() => at(a + h.value));

const ratio = String.raw`\frac{f(a+h) - f(a)}{h}`;
const limit = String.raw`f'(a) = \lim_{h \to 0} ${ratio}`;
const place = { x: 610, y: 160, size: 24 };
const rule = stage.math(ratio, place);
const count = (prefix, y, fill) =>
  stage.text(0, { prefix, decimals: 2, x: 610, y, size: 24, fill });
count("h = ", 255, "muted").follow(() => ({ text: h.value }));
count("slope ", 300, "accent").follow(() => ({ text: slope() }));

await stage.wait(1);
await stage.to(h, { value: 0.001 }, { duration: 3 });
await stage.morph(rule, stage.math(limit, place), { duration: 1 });
await stage.wait(1);
