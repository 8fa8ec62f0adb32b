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

// A place on the table, as a seat sees it: to its right, and out towards it.
function place(seat, right, out, y = 0.87) {
  const [sin, cos] = [Math.sin, Math.cos].map((f) =>
    f((seat * Math.PI) / 2),
  );
  return {
    x: right * cos + out * sin,
    y,
    z: out * cos - right * sin,
    rotate: seat * 90,
  };
}
stage.camera({ tilt: 42, zoom: 1.4, z: 0.8 });
stage.box({ width: 28.4, height: 0.5, depth: 28.4, fill: "#6b3d26" });
stage.box({ width: 27, height: 0.52, depth: 27, fill: "#1d6652" });
const wall = faces.map(({ face }, i) => {
  const at = place(
    Math.floor(i / 36),
    ((i % 36) >> 1) * 1.02 - 8,
    9.2,
    i % 2 ? 0.87 : 1.57,
  );
  return stage.tile({ face, ...at, rotateX: 180 });
});

function fly(stage, tiles, placeOf) {
  const flights = tiles.map((tile, i) => {
    const { y, ...across } = placeOf(i);
    const timing = {
      duration: 0.9,
      delay: i * 0.08,
      ease: "ease-in-out",
    };
    stage.to(tile, { y: [tile.y, 4, y] }, timing);
    return stage.to(tile, { ...across, rotateX: 0 }, timing);
  });
  return Promise.all(flights);
}

async function fillHand(stage, seat) {
  const [hand, shown] = [[], []];
  const draw = (stage, tiles) => {
    const slots = tiles.map((tile) => {
      const gap = hand.indexOf(null);
      return gap < 0 ? hand.push(tile) - 1 : ((hand[gap] = tile), gap);
    });
    return fly(stage, tiles, (i) =>
      place(seat, slots[i] * 1.05 - 6.8, 11.9),
    );
  };
  const setAside = (stage, tiles) => {
    for (const tile of tiles) hand[hand.indexOf(tile)] = null;
    const first = shown.push(...tiles) - tiles.length;
    return fly(stage, tiles, (i) =>
      place(seat, (first + i) * 1.05 - 4, 6.5),
    );
  };

  await stage.wait(seat * 0.35);
  await stage.span("Deal", async (stage) => {
    for (const count of [4, 4, 4, seat === 0 ? 2 : 1])
      await Promise.all([
        draw(stage, wall.splice(0, count)),
        stage.wait(1.4),
      ]);
  });
  // Bonus tiles and fours of a kind are set aside, and replaced from the back of the wall.
  for (;;) {
    const held = hand.filter(Boolean);
    const like = (tile) =>
      held.filter((other) => other.face === tile.face);
    const flowers = held.filter((tile) => bonus.includes(tile.face));
    const kong = held.map(like).find((tiles) => tiles.length === 4);
    if (flowers.length > 0)
      await stage.span("Bonus", (stage) => setAside(stage, flowers));
    else if (kong)
      await stage.span("Kong", (stage) => setAside(stage, kong));
    else break;
    const count = flowers.length || 1;
    await stage.span("Replace", (stage) =>
      draw(stage, wall.splice(-count)),
    );
  }
  const sorted = hand
    .filter(Boolean)
    .sort((a, b) => plain.indexOf(a.face) - plain.indexOf(b.face));
  await stage.span("Sort", (stage) =>
    fly(stage, sorted, (i) => place(seat, i * 1.05 - 6.8, 11.9)),
  );
}

await Promise.all(
  SEATS.map((name, seat) =>
    stage.lane(name, (stage) => fillHand(stage, seat)),
  ),
);
