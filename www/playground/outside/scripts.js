// Joins the sandbox's stages and promises to the executor's.

/** @import { Run } from "./run.js" */
/** @typedef {import("../inside/errors.js").Described} Described */

export class Scripts {
  /** @type {any[]} The executor's stage for each scope: the script itself, and each span, lane or spawned script. */
  #stages = [];
  /** @type {Map<number, { resolve: (scope: number) => void, reject: (error: unknown) => void }>} Those that are running. */
  #running = new Map();
  /** @type {Map<number, { cancel: () => void }>} By the number of the promise of its end. */
  #spawned = new Map();
  #promises = 0;
  #run;

  /** @param {Run} run */
  constructor(run) {
    this.#run = run;
  }

  /** @param {unknown} scope */
  stage(scope) {
    const stage = typeof scope === "number" && this.#stages[scope];
    if (!stage) throw new TypeError("there is no such stage");
    return stage;
  }

  /**
   * A script for the executor, which stands for one that runs in the sandbox.
   * @param {number[]} scopes The number of its scope is added when it starts.
   */
  standIn(scopes) {
    return (/** @type {unknown} */ stage) =>
      new Promise((resolve, reject) => {
        const scope = this.#stages.push(stage) - 1;
        this.#running.set(scope, { resolve, reject });
        scopes.push(scope);
      });
  }

  /**
   * Starts a span, a lane, a race or a spawned script, and gives the numbers of its promise and its scopes.
   * @type {(scope: number, method: string, count: number, name: unknown) => [number, number[]]}
   */
  start(scope, method, count, name) {
    /** @type {number[]} */
    const scopes = [];
    const [stage, script] = [this.stage(scope), this.standIn(scopes)];
    if (method === "race") return [this.forward(stage.race(Array(count).fill(script))), scopes];
    if (method !== "spawn")
      return [this.forward(stage[method === "span" ? method : "lane"](name, script)), scopes];
    const spawned = stage.spawn(script);
    const id = this.forward(spawned.ended);
    this.#spawned.set(id, spawned);
    return [id, scopes];
  }

  /** @param {number} id */
  cancel(id) {
    this.#spawned.get(id)?.cancel();
  }

  /**
   * What a script gave or threw stays in the sandbox, and its scope stands for it here.
   * @type {(scope: number, failure: Described | null | undefined) => void}
   */
  ended(scope, failure) {
    const running = this.#running.get(scope);
    this.#running.delete(scope);
    if (!failure) running?.resolve(scope);
    else
      running?.reject(
        Object.assign(new Error(failure.message), { name: failure.name, line: failure.line, scope }),
      );
  }

  /**
   * Gives the number by which the sandbox will be told how a promise has settled.
   * @param {Promise<unknown>} promise
   */
  forward(promise) {
    const id = this.#promises++;
    promise.then(
      (value) => this.#run.resume("resolve", id, value),
      ({ name, message, line, scope }) => this.#run.resume("reject", id, { name, message, line, scope }),
    );
    return id;
  }
}
