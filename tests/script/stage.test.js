// What a script can do, on plain objects.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { record } from "../../pkg/script.js";
import { at, close, linear } from "./close.js";

test("a script loops on what it reads, and touches nothing while it records", async () => {
  const ball = { x: 0, rotate: 0 };
  const show = await record(async (stage) => {
    while (stage.get(ball, "x") < 300) {
      await Promise.all([
        stage.to(ball, { x: "+=100" }, linear(1)),
        stage.to(ball, { rotate: "-=360" }, linear(0.5)),
      ]);
      assert.deepEqual(ball, { x: 0, rotate: 0 });
    }
  });
  assert.deepEqual([show.duration, show.time, show.playing], [3, 0, false]);
  close(
    at(show, [2.25, 0.5, 9], () => [ball.x, ball.rotate]),
    [
      [225, -900],
      [50, -360],
      [300, -1080],
    ],
  );
});

test("twenty chained moves of 105 ms end at exactly 2.1 s", async () => {
  const show = await record(async (stage) => {
    for (let count = 0; count < 20; count++) await stage.to({ x: 0 }, { x: 1 }, { duration: 0.105 });
  });
  assert.equal(show.duration, 2.1);
});

test("only a property's first move shows its start from time 0", async () => {
  const [box, other] = [{ x: 0 }, { y: 0 }];
  const show = await record(async (stage) => {
    await stage.to(box, { x: 10 }, linear(1));
    await stage.wait(1);
    await Promise.all([stage.to(box, { x: [50, 60] }, linear(1)), stage.to(other, { y: [40, 0] })]);
  });
  assert.equal(other.y, 40);
  close(
    at(show, [0, 1.5, 2, 2.5], () => box.x),
    [0, 10, 50, 55],
  );
});

test("a new move takes over, and settles the promise of the old", async () => {
  const box = { x: 0, y: 0 };
  const settled = [];
  const show = await record(async (stage) => {
    stage.to(box, { x: 100 }, linear(2)).then(() => settled.push(stage.now));
    await stage.wait(0.5);
    await stage.to(box, { x: 0 }, linear(0.5));
  });
  assert.deepEqual([settled, show.duration], [[0.5], 1]);
  close(
    at(show, [0.75, 1, 1.5], () => box.x),
    [12.5, 0, 0],
  );

  await record(async (stage) => {
    const both = stage.to(box, { x: 100, y: 100 }, linear(2));
    await stage.wait(0.5);
    stage.set(box, { y: 0 });
    await both;
    assert.equal(stage.now, 2);
  });
});

test("a delayed move takes over when its delay ends", async () => {
  const box = { x: 0 };
  const show = await record((stage) => {
    stage.to(box, { x: "+=10" }, linear(1, { delay: 1 }));
    stage.to(box, { x: 100 }, linear(2));
  });
  close(
    at(show, [0.5, 1, 1.5, 2], () => box.x),
    [25, 50, 55, 60],
  );
});

test("an event behind many nested calls keeps its time", async () => {
  const nested = async (depth, action) =>
    depth === 0 ? action() : (await null, await nested(depth - 1, action));
  for (const depth of [20, 2000]) {
    const show = await record(async (stage) => {
      stage.wait(1.5).then(() => stage.mark("later"));
      await nested(depth, () => stage.wait(1));
      await nested(depth, () => stage.mark("due"));
    });
    assert.deepEqual(
      show.markers.map(({ time }) => time),
      [1, 1.5],
    );
  }
});

test("stagger, keyframes, functions, repeats and paths", async () => {
  const dots = [0, 1, 2].map(() => ({ x: 0, y: 0, rotate: 0 }));
  const xs = () => dots.map(({ x }) => x);
  const run = async (values, options, times, read = xs) => {
    const show = await record((stage) => stage.to(dots, values, options));
    const found = at(show, times, read);
    show.revert();
    return [show.duration, found];
  };
  close(await run({ x: (index) => 10 * (index + 1) }, linear(1, { stagger: 0.5 }), [1]), [2, [10, 10, 0]]);
  close(await run({ x: 10 }, linear(1, { stagger: -0.5 }), [1]), [2, [0, 5, 10]]);
  close(await run({ x: [null, 10, "+=30"] }, linear(2), [0.5, 1.5], () => dots[0].x), [2, [5, 25]]);
  close(await run({ x: 8 }, linear(1, { repeat: 2, pingPong: true }), [1.25, 3], () => dots[0].x), [
    3,
    [6, 8],
  ]);
  const place = () => Object.values(dots[0]);
  close(await run({ rotate: "auto" }, linear(4, { path: "M5 5h30v10" }), [1, 3.5], place), [
    4,
    [15, 5, 0],
    [35, 10, 90],
  ]);
});

test("easings go by the names of CSS and of other libraries", async () => {
  const expected = {
    "power2.out": 1 - 0.75 ** 3,
    inOutQuad: 0.125,
    none: 0.25,
    "steps(2, start)": 0.5,
    easeInCubic: 1 / 64,
  };
  for (const [ease, value] of Object.entries(expected)) {
    const box = { x: 0 };
    const show = await record((stage) => stage.to(box, { x: 1 }, { duration: 1, ease }));
    close(
      at(show, [0.25], () => box.x),
      value,
    );
  }
});

/** The offset from its goal of the default spring. */
function springOffset(offset, velocity, time) {
  const frequency = Math.sqrt(75);
  const swing =
    offset * Math.cos(frequency * time) + ((velocity + 5 * offset) / frequency) * Math.sin(frequency * time);
  return Math.exp(-5 * time) * swing;
}

test("a spring keeps the velocity that it finds, and settles when it looks at rest", async () => {
  const box = { x: 0 };
  let settled;
  const show = await record(async (stage) => {
    stage.to(box, { x: 200 }, linear(2));
    await stage.wait(1);
    await stage.to(box, { x: 0 }, { spring: true });
    settled = stage.now;
  });
  close(
    at(show, [1.1, 1.4], () => box.x),
    [0.1, 0.4].map((time) => springOffset(100, 100, time)),
    1e-3,
  );
  const tail = Array.from({ length: 200 }, (_, step) =>
    Math.abs(springOffset(100, 100, settled - 1 + step / 100)),
  );
  assert.ok(Math.max(...tail) <= 0.11 && settled < 2.6 && show.duration > settled, `${settled}`);
  assert.deepEqual(
    at(show, [show.duration], () => box.x),
    [0],
  );

  const text = await record((stage) => stage.to(box, { x: 10 }, { ease: "spring(1, 100, 10, 2)" }));
  close(
    at(text, [0.2], () => box.x),
    10 + springOffset(-10, 20, 0.2),
    1e-6,
  );
});

test("the loser of Promise.race keeps moving, and an idle wait adds no time", async () => {
  const box = { x: 0, y: 0 };
  const show = await record(async (stage) => {
    await Promise.race([
      stage.to(box, { x: 1 }, linear(1)),
      stage.to(box, { y: 3 }, linear(3)),
      stage.wait(9),
    ]);
    assert.equal(stage.now, 1);
  });
  assert.equal(show.duration, 3);
});

test("a cancelled flow stops where it is, and runs its finally", async () => {
  const [box, log] = [{ x: 0, y: 0 }, []];
  const show = await record(async (stage) => {
    const flow = stage.spawn(async (stage) => {
      try {
        stage.to(box, { y: 5 }, linear(1, { delay: 2 }));
        stage.span("unawaited", (stage) => stage.wait(5));
        for (;;) await stage.to(box, { x: "+=10" }, linear(1));
      } catch (error) {
        log.push(error.name);
        throw error;
      } finally {
        stage.to(box, { x: 999 });
        log.push(stage.now);
      }
    });
    await stage.wait(1.5);
    flow.cancel();
    log.push(await flow.ended, await stage.spawn((stage) => stage.wait(1)).ended);
  });
  assert.deepEqual(log, ["AbortError", 1.5, "cancelled", "finished"]);
  assert.deepEqual([show.duration, show.spans[0].end], [2.5, 1.5]);
  close(
    at(show, [2.5], () => [box.x, box.y]),
    [15, 0],
  );
});

test("race gives the first result, and cancels the others and what they race", async () => {
  const box = { x: 0 };
  const show = await record(async (stage) => {
    const endless = (stage) => stage.to(box, { x: 10 }, linear(1, { repeat: Infinity }));
    const result = await stage.race([
      (stage) => stage.race([endless]),
      async (stage) => (await stage.wait(2.5), "timer"),
    ]);
    assert.equal(result, "timer");
    await stage.wait(1);
  });
  close([show.duration, at(show, [3.5], () => box.x)], [3.5, 5]);
});

test("spans know their lane, their parent and what they follow", async () => {
  const second = (stage) => stage.wait(1);
  const show = await record(async (stage) => {
    await stage.span("deal", (stage) => stage.span("shuffle", second));
    await Promise.all(
      ["east", "west"].map((lane) => stage.lane(lane, (stage) => stage.span("sort", second))),
    );
    await stage.span("play", (stage) => stage.mark("go"));
  });
  assert.deepEqual(
    show.spans.map(({ name, lane, parent, after, start, end }) => [name, lane, parent, after, start, end]),
    [
      ["deal", null, null, [], 0, 1],
      ["shuffle", null, 0, [], 0, 1],
      ["sort", "east", null, [0], 1, 2],
      ["sort", "west", null, [0], 1, 2],
      ["play", null, null, [2, 3], 2, 2],
    ],
  );
});

test("hold stops the clock, and passes on a result or a failure", async () => {
  const show = await record(async (stage) => {
    stage.wait(1).then(() => stage.mark("other"));
    stage.mark(await stage.hold(sleep(20, "loaded")));
    await stage.hold(Promise.reject(new Error("lost"))).catch(({ message }) => stage.mark(message));
  });
  assert.deepEqual(
    show.markers.map(({ name, time }) => [name, time]),
    [
      ["loaded", 0],
      ["lost", 0],
      ["other", 1],
    ],
  );
});

test("random numbers depend on the seed alone", async () => {
  const draw = async (seed) => {
    let numbers;
    await record((stage) => (numbers = Array.from({ length: 2000 }, stage.random)), { seed });
    return numbers;
  };
  const [first, again, other] = await Promise.all([7, 7, 7.5].map(draw));
  assert.deepEqual(first, again);
  assert.notEqual(first[0], other[0]);
  close(first.reduce((sum, number) => sum + number) / 2000, 0.5, 0.03);
});

test("a script that cannot end is refused with the cause", async () => {
  const box = { x: 0 };
  const refusals = [
    [
      /endless/,
      async (stage) => {
        for (;;) await stage.wait(1);
      },
    ],
    [/endless/, (stage) => stage.wait(Infinity)],
    [/endless/, (stage) => void stage.to(box, { x: 1 }, { repeat: Infinity })],
    [
      /without spending time/,
      async (stage) => {
        for (;;) await stage.wait(0);
      },
    ],
    [
      /without spending time/,
      (stage) => {
        while (stage.now < 1);
      },
    ],
    [/not the stage's.*in "load"/, (stage) => stage.span("load", () => sleep(50))],
    [/not the stage's/, (stage) => void stage.spawn(() => new Promise(() => {}))],
  ];
  for (const [message, script] of refusals) await assert.rejects(record(script), message);
});

test("a script's own error rejects with its stack, from a spawned flow too", async () => {
  const culprit = async (stage) => {
    await stage.wait(1);
    throw new SyntaxError("mine");
  };
  for (const script of [culprit, (stage) => void stage.spawn(culprit), (stage) => stage.race([culprit])])
    await assert.rejects(record(script), { name: "SyntaxError", stack: /culprit/ });
});

test("bad input names the target, the property and the cause, and touches nothing", async () => {
  const ball = {
    x: 0,
    fill: "red",
    get area() {
      return 1;
    },
  };
  const refusals = [
    [{ x: NaN }, {}, /x of ball.*finite.*NaN/],
    [{ x: [0, Infinity] }, {}, /x of ball.*Infinity/],
    [{ x: "far" }, {}, /x of ball.*a number.*"far"/],
    [{ x: undefined }, {}, /x of ball.*undefined/],
    [{ z: 1 }, {}, /z of ball.*no such property/],
    [{ area: 2 }, {}, /area of ball.*read-only/],
    [{ fill: "+=1" }, {}, /fill of ball.*only a number/],
    [{ x: 1, duration: 1 }, {}, /duration of ball.*third argument/],
    [{ x: 1 }, { durtion: 1 }, /x of ball.*"durtion"/],
    [{ x: 1 }, { duration: -1 }, /duration.*-1/],
    [{ x: 1 }, { ease: "wobbly" }, /x of ball.*wobbly/],
    [{ x: 1 }, { spring: { stifness: 1 } }, /"stifness"/],
    [{ x: 1 }, { spring: { mass: 0 } }, /mass/],
    [{}, { path: "M0 0X" }, /ball.*path/],
  ];
  for (const [values, options, message] of refusals) {
    const script = (stage) => (stage.set(ball, { x: 5 }), stage.to(ball, values, options));
    await assert.rejects(record(script, { targets: { ball } }), message);
    assert.equal(ball.x, 0);
  }
  await assert.rejects(
    record((stage) => stage.to(null, { x: 1 })),
    /target.*null/,
  );
  await assert.rejects(
    record(() => {}, { sead: 1 }),
    /"sead"/,
  );
});

test("a refused call that the script catches leaves no move", async () => {
  const box = { x: 0 };
  const show = await record((stage) => {
    stage.to(box, { x: 10 }, linear(1));
    assert.throws(() => stage.to(box, { x: -50, y: 1 }));
  });
  close([show.duration, at(show, [0.5], () => box.x)], [1, 5]);
});
