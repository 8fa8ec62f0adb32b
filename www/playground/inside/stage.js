// What a script is given. Each span, lane and spawned script has its own, which stands for one of the executor's.
import { demand, isObject } from "../../../package/script/checks.js";
import { ask, change } from "./bridge.js";
import { described, linesNow } from "./errors.js";
import { KINDS, SINGLES } from "./kinds.js";
import { ROOT_SCOPE, get, set, to } from "./moves.js";
import { PALETTE } from "./palette.js";
import { now } from "./reading.js";
import { make, single } from "./shapes.js";
import { promised, results } from "./waits.js";
import { sentValue } from "./wire.js";

/** @typedef {(stage: any) => unknown} Script */

/** What is the same on every stage. @type {Record<string, any>} */
const shared = {
  get,
  random: () => Math.random(),
  param: (/** @type {unknown[]} */ ...values) => ask("param", ...values),
  // Nothing outside the stage takes time here, so there is no clock to hold.
  hold: (/** @type {unknown} */ promise) => Promise.resolve(promise),
};
for (const kind in KINDS) {
  shared[kind] = SINGLES.includes(kind)
    ? single(kind)
    : (/** @type {unknown} */ first, /** @type {unknown} */ rest) => make(kind, first, rest);
}

/** @type {[name: string, word: (stage: any, ...values: any[]) => unknown][]} */
let words = [];
/** @type {any} */
let root;

/** @param {Record<string, (stage: any, ...values: any[]) => unknown>} table */
export function extendStages(table) {
  words = Object.entries(table);
}

/** The script's outermost stage. */
export const rootStage = () => (root ??= stageFor(ROOT_SCOPE));

/**
 * Runs a script, and tells the executor how it ends.
 * @param {number | null} scope Null if the stage that asked for it has been cancelled.
 * @param {Script} script
 */
export async function runScript(scope, script) {
  if (scope === null) return;
  let failure;
  try {
    results.set(scope, await script(scope === ROOT_SCOPE ? rootStage() : stageFor(scope)));
  } catch (error) {
    results.set(scope, error);
    failure = described(error);
  }
  change("ended", scope, failure);
}

/** @param {number} scope */
function stageFor(scope) {
  /** @type {(method: string, scripts: Script[], name?: unknown) => number} */
  const start = (method, scripts, name) => {
    for (const script of scripts)
      demand(typeof script === "function", "a script", "a function of its stage", script);
    const [id, scopes] = change("start", scope, method, scripts.length, sentValue(name));
    scripts.forEach((script, at) => runScript(scopes[at] ?? null, script));
    return id;
  };
  /** @type {Record<string, any>} */
  const stage = {
    ...shared,
    palette: [...PALETTE],
    get now() {
      return now();
    },
    to: to.bind(undefined, scope),
    set: set.bind(undefined, scope),
    wait: (/** @type {unknown} */ seconds) => promised(ask("wait", scope, sentValue(seconds), linesNow())),
    mark: (name = "") => void change("mark", scope, "mark", sentValue(name), linesNow()),
    pause: (name = "") => void change("mark", scope, "pause", sentValue(name), linesNow()),
    /** @type {(name: string, script: Script) => Promise<unknown>} */
    span: (name, script) => promised(start("span", [script], name)),
    /** @type {(name: string, script: Script) => Promise<unknown>} */
    lane: (name, script) => promised(start("lane", [script], name)),
    /** @param {Script[]} scripts */
    race(scripts) {
      demand(isObject(scripts) && scripts.length > 0, "a race", "a list of one script or more", scripts);
      return promised(start("race", scripts));
    },
    /** @param {Script} script */
    spawn(script) {
      const id = start("spawn", [script]);
      return { cancel: () => void change("cancel", id), ended: promised(id) };
    },
  };
  for (const [name, word] of words) stage[name] = word.bind(undefined, stage);
  return stage;
}
