// Calls the parts that load on demand, such as the typesetter. It outlives a run, so that each loads once.
import { loadPart } from "../../../package/shared/parts.js";

/** @import { Run } from "./run.js" */

/** The characters of questions and answers that are remembered. */
const MAX_REMEMBERED = 8_000_000;
/** Only these are made to be called by a script's words. */
const CALLABLE = /^live\/(?!font-reader$)[a-z-]+$/;

/** @type {Record<string, any>} */
const loaded = {};
/** @type {Map<string, { answer: unknown, parts: string[] }>} */
const answers = new Map();
let remembered = 0;

/** @type {(run: Run, part: string, name: string, values: unknown[]) => unknown} */
export function callPart(run, part, name, values) {
  const question = JSON.stringify([part, name, values]);
  let known = answers.get(question);
  if (!known) {
    known = ask(run, part, name, values);
    remembered += question.length + (JSON.stringify(known.answer)?.length ?? 0);
    if (remembered > MAX_REMEMBERED) [remembered] = [0, answers.clear()];
    answers.set(question, known);
  }
  for (const used of known.parts) run.parts.add(used);
  return known.answer;
}

/** @type {(run: Run, part: string, name: string, values: unknown[]) => { answer: unknown, parts: string[] }} */
function ask(run, part, name, values) {
  if (!Object.hasOwn(loaded, part)) throw restart(run, [part]);
  const call = Object.hasOwn(loaded[part], name) && loaded[part][name];
  if (typeof call !== "function") throw new TypeError(`${part} has no ${name}`);
  const parts = [part];
  const others = new Proxy(loaded, {
    get: (all, other) => (other in all && parts.push(String(other)), Reflect.get(all, other)),
  });
  try {
    return { answer: call.apply({ parts: others }, values), parts };
  } catch (error) {
    const missing = /** @type {any} */ (error)?.missingParts;
    throw missing ? restart(run, missing) : error;
  }
}

/** @type {(run: Run, names: string[]) => Error} */
function restart(run, names) {
  const stray = names.find((name) => !CALLABLE.test(name));
  if (stray !== undefined) return new TypeError(`there is no part ${JSON.stringify(stray)}`);
  return run.restartAfter(() =>
    Promise.all(names.map(async (name) => (loaded[name] = await loadPart(name)))),
  );
}
