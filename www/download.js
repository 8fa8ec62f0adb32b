// Code that is downloaded on demand, over a connection that may fail and come back.

/** @type {Map<string, unknown>} Modules that arrived on a later try, by the address that failed. */
const recovered = new Map();
let tries = 0;

/**
 * Chromium remembers a failed `import()` for the page's life, so the module is asked for again under
 * another address.
 * @template M
 * @param {() => Promise<M>} load
 * @returns {Promise<M>}
 */
export async function download(load) {
  try {
    return await load();
  } catch (cause) {
    if (!(cause instanceof TypeError) || !/import/i.test(cause.message)) throw cause;
    const [address] = /\bhttps?:\S+\.js$/.exec(cause.message) ?? [];
    if (address && !recovered.has(address)) {
      const keep = (/** @type {unknown} */ module) => recovered.set(address, module);
      await import(/* @vite-ignore */ `${address}?try=${++tries}`).then(keep, () => {});
    }
    if (address && recovered.has(address)) return /** @type {M} */ (recovered.get(address));
    throw new Error("part of the page could not be downloaded; check the connection", { cause });
  }
}
