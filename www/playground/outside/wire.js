// Properties and options as the script gave them, from the form that `../inside/wire.js` sends.
import { isObject } from "../../../package/script/checks.js";

/** @import { Shapes } from "./shapes.js" */

/** What a function gave for each target of a move. */
export class Each {
  /** @param {any[]} values */
  constructor(values) {
    this.values = values;
  }
}

/** It stands for any function, which is only ever refused. */
const FUNCTION = () => {};

/**
 * @param {any} value It is changed in place.
 * @param {Shapes} shapes
 * @returns {any}
 */
export function received(value, shapes) {
  if (!isObject(value)) return value;
  switch (value.$) {
    case undefined:
      break;
    case "shape":
      return shapes.at(value.index);
    case "each":
      return new Each(received(Array.from(value.values), shapes));
    case "number":
      return Number(value.text);
    case "undefined":
      return undefined;
    default:
      return FUNCTION;
  }
  if (Array.isArray(value))
    return value.map((member) => (Array.isArray(member) ? member : received(member, shapes)));
  for (const name of Object.keys(value))
    if (isObject(value[name])) value[name] = received(value[name], shapes);
  return value;
}
