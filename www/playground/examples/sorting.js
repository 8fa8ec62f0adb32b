// Bubble sort beside quicksort
const count = stage.param("bars", 10, { min: 4, max: 24, step: 1 });
const pitch = 330 / count;
const values = Array.from({ length: count }, (_, i) => i + 1);
values.forEach((_, i) => {
  const j = Math.floor(Math.random() * (i + 1));
  [values[i], values[j]] = [values[j], values[i]];
});

async function bubbleSort({ bars, less, swap, done }) {
  for (let end = count - 1; end >= 0; end--) {
    for (let i = 0; i < end; i++) {
      if (await less(i + 1, i)) await swap(i, i + 1);
    }
    done(bars[end]);
  }
}

async function quicksort(chart, low = 0, high = count - 1) {
  if (low > high) return;
  const { bars, less, swap, done } = chart;
  let split = low;
  for (let i = low; i < high; i++) {
    if (await less(i, high)) await swap(i, split++);
  }
  await swap(split, high);
  done(bars[split]);
  await quicksort(chart, low, split - 1);
  await quicksort(chart, split + 1, high);
}

// Draws the bars, and gives a sort its three moves.
function chart(stage, x, name) {
  stage.text(name, { x, y: 50, bold: true });
  const small = { size: 20, fill: "muted", prefix: "Comparisons: " };
  const tally = stage.text(0, { x, y: 410, ...small });
  let comparisons = 0;
  const bars = values.map((value, i) => {
    const height = 20 + (value / count) * 260;
    const look = { width: pitch * 0.8, radius: 5, fill: "sky" };
    const [dx, y] = [(i - (count - 1) / 2) * pitch, 380 - height / 2];
    return stage.rect({ x: x + dx, y, height, ...look });
  });
  return {
    bars,
    async less(i, j) {
      const pair = [bars[i], bars[j]];
      await stage.to(pair, { fill: "rose" }, { duration: 0.16 });
      tally.text = ++comparisons;
      stage.to(pair, { fill: "sky" }, { duration: 0.2 });
      return bars[i].height < bars[j].height;
    },
    async swap(i, j) {
      if (i === j) return;
      const pair = [bars[j], bars[i]];
      const places = [bars[i].x, bars[j].x];
      [bars[i], bars[j]] = pair;
      await stage.to(pair, { x: (k) => places[k] }, { duration: 0.22 });
    },
    done: (bar) => stage.to(bar, { fill: "jade" }),
  };
}

const run = (name, x, sort) =>
  stage.lane(name, (stage) =>
    stage.span(name, (stage) => sort(chart(stage, x, name))),
  );
await Promise.all([
  run("Bubble sort", 210, bubbleSort),
  run("Quicksort", 590, quicksort),
]);
