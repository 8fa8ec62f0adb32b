// The options that say when things happen within a move.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { load, record } from "../../pkg/script.js";
import { at, close, linear } from "./close.js";

const { spring } = createRequire(new URL("../../bench/", import.meta.url))("motion");

/** The values of `{ x, y }` at some times, which must be the same once the show is saved and loaded. */
async function played(values, options, times) {
  const box = { x: 0, y: 0 };
  const show = await record((stage) => stage.to(box, values, options), { targets: { box } });
  const read = () => Object.keys(values).map((name) => box[name]);
  const found = at(show, times, read);
  close(at(await load(show.toJSON(), { box }), times, read), found);
  return { found: found.flat(), duration: show.duration };
}

test("times place keyframes, and a shorter value beside them takes the whole duration", async () => {
  const { found } = await played({ x: [0, 10, 30], y: 8 }, linear(2, { times: [0, 0.25, 1] }), [0.25, 1.25]);
  close(found, [5, 1, 20, 5]);
});

test("values hold before the first time and after the last", async () => {
  for (const x of [10, "+=10", [0, 10]]) {
    const { found, duration } = await played({ x }, linear(1, { times: [0.25, 0.75] }), [0.1, 0.5, 0.9]);
    close([found, duration], [[0, 5, 10], 1]);
  }
});

test("each stretch has its own easing", async () => {
  const ease = ["quad.in", [0, 0, 1, 1], "quad.out"];
  const { found } = await played({ x: [0, 8, 16, 24], y: 9 }, { duration: 3, ease }, [0.5, 1.5, 2.5]);
  close(found, [2, 0.25, 12, 2.25, 22, 6.25], 1e-6);
});

test("passes rest between each other, and not after the last", async () => {
  const options = linear(1, { repeat: 2, repeatDelay: 0.5 });
  const times = [1.25, 1.75, 2.75, 3.5];
  assert.deepEqual(await played({ x: 8 }, options, times), { found: [8, 2, 8, 4], duration: 4 });
  close((await played({ x: 8 }, { ...options, pingPong: true }, times)).found, [8, 6, 0, 4]);
});

test("a stagger spreads from its origin", async () => {
  for (const [stagger, starts] of [
    [{ each: 1 }, [0, 1, 2, 3, 4]],
    [{ each: 1, from: "last" }, [4, 3, 2, 1, 0]],
    [{ each: 1, from: "center" }, [2, 1, 0, 1, 2]],
    [{ each: -1, from: "center" }, [0, 1, 2, 1, 0]],
    [{ each: 1, from: 1 }, [1, 0, 1, 2, 3]],
  ]) {
    const dots = starts.map(() => ({ x: 0 }));
    (await record((stage) => stage.to(dots, { x: 10 }, linear(10, { stagger })))).seek(5);
    close(
      dots.map(({ x }) => 5 - x),
      starts,
    );
  }
});

test("a spring with a duration and a bounce is Motion's", async () => {
  for (const duration of [0.3, 0.8, 2]) {
    for (const bounce of [-0.5, 0, 0.15, 0.3, 0.75, 1]) {
      const theirs = spring({ keyframes: [0, 100], duration: 1000 * duration, bounce });
      const times = [0.1, 0.25, 0.5].map((share) => share * duration);
      const { found } = await played({ x: 100 }, { spring: { duration, bounce } }, times);
      close(
        found,
        times.map((time) => theirs.next(1000 * time).value),
        0.01,
      );
    }
  }
});

test("options that do not fit are named", async () => {
  for (const [x, options, message] of [
    [[0, 1, 2, 3], { times: [0, 0.5, 1] }, /times is for 3 keyframes, but it has 4/],
    [[0, 1], { times: [0, 0.5, 1] }, /no value has so many/],
    [[0, 1, 2], { times: [0, 0.6, 0.5] }, /times\[2\] must be from 0.6 to 1/],
    [[0, 1, 2], { times: [0, 0.5, 1], ease: ["ease"] }, /need 2 easings/],
    [[0, 1, 2], { ease: ["ease", "bounce.ot"] }, /did you mean bounce.?out/i],
    [1, { stagger: { each: 1, from: "middle" } }, /"center"/],
    [1, { spring: { duration: 1, stiffness: 5 } }, /no option "stiffness"/],
    [1, { spring: { bounce: 2 } }, /from -1 to 1, but is 2/],
    [1, { repeatDelay: -1 }, /repeatDelay/],
  ])
    await assert.rejects(played({ x }, options, []), message);
});
