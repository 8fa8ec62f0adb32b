// Which frames and captions an export has. No browser is needed.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { webVtt } from "../../www/export/captions.js";
import { inMemory } from "../../www/export/destination.js";
import { countFrames, framesOf, lengthOf } from "../../www/export/frames.js";
import { Repeats } from "../../www/export/repeats.js";
import { FORMATS, checkGifSize, findFaults } from "../../www/export/plan.js";

const ENDLESS = { duration: Infinity, pauses: [] };
const SEEDED = { seed: 22 };
const shown = (range, run) =>
  [...framesOf({ format: "mp4", ...range }, run)].map(({ time, step }) =>
    step ? `step ${step}` : Number(time.toFixed(3)),
  );

test("a GIF's frames fill any range, and none is too short for a browser to honour", () => {
  for (const fps of [1, 7, 23.976, 30, 41, 50]) {
    for (let hundredths = 100; hundredths < 200; hundredths++) {
      const list = [...framesOf({ format: "gif", from: 0.1, to: 0.1 + hundredths / 100, fps }, ENDLESS)];
      const delays = list.map(({ start, end }) => Math.round(100 * end) - Math.round(100 * start));
      assert.equal(
        delays.reduce((sum, delay) => sum + delay),
        hundredths,
      );
      assert.ok(Math.min(...delays) >= 2 && Math.max(...delays) <= 200 / fps, `${fps} fps: ${delays}`);
    }
  }
});

test("a scene's end gets a frame, and the end of a loop or of a part does not", () => {
  const [range, finite] = [
    { from: 0, to: 1, fps: 2 },
    { duration: 1, pauses: [] },
  ];
  assert.deepEqual(shown(range, finite), [0, 0.5, 1]);
  assert.deepEqual(shown({ ...range, rate: -1 }, finite), [1, 0.5, 0]);
  assert.deepEqual(shown(range, ENDLESS), [0, 0.5]);
  assert.deepEqual(shown(range, { ...finite, duration: 2 }), [0, 0.5]);
  assert.deepEqual(shown({ ...range, to: 0 }, { ...finite, duration: 0 }), [0]);
});

test("each pause is held, also when several share an instant", () => {
  const [range, talk] = [
    { from: 0, to: 2, fps: 2, hold: 1 },
    { duration: 2, pauses: [1, 1, 2] },
  ];
  const [one, two, three] = [1, 2, 3].map((step) => Array(2).fill(`step ${step}`));
  assert.deepEqual(shown(range, talk), [0, 0.5, ...one, ...two, 1, 1.5, ...three, 2]);
  assert.deepEqual(shown({ ...range, rate: -2 }, talk), [...three, 2, ...two, ...one, 1, 0]);
  assert.deepEqual(shown({ ...range, hold: 0 }, talk), [0, 0.5, 1, 1.5, 2]);
  assert.deepEqual(shown({ ...range, to: 1 }, talk), [0, 0.5]);
});

test("any talk's frames follow on from each other, and never go back to an earlier picture", () => {
  const tenths = fc.integer({ min: 0, max: 50 }).map((count) => count / 10);
  const check = (times, hold, fps) => {
    const run = { duration: 5, pauses: times.sort((a, b) => a - b) };
    const range = { format: "mp4", from: 0, to: 5, fps, hold };
    const frames = [...framesOf(range, run)];
    assert.equal(frames.length, countFrames(range, run));
    assert.ok(Math.abs(lengthOf(range, run) - (5 + hold * times.length + 1 / fps)) < 1e-9);
    frames.slice(1).forEach(({ start, time, step }, at) => {
      const before = frames[at];
      assert.equal(start, before.end);
      const isLater = time > before.time || (time === before.time && (step ?? Infinity) >= before.step);
      assert.ok(isLater || at === frames.length - 2, JSON.stringify([before, frames[at + 1]]));
    });
    for (const index of times.keys()) {
      const held = frames.filter(({ step }) => step === index + 1).length;
      assert.ok(Math.abs(held - hold * fps) < 1.5, `${held} frames`);
    }
  };
  fc.assert(
    fc.property(fc.array(tenths, { maxLength: 6 }), tenths, fc.integer({ min: 1, max: 60 }), check),
    SEEDED,
  );
});

test("each limit is met exactly, and blamed on its own field", () => {
  const plan = { format: "mp4", width: 4096, height: 16, from: 0, to: FORMATS.mp4.maxFrames / 100, fps: 100 };
  const blamed = (change, duration = Infinity) => [
    ...findFaults({ ...plan, ...change }, { duration, pauses: [] }).keys(),
  ];
  assert.deepEqual(blamed({}), []);
  assert.deepEqual(blamed({ to: 3600, fps: 120 }), []);
  assert.deepEqual(blamed({ width: 4098, height: 17 }), ["width", "height"]);
  assert.deepEqual(blamed({ format: "gif" }), ["width", "fps"]);
  assert.deepEqual(blamed({ format: "gif", width: 16, fps: 1, to: 10_001 }), ["to"]);
  assert.deepEqual(blamed({ from: -1, fps: NaN, hold: -1 }), ["from", "fps", "hold"]);
  for (const to of [plan.to + 0.01, 0, Infinity]) assert.deepEqual(blamed({ to }), ["to"]);
  assert.deepEqual(blamed({}, 60), ["to"]);
  checkGifSize(500e6);
  assert.throws(() => checkGifSize(500e6 + 1), /limit of 500 MB/);
});

test("captions are timed by the file, and their words stay words", () => {
  const frames = framesOf(
    { format: "mp4", from: 0, to: 4000, fps: 1, hold: 2 },
    { duration: 4000, pauses: [1] },
  );
  const captionAt = ({ time, step }) => {
    if (time < 1 || step) return "Is a < b & b --> c?";
    return time >= 3700 && time < 3701 ? "Yes.\n\nIt is." : null;
  };
  assert.equal(
    webVtt(frames, captionAt),
    "WEBVTT\n\n00:00:00.000 --> 00:00:03.000\nIs a &lt; b &amp; b --&gt; c?\n\n" +
      "01:01:42.000 --> 01:01:43.000\nYes.\nIt is.\n",
  );
  assert.equal(
    webVtt([{ start: 0, end: 1 }], () => null),
    undefined,
  );
});

test("pieces written in any order make the file that an array would hold", async () => {
  const piece = fc.record({ position: fc.nat(40), data: fc.uint8Array({ minLength: 1, maxLength: 12 }) });
  const check = async (pieces) => {
    const { stream, read } = inMemory();
    const [writer, expected] = [stream.getWriter(), []];
    for (const { position, data } of pieces) {
      await writer.write({ position, data });
      data.forEach((byte, at) => (expected[position + at] = byte));
    }
    assert.deepEqual(new Uint8Array(await (await read()).arrayBuffer()), Uint8Array.from(expected));
  };
  await fc.assert(fc.asyncProperty(fc.array(piece), check), SEEDED);
});

test("a still stretch is encoded only in part, and every frame still decodes to its picture", () => {
  const stays = fc.array(fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 400 })), {
    minLength: 1,
    maxLength: 30,
  });
  const check = (counts, fps) => {
    const repeats = new Repeats(fps);
    const encoded = counts.flatMap((count, picture) =>
      [...repeats.toEncode(count)].map((frame) => ({ ...frame, picture })),
    );
    const written = encoded
      .flatMap((packet) => [...repeats.toWrite(packet.index, packet)])
      .concat([...repeats.copies()]);
    const pictures = counts.flatMap((count, picture) => Array(count).fill(picture));
    assert.deepEqual(
      written.map(([frame, { picture }]) => [frame, picture]),
      [...pictures.entries()],
    );
    // A frame that is no key frame can be decoded only after the one that was encoded before it.
    written.forEach(([, { index, isKey }], at) => assert.ok(isKey || written[at - 1][1].index === index - 1));
  };
  fc.assert(fc.property(stays, fc.integer({ min: 1, max: 60 }), check), SEEDED);
  assert.equal([...new Repeats(30).toEncode(3600 * 30)].length, 2 * 30);
});
