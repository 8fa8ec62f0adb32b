// The WebAssembly module travels inside the script, so that no bundler or server needs to know of it.
import * as engine from "../../.tools/modules/script.js";
import packed from "../../.tools/modules/script_packed.js";
import { unpack } from "../unpack.js";
import { Builder } from "./builder.js";

export { BUILDER_METHODS } from "./codes.js";

/** @type {WebAssembly.Memory | undefined} */
let memory;

/** Starts the module at once, not in the background, so that the first `animate` is like any other. */
export const started = () => (memory ??= engine.initSync({ module: unpack(packed) }).memory);

export const createBuilder = () => new Builder(engine, started());

/**
 * Redraws two outlines as the same number of figures and curves.
 * @param {string} from
 * @param {string} to
 */
export function matchOutlines(from, to) {
  started();
  const numbers = Array.from(engine.matchOutlines(from, to));
  const figures = [];
  for (let at = 0; at < numbers.length;) {
    const [count, isClosed] = numbers.slice(at, (at += 2));
    figures.push({
      isClosed,
      starts: numbers.slice(at, (at += count)),
      ends: numbers.slice(at, (at += count)),
    });
  }
  return figures;
}
