// When each line of a script has moves running.

/** @typedef {Map<number, number[]>} Stretches For each line: a start, an end, a later start, and so on. */

/** As in the engine, a time this close before a start has reached it. */
const INSTANT = 1e-6;

/**
 * @param {[start: number, end: number, lines: number[]][]} calls From the sandbox, so possibly anything.
 * @param {number} lineCount
 * @returns {Stretches}
 */
export function stretchesByLine(calls, lineCount) {
  /** @type {Stretches} */
  const stretches = new Map();
  const timed = calls.filter(([start, end]) => Number.isFinite(start) && Number.isFinite(end));
  for (const [start, end, lines] of timed.sort((a, b) => a[0] - b[0])) {
    for (const line of lines) {
      if (!Number.isInteger(line) || line < 1 || line > lineCount) continue;
      const times = stretches.get(line) ?? [];
      const last = times.length - 1;
      // Stretches that only touch are kept apart, so that each pass of a loop can be sought.
      if (last > 0 && (start < times[last] - INSTANT || start === times[last - 1]))
        times[last] = Math.max(times[last], end);
      else times.push(start, end);
      stretches.set(line, times);
    }
  }
  return stretches;
}

/**
 * @param {Stretches} stretches
 * @param {number} time
 */
export function linesRunning(stretches, time) {
  const lines = [];
  for (const [line, times] of stretches) if (passed(times, time) % 2 === 1) lines.push(line);
  return lines.sort((a, b) => a - b);
}

/**
 * Where a click on a line goes: its first start, or its next if the playhead is on one already.
 * @param {number[]} times
 * @param {number} time
 */
export function startToSeek(times, time) {
  const starts = times.filter((_, index) => index % 2 === 0);
  return starts[(starts.findLastIndex((start) => Math.abs(start - time) <= INSTANT) + 1) % starts.length];
}

/**
 * How many of the times have been reached.
 * @param {number[]} times
 * @param {number} time
 */
function passed(times, time) {
  let [low, high] = [0, times.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (times[middle] <= time + INSTANT) low = middle + 1;
    else high = middle;
  }
  return low;
}
