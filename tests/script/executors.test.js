// Random scripts give the same score in Rust and in JavaScript, and each reads the other's files.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { load, record } from "../../pkg/script.js";
import { ROOT } from "../../scripts/lib/server.js";
import { at, close } from "./close.js";

const TRACKS = ["a", "b", "c"];
const newBox = () => ({ a: 0, b: 0, c: 0 });

const common = { track: fc.nat(2), goal: fc.integer({ min: -100, max: 100 }) };
const { steps } = fc.letrec((tie) => ({
  step: fc.oneof(
    { maxDepth: 3, depthIdentifier: "nesting" },
    fc.record({
      ...common,
      do: fc.constantFrom("to", "to", "spring", "wait", "mark"),
      ease: fc.constantFrom("linear", "ease", "back.out", "steps(3)"),
    }),
    fc.record({
      ...common,
      do: fc.constantFrom("all", "race", "span", "lane", "if", "spawn", "cancel"),
      branches: fc.array(tie("steps"), { minLength: 1, maxLength: 3 }),
    }),
  ),
  steps: fc.array(tie("step"), { minLength: 1, maxLength: 4 }),
}));

/**
 * Gives every step its own name and length, and starts each branch with a wait. The executors may
 * order the events of one instant differently, so no two flows are to act at once.
 */
function untied(steps, counter = { count: 0 }) {
  return [{ do: "wait" }, ...steps].map((step) => ({
    ...step,
    name: `step ${++counter.count}`,
    seconds: 0.1 + (Math.sqrt(counter.count + 0.37) % 0.7),
    branches: step.branches?.map((branch) => untied(branch, counter)),
  }));
}

async function run(stage, box, steps) {
  for (const { do: action, track, goal, seconds, ease, name, branches = [] } of steps) {
    const scripts = branches.map((branch) => (stage) => run(stage, box, branch));
    const values = { [TRACKS[track]]: goal };
    if (action === "to") await stage.to(box, values, { duration: seconds, ease });
    if (action === "spring") await stage.to(box, values, { spring: true });
    if (action === "wait") await stage.wait(seconds);
    if (action === "mark") stage.mark(name);
    if (action === "all") await Promise.all(scripts.map((script) => script(stage)));
    if (action === "race") await stage.race(scripts);
    if (action === "span" || action === "lane") await stage[action](name, scripts[0]);
    if (action === "if" && stage.get(box, TRACKS[track]) < goal) await scripts[0](stage);
    if (action === "spawn") stage.spawn(scripts[0]);
    if (action === "cancel") {
      const flow = stage.spawn(scripts[0]);
      await stage.wait(seconds);
      flow.cancel();
    }
  }
}

/** A saved score's words, and its numbers: its times, and its values at 60 times up to `duration`. */
async function contents(json, duration) {
  const box = newBox();
  const show = await load(json, { box });
  const byName = (list) => list.toSorted((one, other) => one.name.localeCompare(other.name));
  const [spans, markers] = [byName(show.spans), byName(show.markers)];
  const times = Array.from({ length: 60 }, (_, step) => (duration * step) / 59);
  return {
    words: [...spans, ...markers].map(({ name, lane, parent }) => [name, lane, show.spans[parent]?.name]),
    times: [show.duration, spans.map(({ start, end }) => [start, end]), markers.map(({ time }) => time)],
    values: at(show, times, () => Object.values(box)),
  };
}

test("random scripts give the same score in both executors", async () => {
  const cases = [];
  for (const script of fc.sample(steps, { seed: 14, numRuns: 200 }).map((steps) => untied(steps))) {
    const box = newBox();
    const show = await record((stage) => run(stage, box, script), { targets: { box } });
    cases.push({ script, saved: show.toJSON(), duration: show.duration });
  }
  const output = execFileSync(
    "cargo",
    ["run", "--quiet", "--package", "gasket-motion-script", "--example", "interpret"],
    {
      cwd: ROOT,
      input: cases.map(({ script, saved }) => JSON.stringify([script, saved])).join("\n"),
      encoding: "utf8",
      maxBuffer: Infinity,
    },
  );
  const answers = output.trim().split("\n");
  assert.equal(answers.length, cases.length);
  for (const [index, { script, saved, duration }] of cases.entries()) {
    const ours = await contents(saved, duration);
    for (const json of JSON.parse(answers[index])) {
      const theirs = await contents(json, duration);
      try {
        assert.deepEqual(ours.words, theirs.words);
        close(ours.times, theirs.times, 1e-6);
        close(ours.values, theirs.values, 1e-3);
      } catch (error) {
        assert.fail(`script ${index}: ${JSON.stringify(script)}\n${error.message}`);
      }
    }
  }
});

test("the pinned file of version 1 plays, and is saved unchanged", async () => {
  const text = readFileSync(`${ROOT}crates/engine/tests/score/version-1.json`, "utf8");
  const ball = { x: 0, place: { x: 0, y: 0, z: 0 }, turn: [0, 0, 0, 0], fill: "", visible: false };
  const box = { top: "" };
  const show = await load(text, { ball, "#box": box });
  show.seek(0.25);
  assert.deepEqual(ball, {
    x: 20,
    place: { x: 1, y: 2, z: 3 },
    turn: [0, 0, 0, 1],
    fill: "rgb(255, 255, 255)",
    visible: false,
  });
  show.seek(Infinity);
  assert.deepEqual([ball.x, ball.place, ball.visible, box.top], [10, { x: 3, y: 2, z: 1 }, true, "100px"]);
  assert.deepEqual(show.toJSON(), JSON.parse(text));
});

test("the pinned file of version 2 plays its rests and its steps", async () => {
  const text = readFileSync(`${ROOT}crates/engine/tests/score/version-2.json`, "utf8");
  const ball = { x: 0, y: 0 };
  const show = await load(text, { ball });
  close(
    at(show, [0.25, 1.25, 2], () => [ball.x, ball.y]),
    [20, 5, 80, 7, 40, 7],
  );
  const steps = [1, 2].map((step) => ((show.step = step), ball.y));
  assert.deepEqual([steps, show.duration], [[4, 6], 2.5]);
  assert.deepEqual(show.toJSON(), JSON.parse(text));
});
