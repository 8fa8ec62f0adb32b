// Which pieces of one shape become which pieces of another.
import { lcs } from "fast-myers-diff";

/**
 * @typedef {object} Likeness
 * @property {string} [key] Equal for like characters. A plain shape has none.
 * @property {string} [context] Such as the line that it is in. Pieces that agree in this are matched first.
 */

/**
 * Pairs like pieces. Whole terms stay together, the longest first. Of the rest, as many as can keep their
 * order do, and the others change places.
 * @param {Likeness[]} from
 * @param {Likeness[]} to
 * @returns {Map<number, number>} From an index of `from` to one of `to`.
 */
export function matchLike(from, to) {
  /** @type {Map<number, number>} */
  const pairs = new Map();
  /** @type {((piece: Likeness) => string | undefined)[]} */
  const namings = [({ key, context }) => context && `${key}\n${context}`, ({ key }) => key];
  for (const nameOf of namings) {
    const [fromNames, toNames] = [from.map(nameOf), to.map(nameOf)];
    pairRuns(fromNames, toNames, pairs);
    for (const match of [inOrder, inAnyOrder]) {
      const sources = free(fromNames, new Set(pairs.keys()), new Set(toNames));
      const goals = free(toNames, new Set(pairs.values()), new Set(fromNames));
      const found = match(
        sources.map((i) => fromNames[i]),
        goals.map((i) => toNames[i]),
      );
      for (const [source, goal] of found) pairs.set(sources[source], goals[goal]);
    }
  }
  return pairs;
}

/**
 * Adds the runs of two or more that both sides have, and of which no piece has a partner yet.
 * @type {(from: unknown[], to: unknown[], pairs: Map<number, number>) => void}
 */
function pairRuns(from, to, pairs) {
  const goals = new Set(pairs.values());
  /** @type {(source: number, goal: number) => unknown} */
  const areLike = (source, goal) =>
    from[source] && from[source] === to[goal] && !pairs.has(source) && !goals.has(goal);
  const places = placesOf(to.map((name, goal) => `${name}\n${to[goal + 1]}`));
  const runs = from.flatMap((name, source) =>
    (places.get(`${name}\n${from[source + 1]}`) ?? [])
      .filter((goal) => !areLike(source - 1, goal - 1))
      .map((goal) => {
        let length = 0;
        while (areLike(source + length, goal + length)) length++;
        return { source, goal, length };
      }),
  );
  runs.sort((a, b) => b.length - a.length || Math.abs(a.source - a.goal) - Math.abs(b.source - b.goal));
  for (const { source, goal, length } of runs) {
    const steps = Array.from({ length }, (_, i) => i).filter((i) => areLike(source + i, goal + i));
    if (steps.length < 2) continue;
    for (const i of steps) {
      pairs.set(source + i, goal + i);
      goals.add(goal + i);
    }
  }
}

/** @param {unknown[]} names */
function placesOf(names) {
  /** @type {Map<unknown, number[]>} */
  const places = new Map(names.map((name) => [name, []]));
  names.forEach((name, place) => places.get(name)?.push(place));
  return places;
}

/** @type {(names: unknown[], taken: Set<number>, wanted: Set<unknown>) => number[]} */
const free = (names, taken, wanted) =>
  names.flatMap((name, i) => (name && wanted.has(name) && !taken.has(i) ? i : []));

/** @type {(from: unknown[], to: unknown[]) => number[][]} */
const inOrder = (from, to) =>
  [...lcs(from, to)].flatMap(([source, goal, length]) =>
    Array.from({ length }, (_, i) => [source + i, goal + i]),
  );

/** @type {(from: unknown[], to: unknown[]) => number[][]} */
function inAnyOrder(from, to) {
  const waiting = placesOf(to);
  return from.flatMap((name, source) => {
    const goal = waiting.get(name)?.shift();
    return goal === undefined ? [] : [[source, goal]];
  });
}

/**
 * The runs of unmatched pieces that take each other's place, since they come after a matched pair
 * or at the start.
 * @param {Map<number, number>} pairs
 * @param {number} fromCount
 * @param {number} toCount
 * @returns {number[][][]} Each as the indices of `from` and those of `to`.
 */
export function replacements(pairs, fromCount, toCount) {
  const goals = new Set(pairs.values());
  /** @type {(start: number, count: number, taken: { has(index: number): boolean }) => number[]} */
  const runAfter = (start, count, taken) => {
    const run = [];
    for (let i = start + 1; i < count && !taken.has(i); i++) run.push(i);
    return run;
  };
  return [[-1, -1], ...pairs]
    .map(([source, goal]) => [runAfter(source, fromCount, pairs), runAfter(goal, toCount, goals)])
    .filter(([sources, goals]) => sources.length + goals.length > 0);
}

/**
 * Where a run of keys starts in a longer one. Matches do not overlap.
 * @param {string[]} keys
 * @param {string[]} wanted
 */
export function startsOf(keys, wanted) {
  const starts = [];
  for (let start = 0; start + wanted.length <= keys.length; start++) {
    if (!wanted.every((key, i) => keys[start + i] === key)) continue;
    starts.push(start);
    start += wanted.length - 1;
  }
  return starts;
}
