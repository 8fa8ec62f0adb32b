// Three turns as the one axis and angle that CSS's `rotate` takes. They are about z, then y, then x,
// in the order of a `transform`.
import { rounded } from "../text.js";

const RADIANS = Math.PI / 180;
const AXES = /** @type {Record<string, number[]>} */ ({ x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1] });

/** @param {number | string} angle Degrees, or any CSS angle. */
function radians(angle) {
  if (typeof angle === "number") return angle * RADIANS;
  const { a, b } = new DOMMatrix(`rotate(${angle})`);
  return Math.atan2(b, a);
}

/** @param {(number | string)[]} angles About z, y and x. */
export function composeTurns(angles) {
  const halves = angles.map((angle) => radians(angle) / 2);
  const [[cz, cy, cx], [sz, sy, sx]] = [halves.map(Math.cos), halves.map(Math.sin)];
  const axis = [sx * cy * cz - cx * sy * sz, cx * sy * cz + sx * cy * sz, cx * cy * sz - sx * sy * cz];
  const length = Math.hypot(...axis);
  if (length < 1e-9) return "0deg";
  const angle = 2 * Math.atan2(length, cx * cy * cz + sx * sy * sz);
  return `${axis.map((part) => rounded(part / length)).join(" ")} ${rounded(angle / RADIANS)}deg`;
}

/**
 * The degrees about z, y and x.
 * @param {string[]} words Of a computed `rotate`.
 */
export function decomposeTurn(words) {
  const angle = parseFloat(words.at(-1) ?? "0");
  const [x, y, z] = words.length > 3 ? words.map(Number) : AXES[words.length > 1 ? words[0] : "z"];
  // About one axis, whole turns are kept.
  if ([x, y, z].filter(Boolean).length <= 1) return [z, y, x].map((part) => Math.sign(part) * angle || 0);
  const { m11, m12, m13, m21, m22, m23, m33 } = new DOMMatrix().rotateAxisAngle(x, y, z, angle);
  const across = Math.hypot(m11, m12);
  const [aboutZ, aboutX] =
    across > 1e-6 ? [Math.atan2(m12, m11), Math.atan2(m23, m33)] : [Math.atan2(-m21, m22), 0];
  return [aboutZ, Math.atan2(-m13, across), aboutX].map((turn) => turn / RADIANS);
}
