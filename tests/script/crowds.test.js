// A call with very many targets takes a quicker way, which must give what the ordinary way gives.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { record } from "../../pkg/script.js";
import { at, close, linear } from "./close.js";

const COUNT = 600;
const newDots = () => Array.from({ length: COUNT }, (_, x) => ({ x, y: -x, z: 0, size: 1 }));

test("one call for all gives the score and the frames of one call for each", async () => {
  const place = fc.nat(COUNT - 1);
  const plans = fc.record({ twice: place, texts: fc.array(place), read: place, again: fc.array(place) });
  const property = fc.asyncProperty(plans, fc.nat(2), async ({ twice, texts, read, again }, repeat) => {
    const [together, apart] = await Promise.all(
      [true, false].map(async (isOneCall) => {
        const dots = newDots();
        const list = [...dots, dots[twice]];
        const script = async (stage) => {
          const goals = {
            x: (index) => 2 * index,
            y: (index) => (texts.includes(index) ? "+=5" : 7),
            z: (index) => (index === read ? stage.get(dots[read >> 1], "x") : 1),
            size: 3,
          };
          const options = (delay) => ({ duration: 1, ease: "power2.out", repeat, pingPong: true, delay });
          const own = (index) =>
            Object.fromEntries(
              Object.entries(goals).map(([key, goal]) => [key, goal.call ? () => goal(index) : goal]),
            );
          const all = isOneCall
            ? [
                stage.to(
                  list,
                  goals,
                  options((index) => index / 1000),
                ),
              ]
            : list.map((dot, index) => stage.to(dot, own(index), options(index / 1000)));
          await stage.wait(0.75);
          for (const index of again) stage.to(dots[index], { y: "+=1" }, { spring: true });
          await Promise.all(all);
          stage.mark("settled");
        };
        const show = await record(script, { targets: { dots } });
        const frames = at(show, [0.3, 0.9, 1.4, 9], () => structuredClone(dots));
        const saved = show.toJSON();
        show.revert();
        assert.deepEqual(dots, newDots());
        return { frames, saved };
      }),
    );
    assert.deepEqual(together, apart);
  });
  await fc.assert(property, { seed: 14, numRuns: 8 });
});

test("a crowd follows the easing's formula", async () => {
  const dots = newDots();
  const show = await record((stage) =>
    stage.to(dots, { x: 1000, y: 0 }, { duration: 2, ease: "easeInQuad" }),
  );
  show.seek(1);
  close(
    dots.map(({ x, y }) => [x, y]),
    dots.map((_, x) => [x + (1000 - x) / 4, -0.75 * x]),
  );
});

test("a bad member of a crowd is named, and the whole call is taken back", async () => {
  const faults = [
    [(dot) => (dot.y = NaN), 1, /y of the object at index 400: its present value must be finite/],
    [Object.freeze, 1, /x of the object at index 400: it is read-only/],
    [() => {}, NaN, /y of the object at index 400: the value must be a finite number/],
    [() => {}, 1e200, /from -1e150 to 1e150/],
  ];
  for (const [spoil, goal, message] of faults) {
    const dots = newDots();
    spoil(dots[400]);
    const show = await record(async (stage) => {
      assert.throws(() => stage.to(dots, { x: 9, y: (index) => (index === 400 ? goal : 1) }), message);
      await stage.to(dots[5], { x: 7 }, linear(1));
    });
    show.seek(0.5);
    assert.deepEqual([show.duration, dots[0].x, dots[5].x, dots[6].x], [1, 0, 6, 6]);
  }
});
