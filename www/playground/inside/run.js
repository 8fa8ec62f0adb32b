// Runs inside the sandbox, beside the visitor's script. A script can reach and change anything here, so
// everything that it asks for is checked outside.
import { seeded } from "../../../package/script/random.js";
import { MAX_LOG_LINES, MAX_TEXT_LENGTH } from "../limits.js";
import { ask, connect, receiver } from "./bridge.js";
import { described, linesNow, printed } from "./errors.js";
import { watchEscapes } from "./escapes.js";
import { evaluate } from "./following.js";
import { forgetTurns, outermostLoop, turns } from "./loops.js";
import { ROOT_SCOPE } from "./moves.js";
import { isInFollower } from "./reading.js";
import { recurse, result } from "./recursion.js";
import { extendShapes } from "./shapes.js";
import { extendStages, rootStage, runScript } from "./stage.js";
import { reject, resolve } from "./waits.js";
import { SHAPE_READINGS, SHAPE_WORDS, STAGE_WORDS } from "./words/index.js";

extendStages(STAGE_WORDS);
extendShapes(SHAPE_WORDS, SHAPE_READINGS);
const escapes = watchEscapes();

const random = seeded(0);
Math.random = () => {
  if (!isInFollower()) return random();
  throw new TypeError("a follower cannot be random, as it must give the same picture for the same time");
};

let logged = 0;
/** @param {unknown[]} values */
function log(...values) {
  if (logged++ <= MAX_LOG_LINES) ask("log", values.map(printed).join(" ").slice(0, MAX_TEXT_LENGTH));
}
Object.assign(globalThis, { console: { log, info: log, warn: log, error: log, debug: log, table: log } });

/**
 * @param {Parameters<typeof connect>[0]} wayOut
 * @param {(stage: any, watcher: object) => Promise<unknown>} script
 * @returns The way in.
 */
export function open(wayOut, script) {
  connect(wayOut);
  return receiver({
    start: () => void runScript(ROOT_SCOPE, (stage) => script(stage, { ...escapes, turns, recurse, result })),
    resolve,
    reject,
    evaluate,
    names: () => Object.keys(rootStage()),
    forgetTurns,
    outermostLoop,
    line: () => linesNow()[0],
    unhandled: () => escapes.unhandled().slice(0, 1).map(described)[0],
  });
}
