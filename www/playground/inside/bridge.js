// The one way out of the sandbox. Crossing is slow, so requests that need no answer wait for the next that does.
import { BUILDER_METHODS } from "../../../package/script/recording.js";

const { parse, stringify } = JSON;
/** So that a long call of the stage is still heard from. */
const MAX_WAITING = 500;

/**
 * @param {(json: string) => string} call Takes a list of `[name, ...values]`. It answers `[result]` for the
 *   last, or `{ at, message }` for the one that failed.
 * @param {(error: Error) => void} abandon Told when one that had waited fails, too late to be taken back.
 */
export function openBridge(call, abandon) {
  /** @type {unknown[][]} */
  let waiting = [];

  /** @param {unknown[]} request */
  function ask(...request) {
    const requests = waiting;
    waiting = [];
    requests.push(request);
    const answer = parse(call(stringify(requests)));
    if (answer.message === undefined) return answer[0];
    const error = new Error(answer.message);
    if (answer.at < requests.length - 1) abandon(error);
    throw error;
  }

  /** @param {unknown[]} request */
  function tell(...request) {
    if (waiting.length < MAX_WAITING) waiting.push(request);
    else ask(...request);
  }

  /** @type {(name: string) => (...values: any[]) => any} */
  const service = (name) => ask.bind(undefined, name);

  /** @type {any} The score's builder, which is outside. */
  const builder = Object.fromEntries(BUILDER_METHODS.map((name) => [name, service(name)]));
  let tracks = 0;
  builder.track = (/** @type {unknown[]} */ ...values) => (tell("track", ...values), tracks++);
  builder.move = tell.bind(undefined, "move");
  // An easing or a path is refused when it is first met, where the executor can say whose it is.
  const accepted = new Set();
  builder.configure = (
    /** @type {import("../../../package/script/internal.js").MoveSettings} */ settings,
  ) => {
    const isPlain = settings.path === undefined && settings.spring === undefined;
    (isPlain && accepted.has(settings.ease) ? tell : ask)("configure", settings);
    accepted.add(settings.ease);
  };
  return { service, builder };
}
