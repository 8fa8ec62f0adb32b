// Makes wasm-bindgen's glue name the cause when the module is used before `init()`. Left alone, it
// throws "cannot read properties of undefined".
// Usage: node scripts/lib/guard-glue.js GLUE_FILE
import { readFileSync, writeFileSync } from "node:fs";

const NOT_STARTED = `const notStarted = new Proxy({}, {
    get() { throw new Error("gasket-motion is not ready: await init() before using it"); },
});`;
const CHANGES = [
  ["let wasmModule, wasmInstance, wasm;", `${NOT_STARTED}\nlet wasmModule, wasmInstance, wasm = notStarted;`],
  ["if (wasm !== undefined) return wasm;", "if (wasm !== notStarted) return wasm;"],
];

const [file] = process.argv.slice(2);
let glue = readFileSync(file, "utf8");
for (const [before, after] of CHANGES) {
  if (!glue.includes(before)) throw new Error(`wasm-bindgen's glue no longer has the line: ${before}`);
  glue = glue.replaceAll(before, after);
}
writeFileSync(file, glue);
