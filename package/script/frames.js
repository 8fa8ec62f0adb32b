// The one frame loop. It asks for a frame only while something wants one.

/** @type {Set<(milliseconds: number) => void>} */
const listeners = new Set();
/** @type {(() => void) | undefined} */
let cancelRequest;

/** @param {number} milliseconds */
function runFrame(milliseconds) {
  cancelRequest = undefined;
  for (const listener of [...listeners]) {
    try {
      if (listeners.has(listener)) listener(milliseconds);
    } catch (error) {
      // One broken target stops only its own animation.
      listeners.delete(listener);
      (globalThis.reportError ?? console.error)(error);
    }
  }
  request();
}

function request() {
  if (cancelRequest || listeners.size === 0) return;
  if (typeof requestAnimationFrame === "function") {
    const id = requestAnimationFrame(runFrame);
    cancelRequest = () => cancelAnimationFrame(id);
  } else {
    const id = setTimeout(() => runFrame(performance.now()), 16);
    cancelRequest = () => clearTimeout(id);
  }
}

/** @param {(milliseconds: number) => void} listener */
export function startFrames(listener) {
  listeners.add(listener);
  request();
}

/** @param {(milliseconds: number) => void} listener */
export function stopFrames(listener) {
  listeners.delete(listener);
  if (listeners.size > 0) return;
  cancelRequest?.();
  cancelRequest = undefined;
}

/** @type {MediaQueryList | undefined} */
let preference;

/**
 * Whether motion should be skipped for this visitor.
 * @param {boolean} isEssential
 */
export function isReduced(isEssential) {
  preference ??= globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");
  return !isEssential && preference?.matches === true;
}
