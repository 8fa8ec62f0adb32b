// A gasket that builds itself
const depth = stage.param("depth", 4, { min: 1, max: 6, step: 1 });
const CORNERS = [
  [0, -1],
  [0.866, 0.5],
  [-0.866, 0.5],
];

const count = stage.text({
  x: 130,
  y: 90,
  text: 1,
  size: 56,
  bold: true,
});
stage.text({
  x: 130,
  y: 135,
  text: "triangles",
  size: 20,
  fill: "muted",
});

// Three copies shrink into a triangle's corners. Then each does the same.
async function split(triangle, radius, level) {
  if (level === depth) return;
  const { x, y, fill } = triangle;
  const copies = CORNERS.map(() =>
    stage.polygon({ sides: 3, x, y, radius, fill }),
  );
  triangle.remove();

  const half = radius / 2;
  const branches = CORNERS.map(async ([dx, dy], i) => {
    const goal = { x: x + dx * half, y: y + dy * half, scale: 0.5 };
    if (level === 0) goal.fill = ["accent", "iris", "sky"][i];
    await stage.to(copies[i], goal, { duration: 0.7 });
    await stage.wait((0.1 + i * 0.5) / (level + 1));
    await split(copies[i], half, level + 1);
  });
  await stage.wait(0.2);
  count.text += 2;
  await Promise.all(branches);
}

await split(
  stage.polygon({ sides: 3, x: 420, y: 290, radius: 260 }),
  260,
  0,
);
