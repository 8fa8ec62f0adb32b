/** The lab's worker for a `Recorder`. A live figure brings its own. */
export const startWorker = () => new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
