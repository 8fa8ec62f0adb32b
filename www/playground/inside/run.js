// Runs inside the sandbox, beside the visitor's script: the library's executor, with shapes on its stage.
// A script can reach and change anything here, so what comes out is checked again outside.
import { objects } from "../../../package/script/objects.js";
import { BUILDER_METHODS, Recording } from "../../../package/script/recording.js";
import { digestOf } from "../../../package/script/save.js";
import { MAX_MOVES, MAX_TEXT_LENGTH } from "../limits.js";
import { PALETTE } from "./palette.js";
import { Shapes } from "./shapes.js";

/**
 * @typedef {object} Outside What the sandbox may ask for, besides the builder's methods.
 * @property {(text: string) => void} checkColour
 * @property {(name: string) => void} checkFace
 * @property {(data: string) => number[]} pathCentre
 * @property {(name: unknown, initial: unknown, options: unknown) => unknown} param
 * @property {(time: number, text: string) => void} log
 * @property {(parts: { shapes: unknown, digest: unknown, calls: unknown }) => void} succeed
 * @property {(error: { name: string, message: string, line?: number }) => void} fail
 */

const { parse, stringify } = JSON;
/** A frame of the visitor's script, which the sandbox names so. */
const FRAME = /\bvisitor\.js:(\d+)/g;

/**
 * Starts a script.
 * @param {(name: string, json: string) => string} call The one way out. It answers `[result]`, or an error's message.
 * @param {(stage: any) => Promise<unknown>} script
 * @returns {() => boolean} To be called whenever no promise job is left, until it says that nothing waited for that.
 */
export function start(call, script) {
  /** @type {(name: string) => (...values: any[]) => any} */
  const bridged =
    (name) =>
    (...values) => {
      const answer = parse(call(name, stringify(values)));
      if (typeof answer === "string") throw new Error(answer);
      return answer[0];
    };
  /** @type {Outside} */
  const outside = {
    checkColour: remembered(bridged("checkColour")),
    checkFace: remembered(bridged("checkFace")),
    pathCentre: remembered(bridged("pathCentre")),
    param: bridged("param"),
    log: bridged("log"),
    succeed: bridged("succeed"),
    fail: bridged("fail"),
  };
  /** @type {any} */
  const builder = Object.fromEntries(BUILDER_METHODS.map((name) => [name, bridged(name)]));
  /** @type {(() => void) | undefined} */
  let waiting;
  const shapes = new Shapes(outside, () => recording.stage);
  const cachedLines = remembered(linesIn);
  /** @type {Recording} */
  const recording = new Recording({
    builder,
    drained: (callback) => void (waiting = callback),
    kinds: [shapes.kind, objects],
    limits: { moves: MAX_MOVES },
    extend(stage) {
      shapes.extend(stage);
      Object.assign(stage, { param: outside.param, palette: [...PALETTE] });
    },
    tag: () => cachedLines(new Error().stack ?? ""),
    warn: (message) => log(message),
  });

  const log = (/** @type {unknown[]} */ ...values) =>
    outside.log(recording.now, values.map(spelled).join(" ").slice(0, MAX_TEXT_LENGTH));
  Object.assign(globalThis, { console: { log, info: log, warn: log, error: log, debug: log } });
  Math.random = () => recording.random();

  const finish = () => {
    const calls = recording.tagged().map(({ start, end, tag }) => [start, end, tag]);
    outside.succeed({ shapes, digest: digestOf(recording), calls });
  };
  recording
    .run(script)
    .then(finish)
    .catch((error) => outside.fail(described(error)));
  return () => {
    const callback = waiting;
    waiting = undefined;
    callback?.();
    return callback !== undefined;
  };
}

/**
 * @template T
 * @param {(text: string) => T} work
 * @returns {(text: string) => T}
 */
function remembered(work) {
  const known = new Map();
  return (text) => (known.has(text) ? known.get(text) : known.set(text, work(text)).get(text));
}

/**
 * The visitor's lines on a call stack, the innermost first.
 * @param {string} stack
 */
function linesIn(stack) {
  return [...new Set(Array.from(stack.matchAll(FRAME), ([, line]) => Number(line)))];
}

/** @param {any} error */
function described(error) {
  if (!(error instanceof Error))
    return { name: "Error", message: error === null ? "out of memory" : spelled(error) };
  const stacks = [error.stack, /** @type {any} */ (error.cause)?.stack];
  return { name: error.name, message: error.message, line: linesIn(stacks.join("\n"))[0] };
}

/**
 * A value as the console shows it.
 * @param {unknown} value
 */
function spelled(value) {
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  /** @type {(key: string, member: unknown) => unknown} */
  const listed = (_, member) => (member instanceof Map || member instanceof Set ? [...member] : member);
  try {
    return stringify(value, listed);
  } catch {
    return String(value);
  }
}
