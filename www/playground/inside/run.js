// Runs inside the sandbox, beside the visitor's script: the library's executor, with shapes on its stage.
// A script can reach and change anything here, so what comes out is checked again outside.
import { objects } from "../../../package/script/objects.js";
import { Recording } from "../../../package/script/recording.js";
import { summaryOf } from "../../../package/script/save.js";
import { MAX_MOVES, MAX_TEXT_LENGTH } from "../limits.js";
import { openBridge } from "./bridge.js";
import { watchEscapes } from "./escapes.js";
import { PALETTE } from "./palette.js";
import { Shapes } from "./shapes.js";

/**
 * @typedef {object} Outside What the sandbox may ask for, besides the builder's methods.
 * @property {(text: string) => void} checkColour
 * @property {(name: string) => void} checkFace
 * @property {(data: string) => number[]} pathCentre
 * @property {(name: unknown, initial: unknown, options: unknown) => unknown} param
 * @property {(time: number, text: string) => void} log
 * @property {() => void} busy Says that the stage is in use, when nothing else does.
 * @property {(line: number) => void} passed Says where the script is, since one that is stopped cannot.
 * @property {(parts: { shapes: unknown, summary: unknown, calls: unknown }) => void} succeed
 * @property {(error: { name: string, message: string, line?: number }) => void} fail
 */

const { stringify } = JSON;
/** A frame of the visitor's script, which the sandbox names so. */
const FRAME = /\bvisitor\.js:(\d+)/g;
/** The calls between two reports of where the script is. */
const CALLS_PER_REPORT = 100;

/**
 * Starts a script.
 * @param {(json: string) => string} call The way out, as `bridge.js` takes it.
 * @param {(stage: any, watcher: object) => Promise<unknown>} script
 * @returns {() => boolean} To be called whenever no promise job is left, until it says that nothing waited for that.
 */
export function start(call, script) {
  const { service, builder } = openBridge(call, (error) => recording.fail(error));
  const escapes = watchEscapes();
  /** @type {Outside} */
  const outside = {
    checkColour: remembered(service("checkColour")),
    checkFace: remembered(service("checkFace")),
    pathCentre: remembered(service("pathCentre")),
    param: service("param"),
    log: service("log"),
    succeed: service("succeed"),
    fail: service("fail"),
    busy: service("busy"),
    passed: service("passed"),
  };
  /** @type {(() => void) | undefined} */
  let waiting;
  const shapes = new Shapes(outside, () => recording.stage);
  const cachedLines = remembered(linesIn);
  let tagged = 0;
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
    tag() {
      const lines = cachedLines(new Error().stack ?? "");
      if (++tagged % CALLS_PER_REPORT === 0) outside.passed(lines[0]);
      return lines;
    },
    warn: (message) => log(message),
  });

  const log = (/** @type {unknown[]} */ ...values) =>
    outside.log(recording.now, values.map(spelled).join(" ").slice(0, MAX_TEXT_LENGTH));
  Object.assign(globalThis, { console: { log, info: log, warn: log, error: log, debug: log, table: log } });
  Math.random = () => recording.random();

  const finish = () => {
    for (const error of escapes.unhandled()) throw error;
    const calls = recording.tagged().map(({ start, end, tag }) => [start, end, tag]);
    outside.succeed({ shapes, summary: summaryOf(recording), calls });
  };
  recording
    .run((stage) => script(stage, escapes))
    .then(finish)
    // An error that nobody saw is often why the rest went wrong.
    .catch((error) => outside.fail(described([...escapes.unhandled(), error][0])));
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
