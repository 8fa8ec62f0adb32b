// What a script is given. Each span, lane and flow has its own, which is how a call knows where it is.
import { demand, seconds } from "./checks.js";
import { Flow } from "./flow.js";
import { JUMP, readTiming } from "./options.js";

/** @typedef {import("./internal.js").Scope} Scope */
/** @typedef {import("./recording.js").Recording} Recording */
/** @typedef {(stage: any) => unknown} Script */

/** A scope that joins many others in turn remembers the last spans of only this many. */
const MAX_JOINED_SPANS = 64;

/** @param {unknown} name */
const checkName = (name) => demand(typeof name === "string", "a name", "text", name);
/** @param {unknown} script */
const checkScript = (script) =>
  demand(typeof script === "function", "a script", "a function of its stage", script);

/**
 * @param {Recording} recording
 * @param {Scope} scope
 */
export function createStage(recording, scope) {
  const { flow } = scope;

  /**
   * A method that does nothing but reject once the flow is cancelled.
   * @template {any[]} A
   * @param {(...values: A) => unknown} method
   * @returns {(...values: A) => any}
   */
  const live =
    (method) =>
    (...values) => {
      recording.admit();
      return flow.abort ? flow.quietly(Promise.reject(flow.abort)) : method(...values);
    };

  /** @param {boolean} pause */
  const marker = (pause) =>
    live((name = "") => {
      checkName(name);
      recording.mark(name, scope.lane, pause);
    });

  return {
    get now() {
      recording.admit();
      return recording.now;
    },
    random() {
      return recording.random();
    },
    /** @type {(target: unknown, name: string) => any} */
    get(target, name) {
      recording.admit();
      return recording.cast.read(target, name, recording.ticks);
    },
    to: live((targets, values, options) =>
      recording.wait(
        flow,
        recording.play(scope, targets, values, () => readTiming(options)),
      ),
    ),
    set: live((targets, values) => {
      recording.play(scope, targets, values, () => JUMP);
      recording.tag({ time: recording.ticks });
    }),
    wait: live((time) => recording.wait(flow, time === Infinity ? time : seconds("a wait", time))),
    hold: live((promise) => recording.hold(flow, promise)),
    mark: marker(false),
    pause: marker(true),
    span: live((name, script) => span(recording, scope, name, script)),
    lane: live((name, script) => {
      checkName(name);
      const inner = { ...scope, lane: name };
      return nested(recording, inner, script, joiner(scope, inner));
    }),
    race: live((scripts) => race(recording, scope, scripts)),
    /** @param {Script} script */
    spawn(script) {
      recording.admit();
      return spawn(recording, scope, script);
    },
  };
}

/**
 * Gives a function that makes the next span of `outer` follow the last ones of `inner`.
 * @param {Scope} outer
 * @param {Scope} inner
 */
function joiner(outer, inner) {
  const before = outer.after;
  return () => {
    if (inner.after === before) return;
    const others = outer.after.filter((id) => !before.includes(id) && !inner.after.includes(id));
    outer.after = [...others.slice(-MAX_JOINED_SPANS), ...inner.after];
  };
}

/**
 * Runs a script as part of its parent's flow.
 * @param {Recording} recording
 * @param {Scope} scope
 * @param {Script} script
 * @param {() => void} onend Called once, when it ends or is cancelled.
 */
function nested(recording, scope, script, onend) {
  checkScript(script);
  const { flow } = scope;
  const close = () => {
    if (!flow.open.delete(close)) return;
    recording.extend();
    onend();
  };
  flow.open.add(close);
  const run = async () => {
    try {
      return await script(recording.stageFor(scope));
    } finally {
      close();
    }
  };
  return flow.quietly(run());
}

/**
 * @param {Recording} recording
 * @param {Scope} scope
 * @param {string} name
 * @param {Script} script
 */
function span(recording, scope, name, script) {
  checkName(name);
  checkScript(script);
  /** @type {import("./internal.js").Span} */
  const span = { name, lane: scope.lane, parent: scope.span, after: scope.after, start: recording.ticks };
  const id = recording.spans.push(span) - 1;
  const join = joiner(scope, { ...scope, after: [id] });
  return nested(recording, { ...scope, span: id, after: [] }, script, () => {
    span.end = recording.ticks;
    join();
  });
}

/**
 * @param {Recording} recording
 * @param {Scope} scope
 * @param {Script} script
 */
function spawn(recording, scope, script) {
  checkScript(script);
  const flow = new Flow(recording);
  const inner = { ...scope, flow };
  const ended = new Promise((resolve) => {
    if (scope.flow.abort) return resolve("cancelled");
    flow.oncancel = () => resolve("cancelled");
    flow
      .run(() => script(recording.stageFor(inner)))
      .then(
        () => resolve("finished"),
        (error) => (isAbort(error) ? resolve("cancelled") : recording.fail(error)),
      );
  });
  return {
    cancel() {
      recording.admit();
      flow.cancel();
    },
    ended,
  };
}

/** @param {any} error */
const isAbort = (error) => error?.message === "the script was cancelled" && error.name === "AbortError";

/**
 * @param {Recording} recording
 * @param {Scope} scope
 * @param {Script[]} scripts
 */
function race(recording, scope, scripts) {
  demand(Array.isArray(scripts) && scripts.length > 0, "a race", "a list of one script or more", scripts);
  scripts.forEach(checkScript);
  const entrants = scripts.map(() => ({ ...scope, flow: new Flow(recording) }));
  const { flow } = scope;
  const outcome = new Promise((resolve, reject) => {
    /** @param {Scope} [winner] */
    const close = (winner) => {
      flow.open.delete(close);
      for (const entrant of entrants) if (entrant !== winner) entrant.flow.cancel();
      if (!winner) reject(flow.abort);
    };
    flow.open.add(close);
    entrants.forEach((entrant, index) => {
      const join = joiner(scope, entrant);
      const end = (/** @type {(value: unknown) => void} */ settle) => (/** @type {unknown} */ value) => {
        if (flow.open.has(close)) {
          close(entrant);
          join();
          settle(value);
        } else if (settle === reject && !isAbort(value)) recording.fail(value);
      };
      entrant.flow.run(() => scripts[index](recording.stageFor(entrant))).then(end(resolve), end(reject));
    });
  });
  return flow.quietly(outcome);
}
