// A gasket that builds itself
const depth = stage.param("depth", 4, { min: 1, max: 6, step: 1 });
const CORNERS = [
  { dx: 0, dy: -1, colour: "amber" },
  { dx: 0.866, dy: 0.5, colour: "iris" },
  { dx: -0.866, dy: 0.5, colour: "rose" },
];
const count = stage.text(1, { x: 130, y: 90, size: 56, bold: true });
const noun = stage.text("triangle", { x: 130, y: 135, fill: "muted" });
const triangle = (values) => stage.polygon({ sides: 3, ...values });

// Three copies shrink into the corners. Then each does the same.
async function split(whole, radius, level) {
  if (level === depth) return;
  const { x, y, fill } = whole;
  const half = radius / 2;
  const branches = CORNERS.map(async ({ dx, dy, colour }, i) => {
    const copy = triangle({ x, y, radius, fill });
    const goal = { x: x + dx * half, y: y + dy * half, scale: 0.5 };
    if (level === 0) goal.fill = colour;
    await stage.to(copy, goal, { duration: 0.7 });
    await stage.wait((0.1 + i * 0.5) / (level + 1));
    await split(copy, half, level + 1);
  });
  whole.remove();
  await stage.wait(0.2);
  count.text += 2;
  if (level === 0) noun.text = "triangles";
  await Promise.all(branches);
}

await split(triangle({ x: 400, y: 290, radius: 260 }), 260, 0);
