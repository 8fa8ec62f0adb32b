// The robot's head as a block in SVG, drawn at any rotation.
import { setAttributes, svg } from "../dom.js";

/** @typedef {number[]} Vector */

const [X, Y, Z] = [0, 1, 2].map((axis) => [0, 1, 2].map((index) => Number(index === axis)));
/** The picture's axes in the world: the view is from above, and round to the right. */
const RIGHT = [0.799, 0, -0.602];
const DOWN = [0.273, -0.891, 0.363];
const TO_EYE = [0.536, 0.454, 0.712];
const TO_LIGHT = [0.2, 0.84, 0.5];
/** How much of its light a side loses when it faces away. */
const SHADE = 0.3;

const ear = () => [svg("circle", { class: "ear", r: 0.5 }), svg("circle", { class: "shell", r: 0.16 })];
const face = () => [
  svg("rect", { class: "screen", x: -0.8, y: -0.62, width: 1.6, height: 1.24, rx: 0.4 }),
  ...[-0.35, 0.35].map((cx) => svg("ellipse", { class: "glow", cx, cy: -0.1, rx: 0.14, ry: 0.21 })),
  svg("path", { class: "glow", d: "M-.2 .24q.2 .1 .4 0q-.2 .34-.4 0" }),
];
const crown = () => [svg("circle", { class: "slate", r: 0.32 }), svg("circle", { class: "gold", r: 0.22 })];
const neck = () => [svg("circle", { class: "wool", r: 0.66 }), svg("circle", { class: "slate", r: 0.3 })];
const vent = () =>
  [-0.4, -0.08, 0.24].map((y) =>
    svg("rect", { class: "slate", x: -0.5, y, width: 1, height: 0.16, rx: 0.08 }),
  );

/** Each side: the way it faces, the ways that are right and down on it, and what it shows. */
const SIDES = [
  { axes: [Z, X, opposite(Y)], marks: face },
  { axes: [opposite(Z), opposite(X), opposite(Y)], marks: vent },
  { axes: [X, opposite(Z), opposite(Y)], marks: ear },
  { axes: [opposite(X), Z, opposite(Y)], marks: ear },
  { axes: [Y, X, Z], marks: crown },
  { axes: [opposite(Y), X, opposite(Z)], marks: neck },
];

/** @returns {{ picture: SVGSVGElement, turnTo: (rotation: number[]) => void }} */
export function drawHead() {
  const square = { x: -1, y: -1, width: 2, height: 2 };
  const sides = SIDES.map(({ axes, marks }) => {
    const shade = svg("rect", { class: "shade", ...square });
    return {
      axes,
      shade,
      group: svg("g", {}, svg("rect", { class: "shell", ...square }), ...marks(), shade),
    };
  });
  const edges = svg("path", { class: "edges" });
  const picture = svg(
    "svg",
    { class: "head", viewBox: "-2 -1.85 4 4", "aria-hidden": "true" },
    svg("ellipse", { class: "floor", cy: 1.5, rx: 1.7, ry: 0.6 }),
    ...sides.map(({ group }) => group),
    edges,
  );

  return {
    picture,
    turnTo(rotation) {
      let outline = "";
      // A block is convex, so the sides that face the eye never overlap.
      for (const { axes, shade, group } of sides) {
        const [normal, across, down] = axes.map((axis) => rotated(axis, rotation));
        const isSeen = dot(normal, TO_EYE) > 0;
        setAttributes(group, { display: !isSeen && "none" });
        if (!isSeen) continue;
        const [a, b, c, d, e, f] = [across, down, normal].flatMap((axis) => [
          dot(axis, RIGHT),
          dot(axis, DOWN),
        ]);
        setAttributes(group, { transform: `matrix(${[a, b, c, d, e, f]})` });
        setAttributes(shade, { opacity: SHADE * Math.max(0, 0.84 - dot(normal, TO_LIGHT)) });
        outline += `M${[e - a - c, f - b - d]}l${[a, b, c, d, -a, -b].map((half) => 2 * half)}z`;
      }
      setAttributes(edges, { d: outline });
    },
  };
}

/** @param {Vector} vector */
function opposite(vector) {
  return vector.map((part) => -part);
}

/**
 * @param {Vector} a
 * @param {Vector} b
 */
function dot(a, b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/**
 * @param {Vector} vector
 * @param {number[]} rotation A quaternion, as x, y, z and w.
 */
function rotated(vector, [x, y, z, w]) {
  const cross = (/** @type {Vector} */ [p, q, r]) => [y * r - z * q, z * p - x * r, x * q - y * p];
  const twice = cross(cross(vector).map((part, axis) => part + w * vector[axis]));
  return vector.map((part, axis) => part + 2 * twice[axis]);
}
