import assert from "node:assert/strict";

/** Compares numbers, or lists of them to any depth. */
export function close(actual, expected, tolerance = 1e-9) {
  const [found, wanted] = [[actual].flat(9), [expected].flat(9)];
  const agree =
    found.length === wanted.length && found.every((one, at) => Math.abs(one - wanted[at]) <= tolerance);
  assert.ok(agree, `${JSON.stringify(actual)} is not within ${tolerance} of ${JSON.stringify(expected)}`);
}

/** What `read` gives at each of these times. */
export const at = (show, times, read) => times.map((time) => (show.seek(time), read()));

export const linear = (duration, more) => ({ duration, ease: "linear", ...more });
