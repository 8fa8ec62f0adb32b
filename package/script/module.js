// The WebAssembly module travels inside the script, so that no bundler or server needs to know of it.
import { inflateSync } from "fflate/browser";
import packed from "../../.tools/modules/script_bg.wasm?packed";

/** It is made at once, not in the background, so that the first `animate` starts like any other. */
export function instantiate() {
  const text = atob(packed);
  const deflated = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) deflated[at] = text.charCodeAt(at);
  const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (inflateSync(deflated));
  /** @type {Record<string, (x: number, y: number) => number>} */
  const missing = { exp2: (x) => 2 ** x, fmod: (x, y) => x % y };
  const lend = (/** @type {string} */ name) => missing[name] ?? Reflect.get(Math, name);
  const host = new Proxy({}, { get: (_, name) => lend(String(name).replace("math_", "")) });
  return new WebAssembly.Instance(new WebAssembly.Module(bytes), { host }).exports;
}
