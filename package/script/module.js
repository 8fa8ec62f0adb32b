// The WebAssembly module travels inside the script, so that no bundler or server needs to know of it.
import { inflateSync } from "fflate/browser";
import packed from "../../.tools/modules/script_bg.wasm?packed";

/** It is made at once, not in the background, so that the first `animate` starts like any other. */
export function instantiate() {
  const text = atob(packed);
  const deflated = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) deflated[at] = text.charCodeAt(at);
  const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (inflateSync(deflated));
  return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
}
