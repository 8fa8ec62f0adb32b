// Towers of Hanoi
const count = stage.param("discs", 4, { min: 1, max: 7, step: 1 });
const top = 0.5 * count + 1.2;
const camera = stage.camera({
  turn: -18,
  tilt: 20,
  zoom: 1.02,
  y: 0.7,
});
const moves = stage.text({
  y: 40,
  text: 0,
  prefix: "Move ",
  suffix: ` of ${2 ** count - 1}`,
});

stage.box({ width: 12, height: 0.4, depth: 4, fill: "burlywood" });
const pegs = [-3.8, 0, 3.8].map((x) => {
  stage.cylinder({ x, radius: 0.16, height: top, fill: "burlywood" });
  return { x, discs: [] };
});
const level = (peg) => 0.65 + 0.5 * peg.discs.length;
for (let i = 0; i < count; i++) {
  const [radius, fill] = [
    1.7 - (1.15 * i) / count,
    stage.palette[i % 6],
  ];
  pegs[0].discs.push(
    stage.cylinder({
      x: -3.8,
      y: level(pegs[0]),
      radius,
      height: 0.5,
      fill,
    }),
  );
}

async function carry(from, to) {
  const disc = from.discs.pop();
  await stage.to(disc, { y: top + 0.5 }, { duration: 0.25 });
  await stage.to(disc, { x: to.x }, { duration: 0.3 });
  await stage.to(
    disc,
    { y: level(to) },
    { duration: 0.25, ease: "ease-in" },
  );
  to.discs.push(disc);
  moves.text += 1;
}

// To move a tower, first move all but its lowest disc out of the way.
async function solve(height, from, to, spare) {
  if (height === 0) return;
  await solve(height - 1, from, spare, to);
  await carry(from, to);
  await solve(height - 1, spare, to, from);
}

stage.to(
  camera,
  { turn: 18 },
  { duration: 0.8 * (2 ** count - 1), ease: "ease-in-out" },
);
await solve(count, pegs[0], pegs[2], pegs[1]);
