// Joins what runs inside the playground's sandbox into one script, and stores it as a string.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "../lib/bundling.js";
import { ROOT } from "../lib/server.js";

const OUTFILE = ".tools/modules/playground-inside.js";

export default async function bundleInside() {
  const { outputFiles } = await bundle("www/playground/inside/run.js", OUTFILE, {
    format: "iife",
    globalName: "inside",
    banner: { js: '"use strict";' },
    write: false,
  });
  writeFileSync(join(ROOT, OUTFILE), `export default ${JSON.stringify(outputFiles?.[0].text)};\n`);
}
