// The WebAssembly module travels inside the script, so that no bundler or server needs to know of it.
// scripts/bundles/script.js puts it there.
/* global PACKED_MODULE */
import { unpack } from "./lzma.js";

/** It is made at once, not in the background, so that the first `animate` starts like any other. */
export function instantiate() {
  /** @type {Record<string, (x: number, y: number) => number>} */
  const missing = { exp2: (x) => 2 ** x, fmod: (x, y) => x % y };
  const lend = (/** @type {string} */ name) => missing[name] ?? Reflect.get(Math, name);
  const host = new Proxy({}, { get: (_, name) => lend(String(name).replace("math_", "")) });
  return new WebAssembly.Instance(new WebAssembly.Module(unpack(atob(PACKED_MODULE))), { host }).exports;
}
