// The elements that every library moves, and how to read back where the browser has put them.

/** The work's angles are below 2π, and are spread over most of a turn. */
const DEGREES_PER_UNIT = 50;

/** @param {import("../../page/work.js").Work} work */
export function boxesFor({ count, from, to }) {
  const boxes = Array.from({ length: count }, () => document.createElement("div"));
  for (const box of boxes) box.style.cssText = "position: absolute; width: 4px; height: 4px";
  document.body.replaceChildren(...boxes);
  /** @type {(values: Float32Array, box: number) => { x: number, y: number, rotate: number }} */
  const poseIn = (values, box) => ({
    x: values[box],
    y: values[count + box],
    rotate: DEGREES_PER_UNIT * values[2 * count + box],
  });
  return {
    boxes,
    start: (/** @type {number} */ box) => poseIn(from, box),
    end: (/** @type {number} */ box) => poseIn(to, box),

    /** @type {(box: number, name: "x" | "y" | "rotate") => [number, number]} */
    keys: (box, name) => [poseIn(from, box)[name], poseIn(to, box)[name]],

    /** @type {(box: number, channel: number) => number} */
    value(box, channel) {
      const { translate, rotate, transform } = getComputedStyle(boxes[box]);
      const [x, y = 0] = translate.split(" ").map((length) => parseFloat(length) || 0);
      const { a, b, e, f } = new DOMMatrix()
        .translate(x, y)
        .rotate(parseFloat(rotate) || 0)
        .multiply(new DOMMatrix(transform));
      return [e, f, (((Math.atan2(b, a) * 180) / Math.PI + 360) % 360) / DEGREES_PER_UNIT][channel];
    },
  };
}

/**
 * An object with something for each of x, y and rotate.
 * @template T
 * @param {(name: "x" | "y" | "rotate") => T} make
 */
export const forEachPart = (make) => ({ x: make("x"), y: make("y"), rotate: make("rotate") });
