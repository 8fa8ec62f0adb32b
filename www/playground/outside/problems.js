// Says why a script failed, in the words of the playground.
import { MAX_MEMORY_BYTES, MAX_TEXT_LENGTH } from "../limits.js";

/** @import { Run } from "./run.js" */
/** @typedef {{ message: string, line?: number }} Problem */

const NO_CLOCK = "There is no clock here: use stage.wait(seconds) and stage.now";
const NO_PAGE = "A script has only its stage: no page, network or storage";
const MUST_END =
  "Is a loop endless, or does it not await its moves? A script is recorded before it plays, so it must end";
const FOLLOW_LESS = "Is a follower's function endless? If not, let fewer shapes follow, or for less time";
const TOO_DEEP =
  "its calls go too deep, with too many functions waiting for one another. Is a recursion endless?";
/** Advice for a name that is not known. @type {[RegExp, string][]} */
const ADVICE = [
  [/^'(Date|performance|setTimeout|setInterval|requestAnimationFrame)'/, NO_CLOCK],
  [
    /^'(window|document|fetch|XMLHttpRequest|localStorage|sessionStorage|alert)'|^could not load module/,
    NO_PAGE,
  ],
  [/^'(a?(sin|cos|tan)h?|exp|log|sqrt|abs|PI)'/, "Write Math.$1"],
  [/^'(pi|np|math)'/, "JavaScript's mathematics is in Math, as in Math.sin(Math.PI)"],
  [/^'(RED|GREEN|BLUE|YELLOW|ORANGE|PURPLE|WHITE|BLACK)'/, 'A colour is a text, such as "sky" or "red"'],
];
/** As each browser says that its own stack has run out, which can happen before the interpreter's does. */
const NATIVE_OVERFLOW = /^(Maximum call stack size|too much recursion|call stack exhausted)/i;

/**
 * Whether it may have left a WebAssembly module half changed.
 * @param {any} error
 */
export const isFatal = (error) =>
  error instanceof WebAssembly.RuntimeError || NATIVE_OVERFLOW.test(error?.message);

/**
 * @param {Run} run
 * @param {any} error
 * @param {string} source
 * @returns {Problem}
 */
export function problemOf(run, error, source) {
  const lines = source.split("\n");
  const { message, line } = explained(run, error, lines);
  return { message, line: Number.isInteger(line) && line > 0 ? Math.min(line, lines.length) : undefined };
}

/** @type {(run: Run, error: any, lines: string[]) => { message: string, line: any }} */
function explained(run, { message: given, line, isOverworked }, lines) {
  const message = String(given).slice(0, MAX_TEXT_LENGTH);
  const stopped = (/** @type {string} */ cause) => ({
    message: `the script was stopped: ${cause}`,
    line: line ?? run.lines[0],
  });
  if (isOverworked) return stopped(`${message}. ${run.followers.isSampling ? FOLLOW_LESS : MUST_END}`);
  if (message === "stack overflow" || NATIVE_OVERFLOW.test(message)) return stopped(TOO_DEEP);
  if (/^(out of memory|string too long)/.test(message))
    return { ...stopped(`it grew too large for its ${MAX_MEMORY_BYTES / 2 ** 20} MB of memory`), line };
  if (message === "not a function") return { message: notCallable(run, lines[line - 1] ?? ""), line };
  if (/^the script is endless: .* never ends/.test(message)) {
    const endless = /** @type {any} */ (run.recording.tagged().find(({ end }) => end === Infinity));
    // The library's advice is about a show, which the playground does not have.
    return {
      message: message.replace(/set show\.loop.*/, "give repeat a finite number"),
      line: endless?.tag[0],
    };
  }
  if (/^the script (is endless|loops without)/.test(message)) return { message, line: line ?? run.lines[0] };
  if (/wrap an outside promise/.test(message))
    return { message: "the script waits for a promise that never settles", line };
  for (const [pattern, advice] of ADVICE) {
    const [found] = pattern.exec(message) ?? [];
    if (found) return { message: `${message}. ${found.replace(pattern, advice)}`, line };
  }
  return { message, line };
}

/**
 * The interpreter does not say what it could not call.
 * @type {(run: Run, line: string) => string}
 */
function notCallable(run, line) {
  const known = run.stopped ? undefined : run.send("names");
  const stray = line.match(/(?<=\bstage\.)\w+/g)?.find((name) => known && !known.includes(name));
  return stray
    ? `the stage has no "${stray}". Reference lists what it has`
    : "something that is called here is not a function";
}
