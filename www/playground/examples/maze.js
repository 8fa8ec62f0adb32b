// Breadth-first search through a maze
const MAZE = [
  "S..#.......#.......",
  ".#.#.#####.#.###.#.",
  ".#...#...#...#...#.",
  ".#####.#.#####.###.",
  ".......#.....#.#...",
  "##.#########.#.#.##",
  "...#...#.....#.#...",
  ".###.#.#.#####.###.",
  ".....#...#.......#G",
];
const FILLS = { ".": "faint", S: "sky", G: "amber" };
const cells = [];
MAZE.forEach((row, j) => {
  [...row].forEach((sign, i) => {
    if (sign === "#") return;
    const place = { x: 58 + i * 38, y: 52 + j * 38 };
    const look = { width: 35, height: 35, radius: 8 };
    const cell = stage.rect({ ...place, ...look, fill: FILLS[sign] });
    cells.push(Object.assign(cell, { i, j, sign }));
  });
});
const find = (sign) => cells.find((cell) => cell.sign === sign);
const [start, goal] = [find("S"), find("G")];
const caption = stage.text(0, { y: 412, prefix: "Distance: " });
const places = new Map(cells.map((c) => [`${c.i} ${c.j}`, c]));
const around = ({ i, j }) =>
  [-1, 1]
    .flatMap((d) => [`${i + d} ${j}`, `${i} ${j + d}`])
    .flatMap((place) => places.get(place) ?? []);

// Each ring of cells is one step further from the start.
const cameFrom = new Map([[start, null]]);
let ring = [start];
while (ring.length > 0 && !cameFrom.has(goal)) {
  ring = ring.flatMap((from) => {
    const found = around(from).filter((cell) => !cameFrom.has(cell));
    for (const cell of found) cameFrom.set(cell, from);
    return found;
  });
  await stage.wait(0.14);
  stage.set(ring, { fill: "rose", scale: 0.6 });
  stage.to(ring, { fill: "sky", scale: 1 }, { duration: 1.2 });
  caption.text += 1;
}

const route = [];
for (let cell = goal; cell; cell = cameFrom.get(cell))
  route.unshift(cell);
const others = cells.filter((cell) => !route.includes(cell));
stage.to(others, { opacity: 0.3 }, { duration: 1.5 });
const d = `M${route.map(({ x, y }) => `${x} ${y}`).join("L")}`;
const trail = stage.path(d, { stroke: "paper", strokeWidth: 6 });
await stage.to(trail, { draw: [0, 1] }, { duration: 2 });
caption.text = cameFrom.has(goal)
  ? `The shortest way is ${route.length - 1} steps`
  : "There is no way";
await stage.to(goal, { fill: "amber" });
