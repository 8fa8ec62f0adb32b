import assert from "node:assert/strict";

/** A quarter of a pixel at 1080p, in the field's units. */
export const QUARTER_PIXEL = 450 / 1080 / 4;

/** Compares the members that `expected` has. Numbers may differ by the tolerance. */
export function assertNear(actual, expected, tolerance = 1e-6, where = "") {
  if (typeof expected === "number")
    assert.ok(Math.abs(actual - expected) <= tolerance, `${where} is ${actual}, not ${expected}`);
  else if (typeof expected !== "object")
    assert.equal(actual, expected, `${where} is ${actual}, not ${expected}`);
  else for (const name in expected) assertNear(actual[name], expected[name], tolerance, `${where} ${name}`);
}

/** Times through a scene that fall in step with nothing, and its two ends. */
export const timesOf = ({ duration }, count = 150) => [
  0,
  ...Array.from({ length: count }, (_, at) => duration * (((at + 1) * 0.6180339887) % 1)),
  duration,
];
