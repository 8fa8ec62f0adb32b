// Dijkstra's shortest paths
const PLACES = {
  A: [90, 225],
  B: [270, 90],
  C: [270, 360],
  D: [530, 90],
  E: [530, 360],
  F: [710, 225],
};
const ROADS = "AB4 AC2 BC1 BD5 CD8 CE10 DE2 DF6 EF3".split(" ");
const options = Object.keys(PLACES);
const start = stage.param("start", "A", { options });

const nodes = {};
for (const [name, [x, y]] of Object.entries(PLACES)) {
  const disc = stage.circle({ x, y, radius: 27, fill: "faint" });
  const label = stage.text("∞", { x, y, size: 22 });
  const side = y > 225 ? "below" : "above";
  stage.text(name, { size: 18, fill: "muted" }).nextTo(disc, side, 6);
  nodes[name] = { disc, label, cost: Infinity, roads: [] };
}
for (const road of ROADS) {
  const [from, to] = [nodes[road[0]], nodes[road[1]]];
  const length = Number(road.slice(2));
  const look = { label: length, stroke: "muted", strokeWidth: 2 };
  const line = stage.connect(from.disc, to.disc, look);
  from.roads.push({ next: to, length, line });
  to.roads.push({ next: from, length, line });
}

const open = Object.values(nodes);
nodes[start].cost = nodes[start].label.text = 0;
while (open.length > 0) {
  // No shorter way can be found to the nearest open node.
  const node = open.sort((a, b) => b.cost - a.cost).pop();
  stage.to(node.way ?? [], { stroke: "jade", strokeWidth: 6 });
  stage.to(node.label, { fill: "paper" });
  await stage.to(node.disc, { fill: "jade" });
  for (const { next, length, line } of node.roads) {
    if (node.cost + length >= next.cost) continue;
    stage.to(next.way ?? [], { stroke: "muted", strokeWidth: 2 });
    await stage.to(line, { stroke: "amber", strokeWidth: 4 });
    next.way = line;
    next.cost = next.label.text = node.cost + length;
    await stage.to(next.label, { scale: [1.5, 1] });
  }
}
await stage.wait(1.5);
