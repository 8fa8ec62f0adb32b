// Hands a script's `to` and `set` to the executor, with each value as its track holds it.
import { demand, isObject } from "../../../package/script/checks.js";
import { readTiming } from "../../../package/script/options.js";
import { Entry } from "./entry.js";
import { spaceAround } from "./geometry.js";
import { checkedNumber, held, isKeyframes, movingProperty } from "./values.js";
import { Each } from "./wire.js";

/** @import { Run } from "./run.js" */

const OFFSET = /^\s*([-+])=(.*)$/s;
const ignore = () => {};

/**
 * @param {Run} run
 * @param {any} stage The executor's.
 * @param {Entry[]} targets
 * @param {Record<string, any>} values
 * @param {Record<string, any>} [options] Without them it jumps.
 * @returns {Promise<unknown> | undefined}
 */
export function move(run, stage, targets, values, options) {
  demand(isObject(values) && !Array.isArray(values), "the values", "an object, such as { x: 100 }", values);
  const timing = options === undefined ? undefined : timingOf(run, targets, options);
  /** @type {Record<string, any>} */
  const goals = {};
  for (const name of Object.keys(values)) goals[name] = goalsOf(run, targets, name, values[name], timing);
  const names = Object.keys(goals);
  if (timing?.path !== undefined) names.push("x", "y");
  if ("text" in goals) names.push("count");
  for (const entry of targets) run.followers.release(entry, names);
  if ("text" in goals) chooseCountOrWords(run, stage, targets, goals);
  try {
    const ending = play(stage, targets, goals, timing);
    if ("size" in goals && !("text" in goals)) wrapAgain(run, stage, targets, goals.size);
    for (const name of ["fill", "stroke"])
      if (name in goals) passDown(stage, targets, name, goals[name], timing);
    return ending;
  } finally {
    run.tracks.update();
    for (const entry of targets) if (entry.inputs) for (const name of names) entry.touch(name);
  }
}

/** @type {(stage: any, targets: Entry[], goals: Record<string, any>, timing: object | undefined) => any} */
function play(stage, targets, goals, timing) {
  /** @type {Record<string, unknown>} */
  const values = {};
  for (const name in goals) values[name] = asFunction(goals[name]);
  if (timing) return stage.to(targets, values, timing);
  // Only a stage that has been cancelled gives a promise here.
  stage.set(targets, values)?.catch(ignore);
}

/** @param {unknown} value */
const asFunction = (value) =>
  value instanceof Each ? (/** @type {number} */ index) => value.values[index] : value;

/** @type {(value: any, change: (value: any, index: number) => unknown) => any} */
const mapEach = (value, change) =>
  value instanceof Each ? new Each(value.values.map(change)) : change(value, 0);

/** @type {(run: Run, targets: Entry[], options: any) => any} */
function timingOf(run, targets, options) {
  demand(isObject(options), "the options of a move", "an object, such as { duration: 2 }", options);
  if (options.delay instanceof Each) options.delay = asFunction(options.delay);
  if (options.path instanceof Entry)
    options.path = run.geometry.pathData(
      options.path,
      targets.length > 0 ? spaceAround(targets[0]) : undefined,
    );
  return options;
}

/**
 * One goal for all the targets, or one for each. Any goal may be a list of keyframes.
 * @type {(run: Run, targets: Entry[], name: string, value: any, timing: any) => any}
 */
function goalsOf(run, targets, name, value, timing) {
  let checked;
  for (const entry of targets) {
    if (entry.kind !== checked?.kind || entry.ownNumbers || checked.ownNumbers) movingProperty(entry, name);
    checked = entry;
  }
  if (!checked || (name === "rotate" && value === "auto" && timing?.path !== undefined)) return value;
  const differs = typeof value === "string" && (name === "text" || OFFSET.test(value));
  const each = differs && targets.length > 1 ? new Each(targets.map(() => value)) : value;
  return mapEach(each, (given, index) => {
    const entry = targets[index];
    const property = movingProperty(entry, name);
    if (!isKeyframes(property.type, given)) return goalOf(run, entry, name, given);
    return given.map((key) => (key === null ? key : goalOf(run, entry, name, key)));
  });
}

/** @type {(run: Run, entry: Entry, name: string, value: any) => unknown} */
function goalOf(run, entry, name, value) {
  const property = movingProperty(entry, name);
  if (typeof value === "string" && (property.type === "number" || name === "text")) {
    const [, sign, distance] = OFFSET.exec(value) ?? [];
    const now = sign && run.tracks.read(entry, name);
    if (typeof now === "number") {
      const range = entry.property(name === "text" ? "count" : name) ?? {};
      if (Number.isFinite(Number(distance)))
        checkedNumber(name, range, now + Number(`${sign}1`) * Number(distance));
      return name === "text" ? { offset: value } : value;
    }
    if (name !== "text" && value.trim() !== "" && Number.isFinite(Number(value))) value = Number(value);
  }
  return held(run, entry.kind, name, property, value);
}

/**
 * A text that is moved to numbers counts. Otherwise its words change.
 * @type {(run: Run, stage: any, targets: Entry[], goals: Record<string, any>) => void}
 */
function chooseCountOrWords(run, stage, targets, goals) {
  const keys = (goals.text instanceof Each ? goals.text.values : [goals.text]).flat();
  const counts = keys.every((key) => typeof key !== "string");
  /** @type {(change: (key: any, entry: Entry) => unknown) => unknown} */
  const changed = (change) =>
    new Each(
      targets.map((entry, index) => {
        const given = goals.text instanceof Each ? goals.text.values[index] : goals.text;
        /** @param {any} key */
        const changeKey = (key) => (key === null ? key : change(key.offset ?? key, entry));
        return Array.isArray(given) ? given.map(changeKey) : changeKey(given);
      }),
    );
  if (!counts) {
    const { lettering, tracks } = run;
    goals.text = changed((key, entry) => lettering.wrapped(entry, String(key), tracks.value(entry, "size")));
    return;
  }
  goals.count = changed((key) => key);
  delete goals.text;
  const worded = targets.filter((entry) => run.tracks.value(entry, "text") !== false);
  if (worded.length > 0) play(stage, worded, { text: false }, undefined);
}

/**
 * Breaks the lines of texts that have a `width` for the size that they are going to.
 * @type {(run: Run, stage: any, targets: Entry[], goal: any) => void}
 */
function wrapAgain({ lettering, tracks }, stage, targets, goal) {
  targets.forEach((entry, index) => {
    if (entry.kind !== "text" || !entry.first.width) return;
    const size = [goal instanceof Each ? goal.values[index] : goal].flat().at(-1);
    const words = tracks.read(entry, "text");
    const isFollowed = entry.followers.some(({ names }) => names.has("text"));
    if (typeof words !== "string" || typeof size !== "number" || size <= 0 || isFollowed) return;
    play(stage, [entry], { text: lettering.wrapped(entry, words, size) }, undefined);
    entry.touch("text");
  });
}

/**
 * The player gives a group's paint to the shapes in it that have none. This moves those that have.
 * @type {(stage: any, targets: Entry[], name: string, goal: unknown, timing: any) => void}
 */
function passDown(stage, targets, name, goal, timing) {
  targets.forEach((group, index) => {
    if (group.children.length === 0) return;
    const painted = (group.paints ?? descendantsOf(group)).filter((entry) => {
      const isOwn =
        group.paints || entry.tracks.has(name) || !["inherit", "none", undefined].includes(entry.first[name]);
      return isOwn && !entry.isRemoved && !entry.followers.some(({ names }) => names.has(name));
    });
    if (painted.length === 0) return;
    const own = timing && { ...timing, path: undefined, stagger: 0, delay: delayOf(timing, index, targets) };
    play(stage, painted, { [name]: goal instanceof Each ? goal.values[index] : goal }, own)?.catch(ignore);
    for (const entry of painted) entry.touch(name);
  });
}

/** @type {(options: object, index: number, targets: Entry[]) => number} */
function delayOf(options, index, targets) {
  const { delay, stagger } = readTiming(options);
  return (typeof delay === "number" ? delay : delay(index, targets[index])) + stagger(index, targets.length);
}

/** @type {(entry: Entry) => Entry[]} */
export const descendantsOf = ({ children }) => children.flatMap((child) => [child, ...descendantsOf(child)]);
