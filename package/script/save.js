// Writes a recording in the saved score's format, which docs/saved-score.md describes.
import { CSS, NUMBER, PATH_PARTS, ROTATION, STEPPED, WIDTHS } from "./codes.js";

/** @typedef {import("./recording.js").Recording} Recording */

export const FORMAT = "gasket-motion-score";
export const VERSION = 2;
/** The name of each kind of track. */
export const KIND_NAMES = ["number", "vector", "vector", "vector", "rotation", "color", "stepped", "css"];

/** @param {number} ticks */
const ticksText = (ticks) => `${BigInt(ticks)}`;
/** @param {string} [easing] */
const easingText = (easing) => (easing === "linear" ? undefined : easing);

/**
 * Leaves out what is at its default.
 * @param {Record<string, unknown>} fields
 */
function given(fields) {
  for (const name in fields) if (fields[name] === undefined) delete fields[name];
  return fields;
}

/** @param {Recording} recording */
export function save(recording) {
  const { cast, spans, markers } = recording;
  const nameOf = namer(cast);
  const channels = cast.moved.flatMap((moved) => moved.channels());
  const tracks = channels.flatMap((channel) => {
    const name = nameOf(channel.target) + (channel.property && `.${channel.property}`);
    return channel.tracks.map(({ track, kind, unit }, index) => {
      const part = kind === CSS && index > 0 ? "text" : unit;
      return {
        name: name + (part && `{${part}}`),
        kind: KIND_NAMES[kind],
        ...savedTrack(recording, track, kind),
      };
    });
  });
  return {
    format: FORMAT,
    version: VERSION,
    end: ticksText(recording.end),
    tracks,
    spans: spans.map(({ name, start, end = start, lane, parent, after }) =>
      given({
        name,
        start: ticksText(start),
        end: ticksText(end),
        lane,
        parent,
        after: after.length > 0 ? [...after] : undefined,
      }),
    ),
    markers: markers.map(({ name, time, lane, pause }) =>
      given({ name, time: ticksText(time), lane, pause: pause || undefined }),
    ),
  };
}

/**
 * Gives each target a name that no other has.
 * @param {Recording["cast"]} cast
 */
function namer(cast) {
  cast.nameMembers();
  /** @type {Map<object, string>} */
  const invented = new Map();
  /** @type {Map<string, object>} */
  const owners = new Map();
  const invent = (/** @type {object} */ target) => {
    if (!invented.has(target)) invented.set(target, `target${invented.size}`);
    return /** @type {string} */ (invented.get(target));
  };
  return (/** @type {object} */ target) => {
    const name = cast.targets.nameOf(target, invent) ?? "";
    if (!owners.has(name)) owners.set(name, target);
    return owners.get(name) === target ? name : invent(target);
  };
}

/**
 * @param {Recording} recording
 * @param {number} track
 * @param {number} kind
 */
function savedTrack({ cast, calls }, track, kind) {
  const isLiteral = kind === STEPPED || kind === CSS;
  const valueOf = (/** @type {number[]} */ numbers, width = WIDTHS[kind]) =>
    isLiteral ? cast.literals.list[numbers[0]] : kind === NUMBER ? numbers[0] : numbers.slice(0, width);

  const { initial, moves } = cast.builder.describe(track);
  return {
    initial: valueOf(initial),
    moves: moves.map(({ id, start, stop, step, motion, values }) => {
      const { timing, span } = callOf(calls, id);
      const { duration = 0, ease, eases, passes, pingPong, repeatDelay, path } = timing?.settings ?? {};
      const easing = easingText(ease);
      const [from, to, velocity, constants] = values;
      const isMoving = motion === "spring" && !isLiteral && velocity.some(Boolean);
      const fields = {
        tween: () => ({ from: valueOf(from), to: valueOf(to), duration, easing }),
        spring: () => ({
          from: valueOf(from),
          to: valueOf(to),
          velocity: isMoving ? valueOf(velocity, kind === ROTATION ? 3 : undefined) : undefined,
          mass: constants[0],
          stiffness: constants[1],
          damping: constants[2],
        }),
        keyframes: () => ({
          keys: Array.from({ length: values.length / 2 }, (_, at) =>
            given({
              time: values[2 * at][0],
              value: valueOf(values[2 * at + 1]),
              easing: 2 * at + 2 < values.length ? easingText(eases?.[at] ?? ease) : undefined,
            }),
          ),
        }),
        path: () => ({ data: path ?? "M0 0", part: PATH_PARTS[from[0]], duration, easing }),
      };
      return given({
        start: ticksText(start),
        [motion]: given(fields[motion]()),
        passes: passes === 1 ? undefined : passes,
        pingPong: pingPong || undefined,
        repeatDelay: (passes !== 1 && repeatDelay) || undefined,
        step: step || undefined,
        stop: stop === null ? undefined : ticksText(stop),
        span,
      });
    }),
  };
}

/**
 * The call that made a move.
 * @template {{ end: number }} C
 * @param {C[]} calls In order.
 * @param {number} move
 */
export function callOf(calls, move) {
  let [low, high] = [0, calls.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (calls[middle].end > move) high = middle;
    else low = middle + 1;
  }
  return calls[low];
}
