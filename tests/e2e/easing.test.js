// `ease` against the browser's own easing, which a Web Animation reports as its progress.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { useSite } from "./harness.js";

const site = useSite();
const TOLERANCE = 1e-4;
/** An optional list of `valid` and `invalid` strings from web-platform-tests, beside the checkout. */
const CONFORMANCE = new URL("../../../shared/data/css-easing.json", import.meta.url);

const VALID = [
  ...["linear", "ease", "ease-in", "ease-out", "ease-in-out", "step-start", "step-end", " EASE-In "],
  "cubic-bezier(.34, 1.56, .64, 1)",
  "cubic-bezier(1, 0, 0, 1)",
  "cubic-bezier(0, 1, 0, 1)",
  "cubic-bezier(0, 0, 0, 0)",
  "Cubic-Bezier(+5e-1,-4,/* x2 */.5,4)",
  "cubic-bezier(calc(1 - .9), calc(1 / 3), min(1, 7), max(.2, .6))",
  ...["start", "end", "jump-start", "jump-end", "jump-none", "jump-both"].map((at) => `steps(8, ${at})`),
  "steps(3",
  "steps(calc(2.6))",
  "steps(calc(-3), start)",
  "linear(1, 0)",
  "linear(0, 0,5, 1)",
  "linear(0, .25 75%, 1)",
  "linear(.2 25%, .9 75%)",
  "linear(0 50%, 1 50%)",
  "linear(0, .3 50%, .7 50%, 1)",
  "linear(0 0%, .4 0%, 1 100%, .5 100%)",
  "linear(0 80%, .5 20%, 1)",
  "linear(-1 -50%, .1, 2 150%)",
  "linear(0, .6 calc(10% * 3) clamp(50%, 1%, 90%), 1)",
];

const INVALID = [
  ...["", "nothing", "ease-inn", "ease, ease", "ease ease", "linear (0, 1)", '"ease"', "ease()"],
  "cubic-bezier(0 0 1 1)",
  "cubic-bezier(0, 0, 1, 1,)",
  "cubic-bezier(0, 0, 1.01, 1)",
  "cubic-bezier(0%, 0, 1, 1)",
  "cubic-bezier(0, 0, 1, 1))",
  "cubic-bezier(0,25, 0,1, 0,25, 1)",
  ...["steps()", "steps(-1)", "steps(2.0)", "steps(1e1)", "steps(2 end)", "steps(end, 2)", "steps(2,)"],
  ...["linear(0,, 1)", "linear(0, 1,)", "linear(0 1, 1)", "linear(0px, 1)", "linear(0, calc(1 +1))"],
];

/** Valid strings of every function, the same on each run. */
function randomEasings(count) {
  let state = 2024;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const whole = (least, most) => least + Math.floor(random() * (most - least + 1));
  const real = (least, most) => (least + random() * (most - least)).toFixed(3);
  const list = (length, item) => Array.from({ length }, item);
  const stop = () => [real(-1, 2), ...list(whole(0, 2), () => `${real(-20, 120)}%`)].join(" ");
  const makers = [
    () => `cubic-bezier(${list(2, () => `${real(0, 1)}, ${real(-2, 3)}`).join(", ")})`,
    () => `steps(${whole(2, 40)}, jump-${["start", "end", "none", "both"][whole(0, 3)]})`,
    () => `linear(${list(whole(2, 9), stop).join(", ")})`,
  ];
  return list(count, (_, index) => makers[index % makers.length]());
}

/** For each string, what `ours` and the `browser` make of it: 129 values, or an error's message. */
async function compare(t, easings) {
  const page = await site.blank(t);
  const results = await page.evaluate((easings) => {
    // These are exact in binary, so that both sides agree on which side of a jump they are.
    const places = Array.from({ length: 129 }, (_, index) => index / 128);
    const browserEase = (easing, progress) => {
      const animation = new Animation(
        new KeyframeEffect(null, null, { easing, duration: 1000, fill: "both" }),
      );
      animation.currentTime = 1000 * progress;
      return animation.effect.getComputedTiming().progress;
    };
    const sample = (curve, easing) => {
      try {
        return places.map((progress) => curve(easing, progress));
      } catch (error) {
        return error.message;
      }
    };
    return JSON.stringify(
      easings.map((easing) => ({
        easing,
        ours: sample(window.ease, easing),
        browser: sample(browserEase, easing),
      })),
    );
  }, easings);
  return JSON.parse(results);
}

async function assertAgreement(t, easings) {
  const results = await compare(t, easings);
  const gaps = results.map(({ easing, ours, browser }) => {
    assert.ok(Array.isArray(ours), `${easing}: ${ours}`);
    assert.ok(Array.isArray(browser), `${easing}: ${browser}`);
    return Math.max(...ours.map((value, index) => Math.abs(value - browser[index])));
  });
  assert.deepEqual(
    easings.filter((_, index) => gaps[index] > TOLERANCE),
    [],
  );
  t.diagnostic(`${gaps.length} easings differ by at most ${Math.max(...gaps).toExponential(1)}`);
}

async function assertRefusal(t, easings) {
  for (const { easing, ours, browser } of await compare(t, easings)) {
    assert.equal(typeof browser, "string", `the browser accepts ${easing}`);
    assert.match(String(ours), /^invalid easing at character \d+: ./, easing);
  }
}

test("ease agrees with the browser on every kind of easing", (t) => assertAgreement(t, VALID));

test("ease agrees with the browser on random easings", (t) => assertAgreement(t, randomEasings(300)));

test("what the browser refuses, ease refuses with a place and a reason", (t) => assertRefusal(t, INVALID));

test("ease passes the conformance strings", { skip: !existsSync(CONFORMANCE) }, async (t) => {
  const { valid, invalid } = JSON.parse(readFileSync(CONFORMANCE, "utf8"));
  await assertAgreement(t, valid);
  await assertRefusal(t, invalid);
});

test("ease takes the names of easings.net, and refuses arguments that make no sense", async (t) => {
  const page = await site.blank(t);
  assert.equal(await page.evaluate(() => window.ease(" EASEinoutcubic;", 0.25)), 4 * 0.25 ** 3);
  // GSAP's name for linear, which CSS does not have.
  assert.equal(await page.evaluate(() => window.ease("none", 0.25)), 0.25);
  await assert.rejects(
    page.evaluate(() => window.ease("ease", NaN)),
    /progress must be a finite number/,
  );
  await assert.rejects(
    page.evaluate(() => window.ease(undefined, 0.5)),
    /an easing must be/,
  );
});
