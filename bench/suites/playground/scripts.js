// What the playground's suite records, besides the examples.

/** @typedef {{ source: string, endsAt: number }} Load With the `x` at which its last shape ends. */

export const TANGENT = `// A tangent's slope along a parabola
const axes = stage.axes({ xRange: [-3, 3], yRange: [0, 9], xLabel: "x", yLabel: "y" });
const curve = axes.plot((x) => x * x, { stroke: "sky", draw: 0 });
const rule = stage.math("f(x) = x^2", { x: 650, y: 60 });
await stage.to(curve, { draw: 1 });
stage.pause("How steep is it?");

const a = stage.value(-2);
const dot = stage.circle({ radius: 6 }).follow(() => axes.point(a.value, a.value ** 2));
const slope = stage.text({ text: 0, decimals: 1, prefix: "slope " });
slope.follow(() => ({ text: 2 * a.value, ...slope.beside(dot, "right") }));
await stage.to(a, { value: 2 }, { duration: 4 });
await stage.morph(rule, stage.math("f'(x) = 2x", { x: 650, y: 60 }));`;

/** @type {(count: number) => Load} `page.js` gives the library the same moves. */
export const awaitedMoves = (count) => ({
  source: `const dot = stage.circle({ x: 0 });
    for (let i = 1; i <= ${count}; i++) await stage.to(dot, { x: i % 800 }, { duration: 1 });`,
  endsAt: count % 800,
});

/** @type {(count: number) => Load} */
const movingShapes = (count) => ({
  source: `const dots = Array.from({ length: ${count} }, (_, i) => stage.circle({ x: i % 100, y: i / 25, radius: 2 }));
    await stage.to(dots, { x: (i) => 800 - (i % 100), y: (i) => 450 - i / 25 }, { duration: 2 });`,
  endsAt: 800 - ((count - 1) % 100),
});

/** @type {(count: number, seconds: number) => Load} */
const orbits = (count, seconds) => ({
  source: `const a = stage.value(0);
    for (let i = 1; i <= ${count}; i++)
      stage.circle().follow(() => ({ x: 400 + 200 * Math.cos(a.value + i), y: 225 + 200 * Math.sin(a.value + i) }));
    await stage.to(a, { value: ${seconds} }, { duration: ${seconds}, ease: "linear" });`,
  endsAt: 400 + 200 * Math.cos(seconds + count),
});

/** @type {{ things: string, most: number, load: (count: number) => Load }[]} */
export const LOADS = [
  { things: "moving shapes", most: 10_000, load: movingShapes },
  { things: "awaited moves", most: 10_000, load: awaitedMoves },
  { things: "followers", most: 200, load: (count) => orbits(count, 4) },
  { things: "seconds of following", most: 100, load: (seconds) => orbits(10, seconds) },
];
