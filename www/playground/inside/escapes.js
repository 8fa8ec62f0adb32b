// Finds the errors that nobody handles, such as that of an async function which is not awaited.

/** @typedef {((value: any) => unknown) | null | undefined} Handler */

const NativePromise = Promise;
const { resolve } = Promise;
const { then } = Promise.prototype;

/** The interpreter's own handlers only pass an error on to another promise. @param {Function} handler */
const passesOn = (handler) => String(handler).includes("[native code]");

/** Starts to watch every promise of this sandbox. `../watching.js` makes the script report the rest. */
export function watchEscapes() {
  /** @type {Set<any>} In the order in which they were thrown. */
  const loose = new Set();
  const escaped = (/** @type {unknown} */ error) => (loose.add(error), error);
  const caught = (/** @type {unknown} */ error) => (loose.delete(error), error);
  let isCombining = false;

  /** @type {(handler: Handler, before?: (value: unknown) => unknown) => Handler} */
  const guarded = (handler, before) =>
    typeof handler !== "function"
      ? handler
      : (value) => {
          before?.(value);
          try {
            return handler(value);
          } catch (error) {
            throw escaped(error);
          }
        };

  /** @type {(this: Promise<unknown>, onValue: Handler, onError: Handler) => Promise<any>} */
  Promise.prototype.then = function (onValue, onError) {
    if (isCombining) return then.call(this, onValue, guarded(onError, caught));
    const handle = (/** @type {unknown} */ error) => onError && (passesOn(onError) || caught(error));
    return then.call(this, guarded(onValue), guarded(onError, handle));
  };
  // These take care of all their promises' errors, and may have one of their own.
  for (const name of /** @type {const} */ (["all", "allSettled", "any", "race"])) {
    const combine = /** @type {Function} */ (Promise[name]).bind(Promise);
    Promise[name] = (/** @type {any} */ promises) => {
      isCombining = true;
      const combined = combine(promises);
      isCombining = false;
      then.call(combined, undefined, escaped);
      return combined;
    };
  }

  // So that a promise which is rejected by hand is watched too.
  globalThis.Promise = new Proxy(Promise, {
    construct: (native, [executor], subclass) =>
      Reflect.construct(
        native,
        [typeof executor === "function" ? watchedExecutor(executor, escaped) : executor],
        subclass,
      ),
  });
  Promise.resolve = resolve.bind(NativePromise);

  return {
    escaped,
    caught,
    /** Those that are still loose. A cancelled script's needs no handler. */
    unhandled: () => [...loose].filter((error) => error?.name !== "AbortError"),
  };
}

/**
 * @param {Function} executor As `new Promise` takes.
 * @param {(error: unknown) => unknown} escaped
 * @returns {(resolve: Function, reject: Function) => void}
 */
const watchedExecutor = (executor, escaped) => (resolve, reject) => {
  let isSettled = false;
  /** @param {unknown} value */
  const succeed = (value) => ((isSettled = true), resolve(value));
  /** @param {unknown} error */
  const fail = (error) => isSettled || ((isSettled = true), reject(escaped(error)));
  try {
    executor(succeed, fail);
  } catch (error) {
    fail(error);
  }
};
