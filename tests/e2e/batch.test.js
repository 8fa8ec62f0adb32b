// `Batch` as JavaScript uses it: on a page, in a worker and in Node.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Batch, ease, initSync } from "../../pkg/gasket_motion.js";
import { ROOT } from "../../scripts/lib/server.js";
import { difference, frames, picture, until, useSite } from "./harness.js";

const { memory } = initSync({
  module: readFileSync(new URL("../../pkg/gasket_motion_bg.wasm", import.meta.url)),
});

/** Three objects of two channels, a quarter, a half and three quarters through at 1 s. */
function threeObjects(Batch) {
  const batch = new Batch({
    channels: 2,
    from: Float32Array.of(0, 0, 0, 16, 16, 16),
    to: Float32Array.of(16, 16, 16, 0, 0, 0),
    start: Float32Array.of(0, 0.5, -2),
    duration: Float32Array.of(4, 1, 4),
    easing: "easeInOutCubic",
  });
  return [batch.count, batch.end, ...[1, 9, -9].map((time) => [...batch.sample(time)])];
}
const THREE_OBJECTS = [3, 4, [1, 8, 15, 15, 8, 1], [16, 16, 16, 0, 0, 0], [0, 0, 0, 16, 16, 16]];

const filled = (length, value) => new Float32Array(length).fill(value);
const ramp = (length, more) => ({ from: filled(length, 0), to: filled(length, 8), duration: 1, ...more });

const site = useSite({
  files: {
    "/worker.js": `import init, { Batch } from "/pkg/gasket_motion.js";
      await init();
      postMessage((${threeObjects})(Batch));`,
    "/sample.js": `export default ${threeObjects}`,
  },
});

test("a batch works in Node", () => {
  assert.deepEqual(threeObjects(Batch), THREE_OBJECTS);
});

test("a batch works on a page and in a worker", async (t) => {
  const page = await site.blank(t);
  const results = await page.evaluate(async () => [
    (await import("/sample.js")).default(window.Batch),
    await new Promise((resolve, reject) => {
      const worker = new Worker("/worker.js", { type: "module" });
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message));
    }),
  ]);
  assert.deepEqual(results, [THREE_OBJECTS, THREE_OBJECTS]);
});

test("the WebAssembly vector paths match the scalar engine, at times in any order", () => {
  const count = 1031;
  const start = Float32Array.from({ length: count }, (_, object) => object / 512);
  const polynomials = ["linear", "easeInQuad", "easeInOutCubic", "easeOutQuart", "easeInOutQuint"];
  const others = ["ease", "cubic-bezier(1, 0, 0, 1)", "easeOutBounce", "steps(7)", "linear(0, 0.9, 1)"];
  for (const easing of [...polynomials, ...others]) {
    for (const duration of [0.75, Float32Array.from(start, (_, object) => 0.5 + (object % 5) / 8)]) {
      const batch = new Batch({ from: filled(count, -3), to: filled(count, 0.1), start, duration, easing });
      for (const time of [1.1003, 9, 0.6001, -1, 2.3002]) {
        batch
          .sample(time)
          .slice()
          .forEach((found, object) => {
            const progress = (time - start[object]) / (duration[object] ?? duration);
            if (progress < 0 || progress > 1) assert.equal(found, progress < 0 ? -3 : Math.fround(0.1));
            else
              assert.ok(
                Math.abs(found + 3 - 3.1 * ease(easing, progress)) < 3.1e-4,
                `${easing} at ${progress}`,
              );
          });
      }
      batch.destroy();
    }
  }
});

test("a result is whole after the memory has grown", () => {
  const batch = new Batch(ramp(5));
  for (const time of [0.5, 2, 2]) {
    batch.sample(time);
    memory.grow(1);
    assert.deepEqual(batch.sample(time), filled(5, Math.min(8, 8 * time)));
  }
});

test("one batch's result can be the input of a batch that grows the memory", () => {
  const size = memory.buffer.byteLength;
  const length = Math.max(1e6, size / 4);
  const halfway = new Batch(ramp(length)).sample(0.5);
  const grown = memory.buffer.byteLength;
  const next = new Batch({ from: halfway, to: filled(length, 6), start: halfway, duration: halfway });
  assert.ok(memory.buffer.byteLength > grown, "the memory did not grow");
  assert.deepEqual(next.sample(6), filled(length, 5));
});

test("a result outlives the garbage collection of its batch", async () => {
  setFlagsFromString("--expose-gc");
  let isCollected = false;
  const registry = new FinalizationRegistry(() => (isCollected = true));
  const sample = () => {
    const batch = new Batch(ramp(1000));
    registry.register(batch, "batch");
    return batch.sample(0.25);
  };
  const values = sample();
  for (let round = 0; round < 20; round++) {
    runInNewContext("gc")();
    await setImmediate();
  }
  assert.ok(isCollected);
  assert.deepEqual(values, filled(1000, 2));
});

test("a frame makes no new array, and destroyed batches give their memory back", () => {
  const cycle = () => {
    const batch = new Batch(ramp(100_000, { easing: "ease" }));
    assert.equal(batch.sample(0.25), batch.sample(0.5));
    batch.destroy();
  };
  cycle();
  const size = memory.buffer.byteLength;
  // Twice what the memory holds, were any of it kept.
  for (let used = 0; used < 2 * size; used += 1_200_000) cycle();
  assert.equal(memory.buffer.byteLength, size);
});

test("the arrays are copied, and may be parts of a larger one or come from another realm", () => {
  const both = Float32Array.of(1, 2, 5, 6);
  const to = runInNewContext("Float32Array.of(5, 6)");
  const batch = new Batch({ from: both.subarray(0, 2), to, duration: 1 });
  both.fill(0);
  assert.deepEqual([...batch.sample(0.5)], [3, 4]);
  assert.equal(new Batch(ramp(0)).sample(0).length, 0);
});

test("plain arrays are taken too", () => {
  const batch = new Batch({ from: [0, 10], to: [4, 20], start: [0, 1], duration: [4, 2] });
  assert.deepEqual([...batch.sample(2)], [2, 15]);
});

test("a call before init says so", async () => {
  const { ease, Batch } = await import("../../package/index.js?not-started");
  assert.throws(() => new Batch(ramp(6)), /await init\(\)/);
  assert.throws(() => ease("linear", 0.5), /await init\(\)/);
});

test("a batch that is too large for the memory is refused, and leaves nothing behind", () => {
  const script = `import init, { Batch } from "./package/index.js";
    await init();
    const make = (length) => new Batch({ from: new Float32Array(length), to: new Float32Array(length), duration: 1 });
    for (const length of [9e6, 6e6, 4e6]) {
      try { console.log(make(length).count); } catch (error) { console.log(error.message); }
    }`;
  // In 64 MB, the first does not get its second array, and the next not its results.
  const flags = ["--wasm-max-mem-pages=1024", "--input-type=module", "--eval", script];
  const lines = execFileSync(process.execPath, flags, { cwd: ROOT, encoding: "utf8" }).split("\n");
  assert.match(lines[0], /not enough memory/);
  assert.match(lines[1], /not enough memory/);
  assert.equal(lines[2], "4000000");
});

test("bad input throws an Error that names the cause", () => {
  const refusals = [
    [undefined, /options must be an object/],
    [ramp(6, { to: filled(5, 0) }), /length of to must be 6.*but is 5/],
    [ramp(6, { channels: 4 }), /multiple of channels \(4\)/],
    [ramp(6, { channels: 1.5 }), /channels must be a whole number from 1 to 256/],
    [ramp(6, { channels: 0 }), /channels must be a whole number from 1 to 256/],
    [ramp(6, { channels: 3, start: filled(6, 0) }), /length of start must be 2/],
    [ramp(2, { from: Float32Array.of(0, NaN) }), /from\[1\] must be .* but is NaN/],
    [ramp(2, { from: [0, null] }), /from\[1\] must be a number, not null/],
    [ramp(2, { to: new Float64Array(2) }), /to must be a Float32Array/],
    [ramp(2, { duration: -1 }), /duration must be .* from 0 .* but is -1/],
    [ramp(2, { duration: undefined }), /duration must be a number or a Float32Array/],
    [ramp(2, { easing: "wobbly" }), /wobbly/],
    [ramp(2, { ease: "linear" }), /unknown option "ease"; the options are/],
    [ramp(2, { channels: 1, start: 0, easing: "ease", delay: 1 }), /unknown option "delay"/],
    [ramp(2, { from: new Float32Array(40_000_001) }), /at most 40000000 values/],
  ];
  for (const [options, message] of refusals)
    assert.throws(() => new Batch(options), { name: "Error", message });

  const batch = new Batch(ramp(1));
  for (const time of [NaN, Infinity, "1", undefined]) assert.throws(() => batch.sample(time), /time must be/);
  assert.equal(batch.sample(0.5)[0], 4);
  batch.destroy();
  batch.destroy();
  assert.throws(() => batch.sample(0), /destroyed/);
});

test("the 2D canvas example draws, and moves when asked to", async (t) => {
  const page = await site.newPage(t, { reducedMotion: "reduce" });
  await page.goto(`${site.url}examples/canvas-batch/`);
  await until(page, () => document.querySelector("#time").oninput !== null);
  await frames(page);
  const { data: before } = await picture(page, "canvas");
  assert.ok(difference(before, Buffer.alloc(before.length, before.subarray(0, 4))) > 0.02);
  await page.getByLabel("Time").fill("1.5");
  await frames(page);
  assert.ok(difference(before, (await picture(page, "canvas")).data) > 0.02);
});
