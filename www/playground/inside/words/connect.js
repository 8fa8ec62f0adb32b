import { demand, isObject } from "../../../../package/script/checks.js";
import { ask } from "../bridge.js";
import { follow } from "../following.js";
import { boundsOf } from "../geometry.js";
import { indexOf } from "../state.js";
import { labelOf } from "./label.js";
import { placeOf } from "./place.js";

const LABEL_SIZE = 20;
const LABEL_GAP = 4;

/**
 * A line from the edge of one shape to the edge of another, which follows both.
 * @param {any} stage
 * @param {unknown} from A shape, or a point of the field.
 * @param {unknown} to
 * @param {Record<string, any>} options `arrow`, `label`, and any of a line's own.
 */
export function connect(stage, from, to, options = {}) {
  demand(isObject(options), "the options of connect", "an object", options);
  const { arrow = false, label, ...look } = options;
  demand(typeof arrow === "boolean", "arrow", "true or false", arrow);
  const places = [placeOf(from, "the start of a connection"), placeOf(to, "the end of a connection")];
  if (from === to) throw new TypeError("a shape cannot be connected to itself");
  const { parent, fixed } = look;
  const first = ask("between", ...places, { parent: parent && indexOf(parent, "parent"), fixed });
  const line = stage[arrow ? "arrow" : "line"]({ ...look, ...first });
  // The line may be put in a group later.
  follow(line, () => ask("between", ...places, indexOf(line)), { pure: true });
  if (label !== undefined) addLabel(stage, line, label, { parent, fixed });
  return line;
}

/** @type {(stage: any, line: any, text: string | number, options: object) => void} */
function addLabel(stage, line, text, options) {
  const label = (line.label = labelOf(stage, text, { size: LABEL_SIZE, ...options }));
  follow(label, () => besideMiddle(line, label), { pure: true });
  follow(label, () => ({ opacity: line.opacity * Math.min(Math.max(line.draw, 0), 1) }), { pure: true });
  const { remove } = line;
  line.remove = () => {
    remove.call(line);
    label.remove();
  };
}

/**
 * Where a label just clears the line, on the left as one goes along it. Keeping to one side lets it glide
 * as the line turns, and keeps apart the labels of a line there and a line back.
 * @type {(line: any, label: any) => import("../geometry.js").Point}
 */
function besideMiddle(line, label) {
  const [x1, y1, x2, y2] = ask("ends", indexOf(line), indexOf(label));
  const length = Math.hypot(x2 - x1, y2 - y1);
  const [across, down] = length > 0 ? [(y2 - y1) / length, (x1 - x2) / length] : [0, -1];
  const { width, height, x, y } = boundsOf(label, label);
  const reach = LABEL_GAP + (Math.abs(across) * width + Math.abs(down) * height) / 2;
  return { x: (x1 + x2) / 2 + reach * across - x, y: (y1 + y2) / 2 + reach * down - y };
}
