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
const cells = MAZE.flatMap((row, j) =>
  [...row].flatMap((sign, i) => {
    const [x, y] = [58 + i * 38, 52 + j * 38];
    const fill = { ".": "faint", S: "sky", G: "amber" }[sign];
    return fill
      ? {
          i,
          j,
          sign,
          tile: stage.rect({
            x,
            y,
            width: 35,
            height: 35,
            radius: 8,
            fill,
          }),
        }
      : [];
  }),
);
const [start, goal] = ["S", "G"].map((sign) =>
  cells.find((cell) => cell.sign === sign),
);
const caption = stage.text({
  y: 412,
  text: 0,
  prefix: "Distance: ",
  size: 24,
});

// Each ring of cells is one step further from the start than the last.
const cameFrom = new Map([[start, null]]);
let ring = [start];
while (ring.length > 0 && !cameFrom.has(goal)) {
  ring = ring.flatMap((from) => {
    const isNext = ({ i, j }) =>
      Math.abs(i - from.i) + Math.abs(j - from.j) === 1;
    const found = cells.filter(
      (cell) => isNext(cell) && !cameFrom.has(cell),
    );
    found.forEach((cell) => cameFrom.set(cell, from));
    return found;
  });
  const tiles = ring.map((cell) => cell.tile);
  await stage.to(
    tiles,
    { fill: "rose", scale: 0.7 },
    { duration: 0.14 },
  );
  stage.to(
    tiles,
    { fill: "sky", scale: 1 },
    { duration: 0.8, ease: "ease-in" },
  );
  caption.text += 1;
}

const route = [];
for (let cell = goal; cell; cell = cameFrom.get(cell))
  route.unshift(`${cell.tile.x} ${cell.tile.y}`);
const trail = stage.path({
  d: `M${route.join("L")}`,
  stroke: "ink",
  strokeWidth: 6,
});
await stage.to(
  trail,
  { draw: [0, 1] },
  { duration: 2, ease: "ease-in-out" },
);
caption.text = cameFrom.has(goal)
  ? `The shortest way is ${route.length - 1} steps`
  : "There is no way";
await stage.to(goal.tile, { fill: "amber" });
