// wasm-bindgen ends each import's name with sixteen random digits, in the module and again in its
// glue. They cannot be compressed, and cost 6 kB. This puts a count of the same length in their place.
// Usage: node scripts/lib/number-imports.js GLUE_FILE WASM_FILE
import { readFileSync, writeFileSync } from "node:fs";

const IMPORT = /(__wbg_\w*?_)[0-9a-f]{16}/g;

/** @type {Map<string, string[]>} The imports that differ only in their digits, by what comes before. */
const namesakes = new Map();

/** @type {(name: string, stem: string) => string} */
function numbered(name, stem) {
  const names = namesakes.get(stem) ?? [];
  if (!names.includes(name)) names.push(name);
  namesakes.set(stem, names);
  return stem + String(names.indexOf(name)).padStart(16, "0");
}

// Latin-1 takes any bytes there and back.
for (const file of process.argv.slice(2)) {
  writeFileSync(file, readFileSync(file, "latin1").replace(IMPORT, numbered), "latin1");
}
