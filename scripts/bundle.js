// Writes the package's scripts to pkg/. Each file in bundles/ makes one part. Start it with
// scripts/build, which compiles the WebAssembly modules first.
import { readdirSync } from "node:fs";

const named = process.argv.slice(2).map((name) => `${name}.js`);
const all = readdirSync(new URL("bundles", import.meta.url)).filter((file) => file.endsWith(".js"));
for (const file of named.length > 0 ? named : all) await (await import(`./bundles/${file}`)).default();
