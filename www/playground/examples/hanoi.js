// Towers of Hanoi
const count = stage.param("discs", 4, { min: 1, max: 7, step: 1 });
const top = 0.5 * count + 1.2;
const total = 2 ** count - 1;
const camera = stage.camera({ turn: -18, tilt: 20, y: 0.7 });
const moves = stage.text(0, { y: 40, suffix: ` of ${total} moves` });

stage.box({ width: 12, height: 0.4, depth: 4, fill: "burlywood" });
const pegs = [-3.8, 0, 3.8].map((x) => {
  stage.cylinder({ x, radius: 0.16, height: top, fill: "burlywood" });
  return { x, discs: [] };
});
const level = (peg) => 0.65 + 0.5 * peg.discs.length;
for (let i = 0; i < count; i++) {
  const [peg, radius] = [pegs[0], 1.7 - (1.15 * i) / count];
  const disc = { radius, height: 0.5, fill: stage.palette[i % 6] };
  peg.discs.push(stage.cylinder({ x: peg.x, y: level(peg), ...disc }));
}

async function carry(from, to) {
  const disc = from.discs.pop();
  const quickly = { duration: 0.27, ease: "ease-in-out" };
  await stage.to(disc, { y: top + 0.5 }, quickly);
  await stage.to(disc, { x: to.x }, quickly);
  await stage.to(disc, { y: level(to) }, quickly);
  to.discs.push(disc);
  moves.text += 1;
}

// To move a tower, first clear all but its lowest disc.
async function solve(height, from, to, spare) {
  if (height === 0) return;
  await solve(height - 1, from, spare, to);
  await carry(from, to);
  await solve(height - 1, spare, to, from);
}

stage.to(camera, { turn: 18 }, { duration: 0.81 * total });
await solve(count, pegs[0], pegs[2], pegs[1]);
