// gasket-motion/script and gasket-motion/inspector, and the gallery that shows them.
import { copyFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PUBLIC, bundle } from "../lib/bundling.js";
import { ROOT } from "../lib/server.js";

const EXAMPLES = "examples/web";
const GALLERY = `${PUBLIC}/examples`;

/** @param {string} path */
const read = (path) => readFileSync(join(ROOT, path), "utf8");

export default async function () {
  await Promise.all([
    // The module is packed into the script, and webpack would look for the wasm file that the glue names.
    bundle("package/script/main.js", "pkg/script.js", { define: { "import.meta.url": "undefined" } }),
    bundle("package/inspector/main.js", "pkg/inspector.js"),
    // The playground runs the executor in a sandbox, and the builder outside it.
    bundle("package/script/module.js", ".tools/modules/script-builder.js"),
  ]);
  writeFileSync(
    join(ROOT, ".tools/modules/script-builder.d.ts"),
    'export * from "../../package/script/module.js";',
  );
  writeFileSync(join(ROOT, "pkg/script.d.ts"), read("package/script/index.d.ts"));
  const types = read("package/inspector/index.d.ts").replace("../script/index.js", "./script.js");
  writeFileSync(join(ROOT, "pkg/inspector.d.ts"), types);
  await bundleGallery();
}

/** Each page gets a bundle in place of its import map, and keeps its source to show. */
async function bundleGallery() {
  mkdirSync(join(ROOT, GALLERY), { recursive: true });
  const files = readdirSync(join(ROOT, EXAMPLES));
  const scripts = files.filter((file) => /\.jsx?$/.test(file));
  for (const file of scripts) copyFileSync(join(ROOT, EXAMPLES, file), join(ROOT, GALLERY, file));
  copyFileSync(join(ROOT, "www/icon.svg"), join(ROOT, GALLERY, "icon.svg"));
  for (const file of files.filter((file) => file.endsWith(".html"))) {
    const page = read(`${EXAMPLES}/${file}`)
      .replace(/<script type="importmap">.*?<\/script>/s, "")
      .replace(/ src="(\w+)\.jsx?"/g, ' src="built/$1.js"')
      .replace(/ href="(\w+\.css)"/g, ' href="built/$1"')
      .replace("../../www/icon.svg", "icon.svg")
      .replace('href="../../"', 'href="../"');
    writeFileSync(join(ROOT, GALLERY, file), page);
  }
  await bundle("", "", {
    entryPoints: [...scripts, ...files.filter((file) => file.endsWith(".css"))].map(
      (file) => `${EXAMPLES}/${file}`,
    ),
    outfile: undefined,
    outdir: `${GALLERY}/built`,
    splitting: true,
    jsx: "automatic",
  });
}
