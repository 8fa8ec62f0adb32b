// Writes a wasm file as a script, NAME_packed.js beside NAME_bg.wasm. `package/unpack.js` says why.
// Usage: node scripts/lib/pack.js WASM_FILE
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const [wasm] = process.argv.slice(2);
const packed = gzipSync(readFileSync(wasm), { level: 9 }).toString("base64");
writeFileSync(wasm.replace(/_bg\.wasm$/, "_packed.js"), `export default "${packed}";\n`);
