// Why the gasket has dimension log 3 / log 2
const UNIT = 90;
const question = "How many copies make it twice as wide?";
stage.text(question, { y: 40, size: 22, fill: "muted" });

// Path data for a gasket with its lower left corner at x, y.
function gasket(x, y, side, depth) {
  const [half, rise] = [side / 2, side * 0.866];
  if (depth === 0) return `M${x} ${y}h${side}l${-half} ${-rise}z`;
  const part = (dx, dy) => gasket(x + dx, y - dy, half, depth - 1);
  return part(0, 0) + part(half, 0) + part(half / 2, rise / 2);
}

// Each shape doubles its width by copying itself.
async function double(x, d, steps, tex) {
  const look = (i) => ({ fill: stage.palette[i + 1] });
  const parent = stage.group({ x, y: 265 });
  stage.path(d, { parent, ...look(0) });
  await stage.wait(0.4);
  for (const [i, [dx, dy]] of steps.entries()) {
    const copy = stage.path(d, { parent, ...look(i + 1) });
    await stage.to(copy, { x: `+=${dx * UNIT}`, y: `-=${dy * UNIT}` });
  }
  const rule = stage.math(tex, { x: x + UNIT, y: 310, draw: 0 });
  await stage.to(rule, { draw: 1 });
  return rule;
}

const right = [1, 0];
await double(50, `M0 0h${UNIT}v-6H0z`, [right], "2 = 2^1");
const square = `M0 0h${UNIT}v${-UNIT}H0z`;
await double(310, square, [right, [0, 1], [1, 1]], "4 = 2^2");
const whole = gasket(0, 0, UNIT, 4);
const rule = await double(570, whole, [right, [0.5, 0.866]], "3 = 2^d");

const answer = String.raw`d = \frac{\log 3}{\log 2} \approx 1.585`;
const copy = stage.math("3 = 2^d", { x: rule.x, y: rule.y });
await stage.wait(0.7);
await stage.morph(copy, stage.math(answer, { y: 390 }), {
  duration: 1.5,
});
await stage.wait(1.5);
