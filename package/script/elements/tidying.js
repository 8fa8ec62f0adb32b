// Tidies up after moves, once a frame's writes are done. Each job yields between reading and writing,
// and all take their steps together, so that the browser works out styles a few times, not for each.

/** @type {Map<object, () => Generator>} */
const jobs = new Map();

/**
 * @param {object} owner It has one job at a time, which is its latest.
 * @param {() => Generator} job
 */
export function tidySoon(owner, job) {
  if (jobs.size === 0) queueMicrotask(tidyNow);
  jobs.set(owner, job);
}

export function tidyNow() {
  const started = Array.from(jobs.values(), (job) => job());
  jobs.clear();
  runTogether(started);
}

/** @param {Generator[]} started */
export const runTogether = (started) => void Array.from(together(started));

/** @param {Generator[]} running */
export function* together(running) {
  while ((running = running.filter((job) => !job.next().done)).length > 0) yield;
}
