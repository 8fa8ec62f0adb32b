// Shows and `animate`, on a clock that the test turns.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { animate, load, record } from "../../pkg/script.js";
import { close, linear } from "./close.js";

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");

let now = 0;
const requests = new Map();
const preference = { matches: false };
Object.assign(globalThis, {
  requestAnimationFrame: (callback) => (requests.set(callback, callback), callback),
  cancelAnimationFrame: (id) => requests.delete(id),
  matchMedia: () => preference,
});
performance.now = () => now;

function frame(seconds) {
  now += 1000 * seconds;
  const callbacks = [...requests.values()];
  requests.clear();
  for (const callback of callbacks) callback(now);
}

/** Three seconds, with a marker at each whole one; that at 1 s is a pause. */
async function lecture(options) {
  const [box, heard] = [{ x: 0 }, []];
  const show = await record(async (stage) => {
    stage.to(box, { x: 30 }, linear(3));
    for (const name of ["start", "pause", "late"]) {
      stage[name === "pause" ? "pause" : "mark"](name);
      await stage.wait(1);
    }
  }, options);
  show.addEventListener("marker", ({ name }) => heard.push(name));
  show.onended = () => heard.push("ended");
  return { show, box, heard };
}

test("playback stops at a pause, goes on from it, ends, and leaves the loop idle", async () => {
  const { show, box, heard } = await lecture();
  show.play();
  frame(0.7);
  frame(0.7);
  assert.deepEqual([show.time, show.playing, box.x, requests.size], [1, false, 10, 0]);
  show.rate = 2;
  show.play();
  frame(0.75);
  close(box.x, 25);
  frame(0.75);
  assert.deepEqual([show.time, show.playing, requests.size], [3, false, 0]);
  assert.deepEqual(heard, ["start", "pause", "late", "ended"]);
  show.play();
  assert.equal(show.time, 0);
  show.revert();
  assert.deepEqual([box.x, requests.size], [0, 0]);
  assert.throws(() => show.seek(1), /reverted/);
});

test("advance adds up exactly and reports markers either way; seek is silent", async () => {
  const { show, heard } = await lecture();
  for (let count = 0; count < 60; count++) show.advance(1 / 30);
  assert.equal(show.time, 2);
  show.seek(2.5);
  show.advance(-9);
  assert.deepEqual([show.time, heard], [0, ["start", "pause", "late", "late", "pause", "start"]]);
  assert.throws(() => show.seek(NaN), /NaN/);
  assert.throws(() => (show.rate = "2"), /rate/);
});

test("a loop carries leftover time, in both directions", async () => {
  const { show, heard } = await lecture();
  show.loop = true;
  show.advance(6.5);
  assert.deepEqual([show.time, heard.join()], [0.5, "start,pause,late,start,pause,late,start"]);
  show.advance(-1);
  assert.equal(show.time, 2.5);
  heard.length = 0;
  show.advance(3 * 200);
  assert.deepEqual([show.time, heard.length], [2.5, 3 * 200]);
  assert.throws(() => show.advance(3e6), /too many markers in one step/);
  assert.equal(show.time, 2.5);
});

test("going backwards, a marker is heard on leaving it", async () => {
  const { show, heard } = await lecture();
  show.seek(2.5);
  show.advance(-0.5);
  assert.deepEqual(heard, []);
  show.advance(-0.5);
  assert.deepEqual(heard, ["late"]);
});

test("a pause shows what came before it and nothing after, also once saved", async () => {
  const slide = { text: "", x: 0 };
  const script = async (stage) => {
    await stage.to(slide, { x: 10 }, linear(1));
    for (const text of ["6 × 7?", "think", "42"]) {
      stage.set(slide, { text });
      stage.pause(text);
    }
    await stage.to(slide, { x: [50, 60] }, linear(1));
  };
  const recorded = await record(script, { targets: { slide } });
  for (const show of [recorded, await load(recorded.toJSON(), { slide })]) {
    const seen = () => [show.step, show.time, slide.text, slide.x];
    const next = () => (show.play(), frame(0.75), frame(0.75), seen());
    const steps = [
      [1, 1, "6 × 7?", 10],
      [2, 1, "think", 10],
      [3, 1, "42", 10],
    ];
    assert.deepEqual([next(), next(), next(), next()], [...steps, [null, 2, "42", 60]]);
    show.rate = -1;
    assert.deepEqual([next(), next(), next()], steps.toReversed());
    show.step = 2;
    assert.deepEqual(seen(), steps[1]);
    show.seek(1);
    assert.deepEqual(seen(), steps[0]);
    show.seek(0.5);
    show.advance(0.5);
    assert.deepEqual(seen(), steps[0]);
    assert.throws(() => (show.step = 4), /3 pauses/);
  }
});

test("a show of nothing but pauses has a step for each, and an end", async () => {
  const dots = Array.from({ length: 1100 }, () => ({ n: 0 }));
  const show = await record((stage) => {
    stage.pause();
    stage.set(dots, { n: 1 });
    stage.pause();
    stage.set(dots, { n: 2 });
  });
  const seen = () => [show.step, dots[0].n, dots[1099].n];
  const next = () => (show.play(), frame(0.1), seen());
  assert.deepEqual([show.duration, seen(), next(), next()], [0, [1, 0, 0], [2, 1, 1], [null, 2, 2]]);
  show.seek(0);
  assert.deepEqual(seen(), [1, 0, 0]);
  show.seek(Infinity);
  assert.deepEqual(seen(), [null, 2, 2]);
});

test("a script starts after a revert that waits on a promise, as in React's clean-up", async () => {
  const card = { y: 0 };
  const enter = () => record((stage) => stage.to(card, { y: [40, null] }, linear(1)));
  const first = enter();
  (await first).seek(0.3);
  first.then((show) => show.revert());
  (await enter()).seek(1);
  assert.equal(card.y, 0);
});

test("under reduced motion, play and animate jump unless they are essential", async (t) => {
  preference.matches = true;
  t.after(() => (preference.matches = false));
  const { show, box, heard } = await lecture();
  show.play();
  assert.deepEqual([box.x, show.playing], [10, false]);
  show.play();
  assert.deepEqual([box.x, heard.at(-1)], [30, "ended"]);
  show.seek(1.5);
  assert.equal(box.x, 15);
  await animate(box, { x: 50 }, { repeat: Infinity }).finished;
  assert.deepEqual([box.x, requests.size], [50, 0]);

  const essential = await lecture({ essential: true });
  essential.show.play();
  animate(box, { x: 60 }, linear(1, { essential: true }));
  frame(0.5);
  close([essential.box.x, box.x], [5, 55]);
  frame(1);
});

test("animations share one frame request, and each ends, stops or is taken over", async () => {
  const [one, two] = [{ x: 0, y: 0 }, { x: 0 }];
  const first = animate(one, { x: 100, y: 100 }, linear(2));
  const second = animate(two, { x: 100 }, linear(2));
  assert.equal(requests.size, 1);
  frame(0.5);
  second.stop();
  animate(one, { x: "-=25" }, linear(0.5, { delay: 0.5 }));
  frame(0.25);
  close([one.x, one.y, two.x], [37.5, 37.5, 25]);
  first.stop();
  frame(0.5);
  close([one.x, one.y], [37.5, 37.5]);
  frame(1);
  assert.deepEqual(await Promise.all([first.finished, second.finished]), ["cancelled", "cancelled"]);
  assert.deepEqual([one.x, requests.size], [25, 0]);
});

test("an animation reports each frame and how it ended, and can be reverted", async () => {
  const [box, seen] = [{ x: 2, y: 3, label: "1px" }, []];
  const taken = animate(box, { y: 9 });
  const onchange = () => seen.push(box.x);
  const animation = animate(box, { x: 10, y: 7, label: "5px" }, linear(1, { onchange }));
  for (let count = 0; count < 3; count++) frame(0.5);
  close(seen, [6, 10]);
  assert.deepEqual([await taken.finished, await animation.finished], ["cancelled", "finished"]);
  animation.revert();
  assert.deepEqual(box, { x: 2, y: 3, label: "1px" });

  const halfway = animate(box, { x: 10, y: 7 }, linear(1));
  frame(0.5);
  animate(box, { y: 0 }, { duration: 0 });
  halfway.revert();
  assert.deepEqual([await halfway.finished, box.x, box.y, requests.size], ["cancelled", 2, 0, 0]);
  assert.throws(() => animate(box, { x: 1 }, { inView: true }), /must be an element/);
  assert.throws(() => animate(box, { x: 1 }, { onchange: 1 }), /onchange/);
});

test("a spring that is retargeted to the same goal each frame moves as if left alone", () => {
  const [chased, alone] = [{ x: 0 }, { x: 0 }];
  animate(alone, { x: 100 }, { spring: true });
  for (let count = 0; count < 40; count++) {
    animate(chased, { x: 100 }, { spring: true });
    frame(1 / 60);
    close(chased.x, alone.x, 1e-4);
  }
  frame(9);
  assert.deepEqual([chased.x, requests.size], [100, 0]);
});

test("a later call drops a move that still waits, and a refused call changes nothing", () => {
  const box = { x: 0 };
  animate(box, { x: 100 }, { delay: 1 });
  animate(box, { x: 10 }, linear(0.5));
  assert.throws(() => animate(box, { x: 5, y: 1 }), /y of the object/);
  frame(0.25);
  frame(5);
  assert.deepEqual([box.x, requests.size], [10, 0]);
});

test("memory stays flat through many calls", async () => {
  const follower = { x: 0, fill: "red" };
  const run = async (count) => {
    for (let call = 0; call < count; call++) {
      animate(follower, { x: call % 500, fill: `hsl(${call} 50% 50%)` }, { spring: true });
      animate({ x: 0 }, { x: 1 }, { duration: 0.1 });
      frame(1 / 60);
    }
    // The test runner lets go of promises only after they have been collected once.
    collect();
    await setImmediate();
    collect();
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  };
  const before = await run(2000);
  const growth = (await run(10_000)) - before;
  assert.ok(growth < 1e6, `${growth} bytes`);
  frame(9);
});

test("a saved score opens from its file's bytes", async () => {
  const ball = { x: 0 };
  const show = await record((stage) => stage.to(ball, { x: 100 }), { targets: { ball } });
  const text = `\uFEFF${JSON.stringify(show)}`;
  for (const bytes of [Buffer.from(text), new TextEncoder().encode(text).buffer]) {
    const other = { x: 0 };
    (await load(bytes, { ball: other })).seek(0.5);
    assert.equal(other.x, 100);
  }
  await assert.rejects(load(Buffer.from(text, "utf16le"), { ball }), /UTF-16/);
});

test("a last null is where the property was, even when the move is begun again halfway", () => {
  const box = { y: 8 };
  animate(box, { y: [40, null] }, linear(1));
  frame(0.5);
  close(box.y, 24);
  animate(box, { y: [40, null] }, linear(1));
  frame(1);
  assert.equal(box.y, 8);
});
