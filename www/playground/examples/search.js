// Binary search beside its code
const goal = stage.param("goal", 58, { min: 1, max: 99, step: 1 });
const NUMBERS = [3, 8, 14, 21, 27, 35, 42, 58, 66, 79, 93];
const SOURCE = `
def search(items, goal):
    low, high = 0, len(items) - 1
    while low <= high:
        mid = (low + high) // 2
        if items[mid] < goal:
            low = mid + 1
        elif items[mid] > goal:
            high = mid - 1
        else:
            return mid
    return None`;
const style = { language: "python", size: 20, x: 275 };
const code = stage.code(SOURCE, style);
const run = (highlight) => stage.to(code, { highlight });

const cells = NUMBERS.map((number, i) => {
  const parent = stage.group({ x: 620, y: 45 + 36 * i });
  const size = { width: 72, height: 32, radius: 6 };
  stage.rect({ parent, ...size, fill: "faint" });
  stage.text(number, { parent, size: 18 });
  return parent;
});
const look = { size: 18, fill: "accent", opacity: 0 };
const mark = stage.text(`Is it ${goal}?`, look);
mark.nextTo(cells[5], "right");
const drop = (from, to) =>
  stage.to(cells.slice(from, to), { opacity: 0.25 }, { stagger: 0.05 });

let [low, high] = [0, NUMBERS.length - 1];
let found;
await run(2);
while (low <= high && !found) {
  const mid = Math.floor((low + high) / 2);
  await run(3);
  stage.to(mark, { ...mark.beside(cells[mid], "right"), opacity: 1 });
  await run(4);
  await run(5);
  if (NUMBERS[mid] < goal) {
    await Promise.all([run(6), drop(low, (low = mid + 1))]);
  } else if (NUMBERS[mid] > goal) {
    await run(7);
    await Promise.all([run(8), drop(mid, high + 1)]);
    high = mid - 1;
  } else found = stage.surround(cells[mid], { gap: 1 });
}
await run(found ? 10 : 11);
await stage.wait(1.5);
