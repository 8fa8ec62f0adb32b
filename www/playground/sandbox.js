// Runs a stranger's script in QuickJS: an interpreter with a memory of its own, in which there is no
// page, network, storage or clock. Only text crosses between it and this file.
import { DefaultIntrinsics, newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";
import { MAX_MEMORY_BYTES } from "./limits.js";
import { rewritten } from "./rewriting.js";
import { WATCHER } from "./watching.js";

/** @import { QuickJSContext, QuickJSHandle, QuickJSSyncVariant } from "quickjs-emscripten-core" */

/**
 * @typedef {object} Interpreter
 * @property {QuickJSSyncVariant} variant
 * @property {WebAssembly.Module} module
 * @property {string} inside `inside/run.js` as one script, which sets the global `inside`.
 */

/**
 * @typedef {object} Host
 * @property {(json: string) => string} answer Serves one of the script's requests.
 * @property {(steps: number) => void} worked Told of the script's work.
 * @property {() => boolean} isStopped
 */

const PAGE_BYTES = 65_536;
/** What the interpreter is built to start with. */
const FIRST_PAGES = 256;
/** A call takes about 180 bytes of it. */
const STACK_BYTES = 400_000;
/** The interpreter looks up from its work after this many steps. */
const STEPS_PER_LOOK = 10_000;
/** A promise that only makes more of them is stopped between batches. */
const JOBS_AT_A_TIME = 1000;

/** Each script gets a new one, which is dropped whole, so little is freed piece by piece. */
export class Sandbox {
  #runtime;
  #context;
  #open;
  /** @type {QuickJSHandle | undefined} */
  #wayIn;
  /** @type {Host | undefined} */
  #host;

  /** @param {Interpreter} interpreter */
  static async create({ variant, module, inside }) {
    const wasmMemory = new WebAssembly.Memory({
      initial: FIRST_PAGES,
      maximum: MAX_MEMORY_BYTES / PAGE_BYTES,
    });
    const quickJS = await newQuickJSWASMModuleFromVariant(
      newVariant(variant, { wasmModule: module, wasmMemory }),
    );
    return new Sandbox(quickJS.newRuntime({ maxStackSizeBytes: STACK_BYTES }), inside);
  }

  /**
   * @param {import("quickjs-emscripten-core").QuickJSRuntime} runtime
   * @param {string} inside
   */
  constructor(runtime, inside) {
    this.#runtime = runtime;
    this.#context = runtime.newContext({ intrinsics: { ...DefaultIntrinsics, Date: false } });
    this.#open = this.#unwrapped(
      this.#context.evalCode(`${inside};inside.open`, "playground.js", { type: "global" }),
    );
  }

  /**
   * Compiles a script, which waits to be sent its start.
   * @param {string} source The body of an async function.
   * @param {Host} host
   */
  load(source, host) {
    const context = this.#context;
    this.#host = host;
    this.#runtime.setInterruptHandler(() => {
      host.worked(STEPS_PER_LOOK);
      return host.isStopped();
    });
    const script = this.#unwrapped(compile(context, source));
    const wayOut = context.newFunction("call", (json) =>
      context.newString(host.answer(context.getString(json))),
    );
    this.#wayIn = this.#unwrapped(context.callFunction(this.#open, context.undefined, wayOut, script));
  }

  /**
   * Calls one of the handlers of `inside/run.js`, and gives its answer.
   * @param {string} json
   */
  send(json) {
    return this.#deliver(this.#context.newString(json)).consume((answer) => this.#context.getString(answer));
  }

  /**
   * Resolves one of the stage's promises with nothing.
   * @param {number} id
   */
  wake(id) {
    this.#deliver(this.#context.newNumber(id)).dispose();
  }

  /** Runs whatever waited for a promise that has settled. */
  runJobs() {
    for (let count = JOBS_AT_A_TIME; count === JOBS_AT_A_TIME && !this.#host?.isStopped();)
      count = this.#unwrapped(this.#runtime.executePendingJobs(JOBS_AT_A_TIME));
  }

  /** @param {QuickJSHandle} message */
  #deliver(message) {
    const context = this.#context;
    const result = context.callFunction(
      /** @type {QuickJSHandle} */ (this.#wayIn),
      context.undefined,
      message,
    );
    message.dispose();
    return this.#unwrapped(result);
  }

  /**
   * @template T
   * @param {{ value: T, error?: undefined } | { error: QuickJSHandle }} result
   * @returns {T}
   */
  #unwrapped(result) {
    if (!result.error) return result.value;
    const { name = "Error", message = "out of memory", lineNumber } = this.#context.dump(result.error) ?? {};
    throw Object.assign(new Error(String(message)), { name: String(name), line: lineNumber });
  }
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
  const changed = written.error ? written : asFunction(rewritten(source));
  return changed.error ? written : changed;
}
