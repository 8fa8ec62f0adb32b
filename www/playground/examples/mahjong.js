// The Mah-Jongg deal
const deal = stage.param("deal", 835, { min: 1, max: 999, step: 1 });
const SEATS = ["East", "South", "West", "North"];

// The set: four each of 34 faces, and eight bonus tiles.
const named = (family, names) =>
  names.map((name) => `${family}-${name}`);
const plain = [
  ...["dots", "bamboo", "characters"].flatMap((suit) =>
    named(suit, [..."123456789"]),
  ),
  ...named("wind", ["east", "south", "west", "north"]),
  ...named("dragon", ["red", "green", "white"]),
];
const bonus = [
  ...named("flower", ["plum", "orchid", "chrysanthemum", "bamboo"]),
  ...named("season", ["spring", "summer", "autumn", "winter"]),
];
const luck = (i) => Math.abs(Math.sin(deal * 144 + i) * 1e4) % 1;
const faces = [...plain, ...plain, ...plain, ...plain, ...bonus]
  .map((face, i) => ({ face, luck: luck(i) }))
  .sort((a, b) => a.luck - b.luck);

// A place as a seat sees it: to its right, and out towards it.
function place(seat, right, out, y = 0.87) {
  const sin = Math.sin((seat * Math.PI) / 2);
  const cos = Math.cos((seat * Math.PI) / 2);
  const [x, z] = [right * cos + out * sin, out * cos - right * sin];
  return { x, y, z, rotate: seat * 90 };
}
const inHand = (seat, slot) => place(seat, slot * 1.05 - 6.8, 11.9);
const camera = stage.camera({ tilt: 48, zoom: 1.25, z: 0.8 });
stage.box({ width: 28.4, height: 0.5, depth: 28.4, fill: "#6b3d26" });
stage.box({ width: 27, height: 0.52, depth: 27, fill: "#1d6652" });
const wall = faces.map(({ face }, i) => {
  const [side, stack] = [Math.floor(i / 36), (i % 36) >> 1];
  const at = place(side, stack * 1.02 - 8, 9.2, i % 2 ? 0.87 : 1.57);
  return stage.tile(face, { ...at, rotateX: 180 });
});

function fly(stage, tiles, placeOf) {
  const flights = tiles.map((tile, i) => {
    const { y, ...across } = placeOf(i);
    const goal = { ...across, y: [tile.y, 3, y], rotateX: 0 };
    return stage.to(tile, goal, { duration: 0.9, delay: i * 0.08 });
  });
  return Promise.all(flights);
}

async function fillHand(stage, seat) {
  const [hand, shown] = [Array(14).fill(null), []];
  const draw = (stage, tiles) => {
    for (const tile of tiles) hand[hand.indexOf(null)] = tile;
    const slot = (i) => hand.indexOf(tiles[i]);
    return fly(stage, tiles, (i) => inHand(seat, slot(i)));
  };
  const setAside = (name, tiles) => {
    for (const tile of tiles) hand[hand.indexOf(tile)] = null;
    const first = shown.push(...tiles) - tiles.length;
    const aside = (i) => place(seat, (first + i) * 1.05 - 4, 6.5);
    return stage.span(name, (stage) => fly(stage, tiles, aside));
  };

  await stage.wait(seat * 0.35);
  await stage.span("Deal", async (stage) => {
    for (const count of [4, 4, 4, seat === 0 ? 2 : 1]) {
      draw(stage, wall.splice(0, count));
      await stage.wait(1.4);
    }
  });
  // Bonus tiles and fours of a kind are set aside, and replaced.
  for (;;) {
    const held = hand.filter(Boolean);
    const like = ({ face }) => held.filter((t) => t.face === face);
    const flowers = held.filter(({ face }) => bonus.includes(face));
    const kong = held.map(like).find((tiles) => tiles.length === 4);
    if (flowers.length > 0) await setAside("Bonus", flowers);
    else if (kong) await setAside("Kong", kong);
    else break;
    const spare = wall.splice(-(flowers.length || 1));
    await stage.span("Replace", (stage) => draw(stage, spare));
  }
  const rank = ({ face }) => plain.indexOf(face);
  const sorted = hand.filter(Boolean).sort((a, b) => rank(a) - rank(b));
  await stage.span("Sort", (stage) =>
    fly(stage, sorted, (i) => inHand(seat, i)),
  );
}

const hands = SEATS.map((name, seat) =>
  stage.lane(name, (stage) => fillHand(stage, seat)),
);
await Promise.all(hands);
const closeUp = { tilt: 55, zoom: 2.7, y: -1, z: 6 };
await stage.to(camera, closeUp, { duration: 1.5 });
