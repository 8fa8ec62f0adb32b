// One run of a script: serves what it asks for, and checks what it leaves.
import { saveSummary } from "../../package/script/save.js";
import { Controls } from "./controls.js";
import { wellFormed } from "./file.js";
import { MAX_DOCUMENT_BYTES, MAX_LOG_LINES, MAX_MEMORY_BYTES, MAX_TEXT_LENGTH } from "./limits.js";
import { Stopped, runInSandbox } from "./sandbox.js";
import { stretchesByLine } from "./stretches.js";
import { STAGE } from "./vocabulary.js";

/**
 * @typedef {object} Tools
 * @property {import("./sandbox.js").Sandbox} sandbox
 * @property {() => void} onrequest Called whenever the script asks for something.
 * @property {{ createBuilder: () => any, BUILDER_METHODS: string[] }} score
 * @property {Pick<typeof import("../../.tools/modules/documents.js"), "checkColour" | "checkFace" | "pathCentre">} documents
 */

/** @typedef {{ message: string, line?: number }} Problem */
/** @typedef {{ time: number, text: string }} LogLine */

/**
 * @typedef {object} Outcome It has either a `problem`, or `parts` and `stretches`.
 * @property {Problem} [problem]
 * @property {import("./file.js").Parts} [parts]
 * @property {import("./stretches.js").Stretches} [stretches]
 * @property {import("./controls.js").Control[]} controls
 * @property {LogLine[]} log
 */

const NO_CLOCK = "There is no clock here: use stage.wait(seconds) and stage.now";
const NO_PAGE = "A script has only its stage: no page, network or storage";
const MUST_END = "Is a loop endless? A script is recorded before it plays, so it must end";
const FACES = 'Faces have names such as "dots-1", "bamboo-3", "characters-9", "wind-east" and "dragon-red"';
/** Advice for a name that is not known. @type {[RegExp, string][]} */
const ADVICE = [
  [/^'(Date|performance|setTimeout|setInterval|requestAnimationFrame)'/, NO_CLOCK],
  [
    /^'(window|document|fetch|XMLHttpRequest|localStorage|sessionStorage|alert)'|^could not load module/,
    NO_PAGE,
  ],
  [/^no tile has the face/, FACES],
];

/**
 * @param {Tools} tools
 * @param {Pick<import("./drafts.js").Script, "source" | "values">} script
 * @returns {Outcome}
 */
export function record({ sandbox, onrequest, score, documents }, { source, values }) {
  const builder = score.createBuilder();
  /** @type {LogLine[]} */
  const log = [];
  const controls = new Controls(values, (message) => note(0, message));
  const lines = source.split("\n");
  /** @type {Pick<Outcome, "problem" | "parts" | "stretches">} */
  let result = { problem: { message: "the script was stopped: it never ends" } };
  /** @type {unknown} A line at which it has lately used the stage. */
  let latestLine;

  /** @type {(time: unknown, text: unknown) => void} */
  const note = (time, text) => {
    if (log.length > MAX_LOG_LINES) return;
    const shown =
      log.length < MAX_LOG_LINES ? String(text) : `Only the first ${MAX_LOG_LINES} lines are shown.`;
    log.push({ time: Math.max(Number(time) || 0, 0), text: shown.slice(0, MAX_TEXT_LENGTH) });
  };
  /** @type {Record<string, (...values: any[]) => unknown>} */
  const services = {
    ...Object.fromEntries(score.BUILDER_METHODS.map((name) => [name, builder[name].bind(builder)])),
    checkColour: (text) => documents.checkColour(String(text)),
    checkFace: (name) => documents.checkFace(String(name)),
    pathCentre: (data) => [...documents.pathCentre(String(data))],
    param: (name, initial, options) => controls.declare(name, initial, options),
    log: note,
    busy() {},
    passed: (line) => void (latestLine = line),
    succeed({ shapes, summary, calls }) {
      result = finished({ shapes, score: saveSummary(summary, builder), calls }, lines.length);
    },
    fail: (thrown) => void (result = { problem: problemOf(thrown, lines) }),
  };
  try {
    const thrown = runInSandbox(sandbox, source, (name, given) => {
      onrequest();
      if (!Object.hasOwn(services, name)) throw new Error("the sandbox has no such service");
      return services[name](...given);
    });
    if (thrown) services.fail(thrown);
  } catch (error) {
    if (error instanceof Stopped) {
      const message = `the script was stopped: ${error.message}. ${MUST_END}`;
      services.fail({ message, line: error.wasIdle ? undefined : latestLine });
    }
    // The browser's own stack can run out before the interpreter's does.
    else if (/stack|recursion/i.test(String(error))) services.fail({ message: "stack overflow" });
    else throw error;
  } finally {
    builder.free();
  }
  return { ...result, controls: controls.list(), log };
}

/**
 * Rust checks the shapes and the score when it opens them.
 * @param {any} given
 * @param {number} lineCount
 */
function finished({ shapes, score, calls }, lineCount) {
  const stretches = stretchesByLine(calls, lineCount);
  const parts = { shapes: json(shapes), score: json(score), calls: json(calls) };
  if (parts.shapes.length + parts.score.length + parts.calls.length <= MAX_DOCUMENT_BYTES)
    return { parts, stretches };
  return {
    problem: {
      message: `the script was stopped: what it draws is larger than ${MAX_DOCUMENT_BYTES / 1e6} MB`,
    },
  };
}

/** @param {unknown} value */
function json(value = null) {
  const text = JSON.stringify(value);
  // A replacer is slow, and only half an emoji is ever written with such an escape.
  return text.includes("\\ud") ? JSON.stringify(value, wellFormed) : text;
}

/**
 * @param {any} thrown
 * @param {string[]} lines The script's.
 * @returns {Problem}
 */
function problemOf({ name, message, line }, lines) {
  // The library's advice for an endless move is about a show, which the playground does not have.
  let text = String(message)
    .slice(0, MAX_TEXT_LENGTH)
    .replace(/set show\.loop.*/, "give repeat a finite number");
  const advice = ADVICE.find(([pattern]) => pattern.test(text))?.[1];
  if (advice) text += `. ${advice}`;
  else if (/^(out of memory|string too long)/.test(text)) {
    text = `the script was stopped: it grew too large for its ${MAX_MEMORY_BYTES / 2 ** 20} MB of memory`;
  } else if (text === "stack overflow")
    text = "the script was stopped: its calls go too deep. Is a recursion endless?";
  else if (text === "not a function") text = notCallable(lines[line - 1] ?? "");
  else if (name === "SyntaxError") text = `syntax error: ${text}`;
  // A bracket that is never closed is found just after the last line.
  return {
    message: text,
    line: Number.isInteger(line) && line > 0 ? Math.min(line, lines.length) : undefined,
  };
}

/**
 * The interpreter does not say what it could not call.
 * @param {string} line
 */
function notCallable(line) {
  const known = ["hold", ...Object.values(STAGE).flatMap((words) => words.map(([name]) => name))];
  const stray = line.match(/(?<=\bstage\.)\w+/g)?.find((name) => !known.includes(name));
  return stray
    ? `the stage has no "${stray}". Reference lists what it has`
    : "something that is called here is not a function";
}
