// Reads a saved score, and finds the target of each of its tracks.
import { Cast } from "./cast.js";
import { demand, finite, isObject, located, seconds, spelled } from "./checks.js";
import { CSS, INTERPOLATIONS, NUMBER, PATH_PARTS, STEPPED, WIDTHS } from "./codes.js";
import { isTurn } from "./linked-turns.js";
import { FORMAT, KIND_NAMES, VERSION } from "./save.js";
import { MAX_SECONDS, toTicks } from "./time.js";

const MOTIONS = ["tween", "spring", "keyframes", "path"];

/**
 * @param {string} what
 * @param {any} given
 * @returns {any[]}
 */
function list(what, given) {
  demand(Array.isArray(given) && given.every(isObject), what, "a list of objects", given);
  return given;
}

/** @type {(what: string, given: any) => string} */
const text = (what, given) => (demand(typeof given === "string", what, "text", given), given);

/** @type {(what: string, given: any) => number} */
function ticks(what, given) {
  demand(
    typeof given === "string" && /^\d+$/.test(given) && +given <= toTicks(MAX_SECONDS),
    what,
    "ticks, as text",
    given,
  );
  return Number(given);
}

/** @type {(what: string, given: any, names: string[]) => number} */
function choice(what, given, names) {
  demand(names.includes(given), what, `one of ${[...new Set(names)].join(", ")}`, given);
  return names.indexOf(given);
}

/** @param {unknown} json */
function textOf(json) {
  const isFile = json instanceof ArrayBuffer || ArrayBuffer.isView(json);
  if (isFile) json = new TextDecoder().decode(/** @type {BufferSource} */ (json));
  if (typeof json !== "string") return JSON.stringify(json ?? null);
  if (json.includes("\0")) throw new TypeError("it seems to be UTF-16; save it as UTF-8");
  return json;
}

/**
 * @param {any} json A score, its text, or its file's bytes.
 * @param {import("./internal.js").Host} host
 */
export function readScore(json, host) {
  let place = "the score";
  try {
    const score = JSON.parse(textOf(json).replace(/^\uFEFF/, ""));
    demand(isObject(score) && score.format === FORMAT, "its format", spelled(FORMAT), score?.format ?? score);
    if (score.version > VERSION)
      throw new RangeError(`its version, ${score.version}, needs a newer gasket-motion`);
    demand(
      Number.isInteger(score.version) && score.version > 0,
      "its version",
      "a whole number from 1",
      score.version,
    );
    const spans = list("spans", score.spans).map(readSpan);
    const markers = list("markers", score.markers).map(({ name, lane, time, pause }) => ({
      name: text("a marker's name", name),
      lane,
      time: ticks("a marker's time", time),
      pause: pause === true,
    }));
    markers.sort((a, b) => a.time - b.time);
    const cast = new Cast(host);
    for (const { time, pause } of markers) cast.builder.mark(time, pause);
    /** @type {Map<string, object[]>} */
    const found = new Map();
    const find = (/** @type {string} */ name) =>
      found.get(name) ?? found.set(name, cast.targets.find(name)).get(name) ?? [];
    for (const track of list("tracks", score.tracks)) {
      place = `the track ${spelled(track.name)}`;
      addTrack(cast, track, (name) => locate(name, host, find));
    }
    place = "the score";
    cast.opensChanged = true;
    const duration = cast.builder.finish(ticks("its end", score.end)) ?? Infinity;
    return { cast, duration, spans, markers, save: () => structuredClone(score) };
  } catch (error) {
    throw located(`cannot load ${place}`, error);
  } finally {
    host.settle?.();
  }
}

/**
 * @param {any} span
 * @param {number} index
 */
function readSpan({ name, lane, parent, after = [], start, end }, index) {
  const isEarlier = (/** @type {any} */ other) => Number.isInteger(other) && other >= 0 && other < index;
  demand(parent === undefined || isEarlier(parent), "a span's parent", "an earlier span", parent);
  demand(Array.isArray(after) && after.every(isEarlier), "what a span follows", "earlier spans", after);
  const times = {
    start: ticks("a span's start", start),
    end: end === undefined ? end : ticks("a span's end", end),
  };
  return { name: text("a span's name", name), lane, parent, after, ...times };
}

/**
 * Splits a track's name where what comes before is a named target or, failing that, a selector.
 * @param {string} name
 * @param {import("./internal.js").Host} host
 * @param {(name: string) => object[]} find
 * @returns {[object, string]}
 */
function locate(name, { targets = {}, select }, find) {
  const dots = [...name.matchAll(/\.|$/g)].map(({ index }) => index).reverse();
  const splits = dots.map((dot) => {
    const [, owner, index] = /^(.*?)(?:\[(\d+)\])?$/s.exec(name.slice(0, dot)) ?? [];
    const isWhole = Object.hasOwn(targets, name.slice(0, dot));
    return {
      owner: isWhole ? name.slice(0, dot) : owner,
      index: isWhole ? 0 : Number(index ?? 0),
      path: name.slice(dot + 1),
    };
  });
  const selected = select && splits.find(({ owner, path }) => path && owner && !owner.endsWith(".attr"));
  const {
    owner,
    index = 0,
    path = "",
  } = splits.find(({ owner }) => Object.hasOwn(targets, owner)) ?? selected ?? {};
  const target = owner && find(owner)[index];
  if (!target)
    throw new TypeError(
      `it has no target; name one, as in load(json, { ${spelled(splits[1]?.owner ?? name)}: target })`,
    );
  // A score is data: it may not reach what all objects share, or put markup or a script in a page.
  if (
    /(^|\.)(__proto__|constructor|prototype)(\.|$)|(^|\.)attr\.(on|src|href|xlink:|action|formaction)/i.test(
      path,
    )
  )
    throw new TypeError(`a saved score may not write to ${path}`);
  return [target, path];
}

/**
 * @param {Cast} cast
 * @param {any} saved
 * @param {(name: string) => [object, string]} locate
 */
function addTrack(cast, saved, locate) {
  const [, name, unit = ""] = /^(.*?)(?:\{([^{}]+)\})?$/s.exec(text("its name", saved.name)) ?? [];
  let kind = choice("its kind", saved.kind, KIND_NAMES);
  if (saved.kind === "vector") kind = Math.min(Math.max(saved.initial?.length - 1 || 1, 1), 3);
  const channel = cast.channelAt(...locate(name), true);
  if (channel.tracks.some((part) => part.kind === kind && part.unit === (kind === NUMBER ? unit : "")))
    throw new TypeError("another track moves the same property");
  if (kind === NUMBER && !unit && typeof channel.initial === "number" && channel.port?.type === "step")
    channel.port = undefined;
  else if (unit && !channel.port) channel.openAsText(cast);

  /** @param {any} value */
  function encoded(value, width = WIDTHS[kind]) {
    if (kind === CSS) return cast.literals.place(text("a value", value));
    if (kind === NUMBER) return finite("a value", value);
    if (kind === STEPPED) {
      demand(
        ["boolean", "number", "string"].includes(typeof value),
        "a value",
        "a boolean, a number or text",
        value,
      );
      return cast.literals.place(value);
    }
    demand(
      Array.isArray(value) && value.length === width && value.every(Number.isFinite),
      "a value",
      `${width} numbers`,
      value,
    );
    return value;
  }

  const { track } = channel.addTrack(cast, kind, kind === NUMBER ? unit : "", encoded(saved.initial));
  if (channel.port) channel.port.jumps = true;
  for (const move of list("its moves", saved.moves)) {
    addMove(cast, track, move, encoded, saved.kind === "rotation");
    if (isTurn(channel.target)) cast.turns.note(channel.target, Number(move.start));
  }
}

/**
 * @param {Cast} cast
 * @param {number} track
 * @param {any} move
 * @param {(value: unknown, width?: number) => number | number[]} encoded
 * @param {boolean} isRotation
 */
function addMove({ builder }, track, move, encoded, isRotation) {
  const motions = MOTIONS.filter((name) => isObject(move[name]));
  if (motions.length !== 1) throw new TypeError(`a move must have exactly one of ${MOTIONS.join(", ")}`);
  const { passes = 1, pingPong = false, repeatDelay = 0, step = 0, spring, keyframes, path } = move;
  const { from, to, duration, easing = "linear" } = move[motions[0]];
  demand(passes === "forever" || Number.isInteger(passes), "passes", 'a whole number or "forever"', passes);
  demand(Number.isInteger(step) && step >= 0, "a move's step", "a whole number", step);
  const start = ticks("a move's start", move.start);
  builder.configure({
    duration: spring || keyframes ? 0 : seconds("a duration", duration),
    ease: text("an easing", easing),
    passes,
    pingPong: pingPong === true,
    repeatDelay: seconds("repeatDelay", repeatDelay),
    spring: spring && ["mass", "stiffness", "damping"].map((name) => finite(name, spring[name])),
    saved: {
      step,
      stop: move.stop === undefined ? undefined : ticks("a move's stop", move.stop),
      velocity: spring?.velocity === undefined ? 0 : encoded(spring.velocity, isRotation ? 3 : undefined),
    },
    path: path && text("a path", path.data),
  });
  if (path) builder.follow(track, start, choice("a path's part", path.part, PATH_PARTS), 0);
  else if (!keyframes) builder.move(track, start, encoded(from), encoded(to), 0);
  else {
    const keys = savedKeys(keyframes).map(({ time, value, easing = "linear" }) => ({
      time: finite("a key's time", time),
      value: encoded(value),
      easing: text("an easing", easing),
    }));
    builder.keys(
      track,
      start,
      keys,
      choice("interpolation", keyframes.interpolation ?? "linear", INTERPOLATIONS),
      0,
    );
  }
}

/** @param {any} keyframes */
function savedKeys({ keys, times, values }) {
  if (times === undefined) return list("keys", keys);
  demand(Array.isArray(times), "times", "a list", times);
  demand(Array.isArray(values) && values.length === times.length, "values", "one for each time", values);
  return times.map((time, at) => ({ time, value: values[at] }));
}
