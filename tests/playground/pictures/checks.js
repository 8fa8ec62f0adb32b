import assert from "node:assert/strict";

/** Every number of `expected`, which may be a list or an object, is matched to within `tolerance`. */
export function near(actual, expected, tolerance = 0.15) {
  if (typeof expected === "object")
    return Object.keys(expected).forEach((key) => near(actual[key], expected[key], tolerance));
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);
}

/** The shapes of a kind that show at a time. */
export const showing = (scene, kind, time = scene.duration) =>
  scene.shapes(time).filter((shape) => shape.kind === kind && shape.visible);

/** Where axes of the default size and place put a point. */
export const onAxes =
  ([xMin, xMax], [yMin, yMax]) =>
  (x, y) => ({
    x: 120 + (560 * (x - xMin)) / (xMax - xMin),
    y: 365 - (280 * (y - yMin)) / (yMax - yMin),
  });

/** What screen readers get for the formulas of which something shows. */
export function formulas(scene, time = scene.duration) {
  const shapes = scene.shapes(time);
  const holders = showing(scene, "path", time).map(({ parent }) => shapes[shapes[parent]?.parent]);
  return [...new Set(holders)].flatMap((formula) => formula?.label || []);
}
