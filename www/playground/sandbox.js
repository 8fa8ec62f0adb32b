// Runs a stranger's script in QuickJS: an interpreter with a memory of its own, in which there is no
// page, network, storage or clock. Only text crosses between it and this file.
import { DefaultIntrinsics, newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";
import { FAIR_ANSWERS, MAX_IDLE_MS, MAX_MEMORY_BYTES, MAX_RUN_MS, MAX_SLOW_RUN_MS } from "./limits.js";
import { WATCHER, watched } from "./watching.js";

/** @import { QuickJSContext, QuickJSHandle, QuickJSSyncVariant } from "quickjs-emscripten-core" */

/**
 * @typedef {object} Interpreter
 * @property {QuickJSSyncVariant} variant
 * @property {WebAssembly.Module} module
 * @property {string} inside `inside/run.js` as one script, which sets the global `inside`.
 */

/** @typedef {{ name: string, message: string, line?: number }} Thrown */

const PAGE_BYTES = 65_536;
/** What the interpreter is built to start with. */
const FIRST_PAGES = 256;
/** Small enough that the interpreter notices deep recursion before the browser does. */
const STACK_BYTES = 160_000;
/** A promise that only makes more of them is stopped between batches. */
const JOBS_AT_A_TIME = 1000;

/** Why a script did not run to its end. */
export class Stopped extends Error {
  /**
   * @param {number} ms How long it had run.
   * @param {boolean} wasIdle Whether it had left the stage alone for all that time.
   */
  constructor(ms, wasIdle) {
    super(`it ran for too long (${Math.floor(ms / 1000)} s)${wasIdle ? " without using the stage" : ""}`);
    this.wasIdle = wasIdle;
  }
}

/**
 * Each script gets a new interpreter, which is dropped whole, so nothing is freed piece by piece.
 * @param {Interpreter} interpreter
 */
export async function openSandbox({ variant, module, inside }) {
  const wasmMemory = new WebAssembly.Memory({ initial: FIRST_PAGES, maximum: MAX_MEMORY_BYTES / PAGE_BYTES });
  const quickJS = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, { wasmModule: module, wasmMemory }),
  );
  const runtime = quickJS.newRuntime({ maxStackSizeBytes: STACK_BYTES });
  const context = runtime.newContext({ intrinsics: { ...DefaultIntrinsics, Date: false } });
  const start = context.unwrapResult(
    context.evalCode(`${inside};inside.start`, "playground.js", { type: "global" }),
  );
  return { runtime, context, start };
}

/** @typedef {Awaited<ReturnType<typeof openSandbox>>} Sandbox */

/**
 * @param {Sandbox} sandbox One that has run nothing yet.
 * @param {string} source The body of an async function.
 * @param {(name: string, values: any[]) => unknown} answer Serves the script's requests.
 * @returns {Thrown | undefined} What it threw before it could start, if anything.
 * @throws {Stopped} If it passed a limit.
 */
export function runInSandbox({ runtime, context, start }, source, answer) {
  const script = compile(context, source);
  const began = performance.now();
  let [heard, answers] = [began, 0];
  const overrun = () => {
    const now = performance.now();
    if (now - heard > MAX_IDLE_MS) return new Stopped(MAX_IDLE_MS, true);
    const limit = answers < FAIR_ANSWERS ? MAX_SLOW_RUN_MS : MAX_RUN_MS;
    return now - began > limit ? new Stopped(now - began, false) : undefined;
  };
  /** @type {Stopped | undefined} */
  let reason;
  /** A module outside that has crashed cannot be used again, whatever the script makes of it. @type {unknown} */
  let crash;
  const isStopped = () => crash !== undefined || (reason ??= overrun()) !== undefined;
  runtime.setInterruptHandler(isStopped);

  const call = context.newFunction("call", (json) => {
    let [at, result] = [0, /** @type {unknown} */ (undefined)];
    try {
      const requests = JSON.parse(context.getString(json));
      for (; at < requests.length; at++) result = answer(requests[at][0], requests[at].slice(1));
      return context.newString(JSON.stringify([result]));
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) crash = error;
      const message = error instanceof Error ? error.message : String(error);
      return context.newString(JSON.stringify({ at, message }));
    } finally {
      [heard, answers] = [performance.now(), answers + 1];
    }
  });

  const started = script.error ? script : context.callFunction(start, context.undefined, call, script.value);
  /** @type {QuickJSHandle | undefined} */
  let error = started.error;
  while (!started.error && !error && !isStopped()) {
    if (runtime.hasPendingJob()) {
      error = runtime.executePendingJobs(JOBS_AT_A_TIME).error;
      continue;
    }
    const step = context.callFunction(started.value, context.undefined);
    error = step.error;
    if (!step.error && !step.value.consume((waited) => context.dump(waited))) break;
  }
  if (crash) throw crash;
  if (reason) throw reason;
  return error && thrown(context, error);
}

/**
 * @param {QuickJSContext} context
 * @param {string} source
 */
function compile(context, source) {
  // The script starts on the first line, so that its lines keep their numbers.
  const asFunction = (/** @type {string} */ body) =>
    context.evalCode(`(async function (stage, ${WATCHER}) {${body}\n})`, "visitor.js", { type: "global" });
  // A syntax error is reported for the text as it was written.
  const written = asFunction(source);
  const rewritten = written.error ? written : asFunction(watched(source));
  return rewritten.error ? written : rewritten;
}

/**
 * @param {QuickJSContext} context
 * @param {QuickJSHandle} error
 * @returns {Thrown}
 */
function thrown(context, error) {
  const { name, message = "out of memory", lineNumber } = context.dump(error) ?? {};
  return { name: String(name), message: String(message), line: lineNumber };
}
