// Records a script into a document. It needs no page, so a worker and Node can both call it.
import { messageOf } from "../../package/shared/message.js";
import { singleBackslash } from "./backslashes.js";
import { documentOf } from "./outside/document.js";
import { isFatal, problemOf } from "./outside/problems.js";
import { Run } from "./outside/run.js";
import { asBody } from "./rewriting.js";
import { stretchesByLine } from "./stretches.js";
import { explainSyntaxError, lineAt } from "./syntax.js";

/**
 * @typedef {object} Tools
 * @property {() => Promise<import("./sandbox.js").Sandbox>} newSandbox
 * @property {typeof import("../../.tools/modules/recorder.js")} rust Once it has been started.
 * @property {WebAssembly.Memory} memory That module's.
 * @property {(progress: Progress) => void} [onprogress] Called often, while a long script runs.
 * @property {number} [maxSteps] In place of the usual limit.
 */

/**
 * @typedef {object} Request
 * @property {string} source
 * @property {[name: string, text: string][]} values What the visitor has given the script's controls.
 * @property {{ name: string, width: number, height: number }[]} [images] The pictures that it can show.
 */

/** @typedef {{ moves: number, shapes: number, time: number }} Progress */
/** @typedef {import("./outside/problems.js").Problem} Problem */
/** @typedef {{ time: number, text: string }} LogLine */

/**
 * @typedef {object} Outcome It has either a `problem`, or a `recording` and what belongs to that.
 * @property {Problem} [problem]
 * @property {boolean} [isFatal] Whether the tools must not be used again.
 * @property {string} [recording] The text of a document, to which `documentText` adds the script.
 * @property {import("./stretches.js").Stretches} [stretches]
 * @property {string[]} [images] The names of the pictures that it shows.
 * @property {string[]} [loaded] The parts that recording it needs.
 * @property {import("./controls.js").Control[]} controls
 * @property {LogLine[]} log
 */

/**
 * The stage's calls cannot wait. So a run that lacks a part stops, and the script is run again once that has loaded.
 * It is also run again, once, if its followers have missed an entrance.
 * @param {Tools} tools
 * @param {Request} request
 * @returns {Promise<Outcome>}
 */
export async function record(tools, request) {
  /** @type {import("./outside/entrances.js").Starts | undefined} */
  let entrances;
  const source = asBody(request.source);
  for (;;) {
    const run = new Run(tools, await tools.newSandbox(), { ...request, source }, entrances);
    const result = await attempt(run, source);
    const outcome = { ...result, controls: run.controls.list(), log: run.log };
    if (result.isFatal) return outcome;
    run.free();
    if (result.recording && !entrances && run.entrances.missed.size > 0) {
      entrances = run.entrances.missed;
      continue;
    }
    if (!run.missing) return outcome;
    try {
      await run.missing();
    } catch (error) {
      return { ...outcome, problem: { message: `the script needs another file, but ${messageOf(error)}` } };
    }
  }
}

/**
 * @param {Run} run
 * @param {string} source
 * @returns {Promise<Omit<Outcome, "controls" | "log">>}
 */
async function attempt(run, source) {
  try {
    run.load();
  } catch (error) {
    const { name, message, line } = /** @type {any} */ (error);
    const problem = problemOf(run, { message, line }, source);
    return {
      problem: name === "SyntaxError" ? explainSyntaxError(source, problem) : problem,
      isFatal: isFatal(error),
    };
  }
  try {
    await run.play();
    const unhandled = run.send("unhandled");
    if (unhandled) throw unhandled;
    return finished(run, source);
  } catch (thrown) {
    // An error that nobody saw is often why the rest went wrong.
    const error = run.stopped?.error ?? (isFatal(thrown) ? thrown : (unhandledIn(run) ?? thrown));
    return { problem: problemOf(run, error, source), isFatal: isFatal(error) };
  } finally {
    run.stop(new Error("the recording has ended"));
  }
}

/** @param {Run} run */
function unhandledIn(run) {
  try {
    return run.send("unhandled");
  } catch {
    // A sandbox that is out of memory cannot answer.
    return undefined;
  }
}

/** @type {(run: Run, source: string) => Omit<Outcome, "controls" | "log">} */
function finished(run, source) {
  const lost = run.parts.has("live/typesetter") && singleBackslash(source);
  if (lost) return { problem: { message: lost.cause, line: lineAt(source, lost.at) } };
  const recording = documentOf(run);
  const calls = run.recording
    .tagged()
    .map(({ start, end, tag }) => [start, end, Array.isArray(tag) ? tag : []]);
  const stretches = stretchesByLine(/** @type {any} */ (calls), source.split("\n").length);
  return { recording, stretches, images: [...run.images], loaded: [...run.parts] };
}
