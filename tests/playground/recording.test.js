// From a script to a document: moves, steps, errors and limits.
import assert from "node:assert/strict";
import test from "node:test";
import { linesRunning } from "../../www/playground/stretches.js";
import { assertNear } from "./close.js";
import { outcomeOf, problemOf, recorded } from "./recorded.js";

const LINEAR = '{ duration: 1, ease: "linear" }';

async function assertProblems(cases, options) {
  for (const [source, line, message] of cases) {
    const problem = await problemOf(source, options);
    assert.match(problem?.message ?? "it ran", message, source);
    assert.equal(problem.line, line, source);
  }
}

test("a document binds one track to each property that moves, by index", async () => {
  const scene = await recorded(`const ball = stage.circle({ x: 100, fill: "sky" });
    await stage.span("Roll", (stage) => stage.to(ball, { x: 300, fill: "rose" }, ${LINEAR}));
    console.log(ball.fill, ball.stroke, ball.radius, ball);`);
  assert.deepEqual(
    [scene.json.version, scene.json.tracks],
    [
      2,
      [
        [0, "x"],
        [0, "fill"],
      ],
    ],
  );
  assert.deepEqual(
    scene.json.score.tracks.map(({ moves }) => moves[0].span),
    [0, 0],
  );
  assert.deepEqual(scene.log, ['rose none 40 {"kind":"circle","x":300,"y":225,"fill":"rose"}']);
  assertNear(scene.shape("ball", 0.25), { x: 150 });
  assert.deepEqual(
    ["light", "dark"].map((theme) => scene.shape("ball", 1, { theme }).fill),
    ["#d9437c", "#ff7fae"],
  );
});

test("each line knows when its moves run", async () => {
  const { stretches } = await outcomeOf(`const ball = stage.circle();
    const hop = () => stage.to(ball, { x: "+=10" }, ${LINEAR});
    await hop();
    await stage.wait(1);`);
  assert.deepEqual(
    [0.5, 1.5].map((time) => linesRunning(stretches, time)),
    [[2, 3], [4]],
  );
});

test("functions, keyframes and the finer timings reach the executor", async () => {
  const scene = await recorded(`const dots = [0, 1, 2].map((x) => stage.circle({ x, y: 0 }));
    stage.set(dots, { radius: (i) => (dots[i - 1]?.radius ?? 0) + 5 });
    stage.to(new Set(dots), { x: (i, dot) => dot.x + 100 }, { ...${LINEAR}, stagger: { each: 1, from: "center" } });
    await stage.to(dots, { y: [0, 80, null] }, { ...${LINEAR}, times: [0, 0.25, 1], delay: (i) => i });`);
  assertNear(scene.shapes(0.25), [
    { x: 0, y: 80, radius: 5 },
    { x: 26, y: 0, radius: 10 },
    { x: 2, radius: 15 },
  ]);
  assert.equal(scene.duration, 3);
});

test("spans, races and spawned scripts give back what their scripts do", async () => {
  const scene = await recorded(`const ball = stage.circle({ x: 0 }), gift = { a: 1 };
    console.log((await stage.span("One", async () => gift)) === gift);
    console.log(await stage.race([(stage) => stage.to(ball, { x: 100 }, ${LINEAR}), async (stage) => (await stage.wait(0.5), "won")]));
    const loop = stage.spawn(async (stage) => { try { for (;;) await stage.wait(0.3); } finally { console.log("left"); } });
    await stage.wait(1);
    loop.cancel();
    console.log(await loop.ended, ball.x, stage.now);
    try { await stage.lane("Two", () => { throw gift; }); } catch (error) { console.log(error === gift); }`);
  assert.deepEqual(scene.log, ["true", "won", "left", "cancelled 50 1.5", "true"]);
});

test("a pause holds what came before it, and nothing after", async () => {
  const scene = await recorded(`const question = stage.text("6 × 7?");
    stage.caption("Think");
    await stage.wait(1);
    stage.pause("ask");
    const answer = stage.text("42");
    question.y = 100;
    stage.caption(null);
    stage.pause();
    question.remove();
    stage.pause();`);
  const seen = [0, 1, 2].map((pause) => {
    const [question, answer] = scene.shapes({ pause });
    return [question.visible, question.y, answer.visible, scene.caption({ pause })];
  });
  assert.deepEqual(seen, [
    [true, 225, false, "Think"],
    [true, 100, true, null],
    [false, 100, true, null],
  ]);
  assert.equal(scene.duration, 1);
});

test("each stretch has its easing, passes rest between them, and a spring takes a duration", async () => {
  const scene = await recorded(`const dot = stage.circle({ x: 0, y: 0 });
    await stage.to(dot, { x: [0, 40, 100] }, { duration: 2, ease: ["linear", "steps(2)"], repeat: 1, repeatDelay: 1 });
    console.log(stage.now);
    await stage.to(dot, { y: 100 }, { spring: { duration: 1, bounce: 0 } });`);
  const xs = [0.5, 1.25, 1.75, 2.5, 3.5].map((time) => scene.shape("dot", time).x);
  assertNear([scene.log, xs], [["5"], [20, 40, 70, 100, 20]]);
  const ys = [5.1, 5.3, 5.6, 6].map((time) => scene.shape("dot", time).y);
  assert.ok(ys.every((y, at) => y > (ys[at - 1] ?? 0) && y <= 100) && ys[3] > 99, `${ys}`);
});

test("a plain object's numbers read as they move", async () => {
  const scene = await recorded(`const v = { a: 0 };
    stage.to(v, { a: 10 }, ${LINEAR});
    await stage.wait(0.5);
    console.log(v.a, stage.get(v, "a"), v);`);
  assert.deepEqual([scene.log, scene.duration], [['5 5 {"a":5}'], 1]);
  await assertProblems([['\nstage.to({ a: "x" }, { a: 1 });', 2, /stage\.value/]]);
});

test("a script may keep its own things on a shape", async () => {
  const scene = await recorded(`const cell = stage.rect();
    Object.assign(cell, { label: "A", fixed: true, bounds: 3, value: 7 });
    console.log(cell.label, cell.fixed, cell.bounds, cell.value);`);
  assert.deepEqual(scene.log, ["A true 3 7"]);
});

test("a mistake is named on its line", () =>
  assertProblems([
    ["for (let i = 0; i < 3; i++) await stage.wait(1);\n\nnope();", 3, /'nope' is not defined/],
    ["let a = 1;\nlet b = ;", 2, /syntax error/],
    ['\nJSON.parse("{");', 2, /^(?!syntax error)/],
    ["\nstage.circle({ radios: 3 });", 2, /a circle has no property "radios"/],
    ['\n\nstage.rect({ fill: "reddish" });', 3, /reddish/],
    ['const a = stage.rect();\nstage.to(a, { fill: ["red", "reddish"] });', 2, /reddish/],
    ["const a = stage.rect();\nawait stage.to(a, { x: NaN });", 2, /x must be a finite number, not NaN/],
    ["const a = stage.rect();\nawait stage.to(a, { x: a.nope });", 2, /not undefined/],
    ["const a = stage.rect();\nawait stage.to(a, { x: 1 }, { duration: NaN });", 2, /duration.*NaN/],
    ["\nstage.rect({ x: () => 1 });", 2, /not a function/],
    ["const a = stage.rect();\nstage.to(a, { x: 1, duration: 2 });", 2, /the third argument/],
    ["const a = stage.rect();\nstage.to(a, { x: 1 }, null);", 2, /options of a move must be an object/],
    ["const a = stage.value(1);\nstage.rect({ x: a });", 2, /not a value.*a\.value/],
    ["const a = stage.value(1);\nstage.rect({ x: 2 * a });", 2, /a\.value/],
    ["function f(n) {\nif (n) return f(n - 1);\nnope(); }\nf(3);", 3, /'nope'/],
    ['const a = stage.rect();\na.color = "red";', 2, /a rect has no property "color". Use fill/],
    ["const a = stage.text();\na.bold = true;", 2, /bold cannot change/],
    ["stage.ellipse();", 1, /the stage has no "ellipse"/],
    ['stage.path({ d: "M0 0 L" });', 1, /path/],
    ['stage.tile("bamboo-10");', 1, /no tile has the face "bamboo-10"/],
    ["const a = stage.group();\nstage.group({ parent: a }).add(a);", 2, /cannot be in itself/],
    ["const a = stage.rect();\nawait stage.to(a, { x: 1 }, { repeat: Infinity });", 2, /never ends/],
    [
      "const a = stage.rect();\nstage.to(a, { x: 1 }, { repeat: Infinity });",
      2,
      /give repeat a finite number/,
    ],
    ["await new Promise(() => {});", undefined, /a promise that never settles/],
    ["\nsetTimeout(() => {}, 1);", 2, /There is no clock here/],
  ]));

test("an error that nothing awaits is reported, and one that is handled is not", async () => {
  const BAD = "async function bad() { await stage.wait(1);\nnope(); }\n";
  await assertProblems([
    ...[
      "[1, 2].forEach(async () => bad());",
      "Promise.all([bad()]).finally(() => {});",
      'stage.span("Step", bad);',
      "stage.spawn(bad);",
      "await new Promise((resolve) => bad().then(resolve));",
      "new Promise((resolve, reject) => bad().then(resolve, reject));",
    ].map((use) => [BAD + use, 2, /'nope'/]),
    ["stage.wait(1).then(() =>\nnope());", 2, /'nope'/],
    ['\nPromise.reject(new Error("by hand"));', 2, /by hand/],
    ['new Promise((_, reject) =>\nstage.wait(1).then(() => reject(new Error("later"))));', 2, /later/],
    ["new Promise(() => {\nnope(); });", 2, /'nope'/],
  ]);
  const handled = `const later = bad(); await stage.wait(2);
    try { await later; } catch {}
    try { await Promise.all([bad(), bad()]); } catch ({ message }) {}
    try { await Promise.reject(new Error()); } catch {}
    bad().catch(() => {});
    Promise.reject(1).catch(() => {});
    await new Promise((resolve, reject) => (resolve(), reject(2)));
    await Promise.allSettled([bad(), Promise.reject(3)]);
    await Promise.any([bad(), stage.wait(3)]);
    stage.spawn(async (stage) => { await stage.wait(9); }).cancel();
    if (!(later instanceof Promise) || Promise.resolve(later) !== later) nope();`;
  assert.equal(await problemOf(BAD + handled), undefined);
});

test("an endless script meets a count, on its line", async () => {
  const STEPS = /stopped: it has taken more than 200,000 steps/;
  await assertProblems(
    [
      ["stage.circle();\n\nwhile (true) {}", 3, STEPS],
      ["let n = 0;\nfor (;;) {\n  try { for (;;) n++; } catch {}\n}", 3, STEPS],
      ["const a = stage.circle();\nwhile (a.x < 700) {}", 2, STEPS],
      ["\nfor (;;) await stage.wait(1);", 2, STEPS],
      ["\nfor (;;) await 0;", 2, STEPS],
      [
        "\nstage.rect().follow(() => ({ x: stage.now % 7 }));\nawait stage.wait(9000);",
        2,
        /let fewer shapes follow/,
      ],
      [
        "const sum = () => { for (let i = 0; i < 9; i++); };\nfor (const a of [1]) sum();\ndo sum(); while (true);",
        3,
        STEPS,
      ],
      [
        "for (let i = 0; i < 9; i++) {}\nconst fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));\nfib(90);",
        2,
        STEPS,
      ],
      ["const a = stage.circle();\nfor (;;) stage.to(a, { x: 1 });", 2, STEPS],
      ["\nconst again = () => Promise.resolve().then(again);\nagain();", 2, STEPS],
    ],
    { maxSteps: 200_000 },
  );
});

test("a long script reports its progress", async () => {
  const reports = [];
  const onprogress = (progress) => reports.push(progress);
  const source = "const a = stage.circle(); for (let i = 0; i < 2000; i++) await stage.to(a, { x: i });";
  assert.equal(await problemOf(source, { onprogress }), undefined);
  assert.ok(
    reports.length > 2 &&
      reports.every(({ moves, time }, at) => moves > (reports[at - 1]?.moves ?? 0) && time > 0),
  );
});

test("a flood fill recurses through every cell, and an endless recursion is named", async () => {
  const scene = await recorded(`const seen = new Set();
    function fill(i, j) {
      if (i < 0 || j < 0 || i > 31 || j > 31 || seen.has(i * 32 + j)) return;
      seen.add(i * 32 + j);
      stage.rect({ x: i, y: j });
      fill(i + 1, j), fill(i - 1, j), fill(i, j + 1), fill(i, j - 1);
    }
    fill(0, 0);`);
  assert.equal(scene.json.shapes.length, 1024);
  await assertProblems([["const down = (n) =>\n1 + down(n + 1);\ndown(0);", 2, /calls go too deep/]]);
  const sum = (depth) => `const sum = (n) => (n > 1 ? n + sum(n - 1) : 1);\nconsole.log(sum(${depth}));`;
  assert.deepEqual((await recorded(sum(20_000))).log, [`${(20_000 * 20_001) / 2}`]);
  await assertProblems([[sum(20_001), 1, /calls go too deep/]]);
  const mutual = await problemOf("const a = () => b() + 1, b = () => a() + 1;\na();");
  assert.match(mutual.message, /calls go too deep/);
});

test("a function that calls itself gives what it does in any JavaScript", async () => {
  const bodies = [
    "return f(9); function f(n) { return n < 2 ? n : f(n - 1) + f(n - 2); }",
    "const f = (m, n) => (m === 0 ? n + 1 : n === 0 ? f(m - 1, 1) : f(m - 1, f(m, n - 1))); return f(2, 3);",
    "var seen = [], f = function (n, ...rest) {\n seen.push(n)\n if (n) f(n - 1, ...rest, n)\n seen.push(rest)\n }; f(3); return seen;",
    "function f(n) { try { if (!n) throw 'up'; return f(n - 1); } catch (e) { if (n < 3) throw e + n; return e; } } return f(5);",
    "function f(a) { return Array.isArray(a) ? [f(a.length), ...a.map((b) => f(b))] : `${a}`; } return f([1, [2, 3]]);",
    "let calls = 0, f = (n) => (calls++, n < 2 ? n : f(n - 1) + f(n - 2)); const g = f, known = {}; f = (n) => (known[n] ??= g(n)); return [f(15), calls];",
    "function f(n) { if (n) { const f = (k) => -k; return f(n); } } return f(4);",
    "function f() { return arguments[0] ? f(arguments[0] - 1) + 1 : 0; } return f(3);",
    "function f(n, k = n ? f(n - 1) : 1) { return { k, m() { return f(0).k; } }; } return f(2).m();",
    "function outer(n) { const inner = (k) => (k ? inner(k - 1) + outer(0) : 0); return n ? outer(n - 1) + inner(n) : 1; } return outer(4);",
  ];
  const scene = await recorded(bodies.map((body) => `console.log([(() => { ${body} })()]);`).join("\n"));
  assert.deepEqual(
    scene.log,
    bodies.map((body) => JSON.stringify([new Function(body)()])),
  );
});

test("a limit is allowed, and one more is refused", async () => {
  const nested = (depth) =>
    `let parent;\nfor (let i = 0; i < ${depth}; i++) parent = stage.group({ parent });`;
  const wrapped = (depth) =>
    `let g = stage.circle();\nfor (let i = 0; i < ${depth}; i++) g = stage.group([g]);`;
  const moves = `const dots = Array.from({ length: 1000 }, () => stage.circle());
    for (let i = 0; i < 100; i++) await stage.to(dots, { x: i, y: i });\n`;
  for (const source of [nested(64), wrapped(64), "stage.circle({ x: 1e6 });"])
    assert.equal(await problemOf(source), undefined);
  await assertProblems([
    [nested(65), 2, /at most 64 deep/],
    [wrapped(65), 2, /at most 64 deep/],
    ["stage.circle({ x: 5e6 });", 1, /x must be a number from -1,000,000 to 1,000,000, not 5000000/],
    ["const a = stage.circle();\nstage.to(a, { x: [0, 5e6] });", 2, /not 5000000/],
    ['const a = stage.circle({ x: 9e5 });\nstage.to(a, { x: "+=9e5" });', 2, /not 1800000/],
    ["\nfor (;;) stage.sphere();", 2, /more than 2000 solids/],
    // The line shows that the 200,000 before it were allowed.
    [`${moves}dots[0].x = 0;`, 3, /more than 200000 moves/],
  ]);
});

test("a file may have a #! line and an empty export, and its lines keep their numbers", async () => {
  const heads = ["#!/usr/bin/env node\n", "export {};\n", "export { }\r\n", "export {\n}"];
  for (const head of heads) {
    const scene = await recorded(`${head}\nawait stage.wait(2)\nexport {}\nconsole.log("export {}")`);
    assert.deepEqual([scene.duration, scene.log], [2, ["export {}"]]);
    const { message, line } = await problemOf(`${head}\nlet a = ;`);
    assert.deepEqual([/export/.test(message), line], [false, 3]);
  }
  assert.match((await problemOf("const a = 1;\nexport { a };")).message, /cannot export/);
});

test("a name from Python or Manim is answered with JavaScript's", async () => {
  const advice = { "sin(1)": /defined. Write Math.sin$/, "np.sin(1)": /is in Math/, BLUE: /"sky"/ };
  for (const [source, words] of Object.entries(advice))
    assert.match((await problemOf(source)).message, words);
});
